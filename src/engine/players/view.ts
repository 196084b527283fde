import { makeDate } from "../calendar/calendar";
import type { Play } from "../day/moves";
import type { Entry } from "../day/schema";
import { hexId, hexOfId, isSameHex } from "../hex/hex";
import { hasTrodden, type MapReader, partysMapOf } from "../hex/land";
import type { Grid, Hex, Picture } from "../hex/schema";
import { FLAGS, hasFlag } from "../hex/ways";
import { positionsOf } from "../parts/lost/bearings";
import { type Chart, playersChart } from "../parts/points/chart";
import { daysOf, measured } from "../party/supplies";
import type { World } from "../world/schema";
import { gridOf, partyOf } from "../world/world";

// All that the players may see, each thing copied in by name. Nothing here is the referee's with parts taken out.

export interface PartysHexes {
  grid: Grid;
  map: MapReader;
  believed: Hex;
  knowsItIsLost: boolean;
  trail: Hex[];
  picture?: Picture;
  /** The hex of the picture that they saw and drew here, if any. */
  patchAt(hex: Hex): Hex | undefined;
}

interface Stock {
  name: string;
  amount: string;
  /** Null when it isn't being used up. */
  days: number | null;
}

interface DayTold {
  day: number;
  date: string;
  passages: string[];
}

export interface PlayersView {
  name: string;
  day: number;
  date: string;
  ground: { hexes: PartysHexes } | { regions: Chart };
  stocks: Stock[];
  /** Newest first. */
  told: DayTold[];
}

export function partysHexes(world: World, believedTrail: readonly Hex[]): PartysHexes {
  const { believed, astray } = partyOf(world);
  const map = partysMapOf(world);
  // Where they now know that they never went, they have rubbed the line out.
  const stillBelieved = [believed.hex, ...(astray?.steps ?? []).map(({ believedFrom }) => believedFrom)];
  const seenAt = new Map(astray?.misdrawn.map(({ hex, seen }) => [hexId(hex), seen]));
  return {
    grid: gridOf(world),
    // Only ground that is truly trodden has the flag, so it would show where they went astray.
    map: { ...map, ways: (hex) => map.ways(hex) & ~FLAGS.trodden },
    believed: positionsOf(world).believed,
    picture: world.campaign.picture,
    patchAt: (hex) =>
      map.ground(hex) || hasFlag(map.ways(hex), "pictured") ? (seenAt.get(hexId(hex)) ?? hex) : undefined,
    knowsItIsLost: astray?.isRealised === true,
    trail: believedTrail.filter((hex) => hasTrodden(world, hex) || stillBelieved.some((each) => isSameHex(each, hex))),
  };
}

/** Of today's text, only what has come up on the referee's screen to be read out. */
export function toldToday({ leg, prompt, heard }: Play["now"]): string[] {
  const isBeingRead = prompt.kind === "describe" || (prompt.kind === "choice" && prompt.tells);
  return leg.readAloud.filter((passage) => isBeingRead || heard.includes(passage));
}

/** `journal` is as much of the party's own as is wanted, oldest first. */
export function playersView({ now, rulebook }: Play, journal: readonly Entry[]): PlayersView {
  const { world, party, day, believedTrail } = now.leg;
  const { calendar, mapSince = 1 } = world.campaign;
  const legs = [...journal.filter((entry) => entry.kind === "leg"), { day, readAloud: toldToday(now), believedTrail }];
  const passagesByDay = new Map<number, string[]>();
  for (const leg of legs) passagesByDay.set(leg.day, [...(passagesByDay.get(leg.day) ?? []), ...leg.readAloud]);
  return {
    name: party.name,
    day,
    date: makeDate(calendar, day),
    ground:
      rulebook.system.ground === "hexes"
        ? {
            hexes: partysHexes(
              world,
              legs.flatMap((leg) => (leg.day >= mapSince ? leg.believedTrail : [])).map(hexOfId),
            ),
          }
        : { regions: playersChart(world) },
    stocks: party.supplies
      .map((supply) => ({ supply, days: daysOf(supply, party.members)?.value ?? null }))
      .filter(({ supply, days }) => supply.amount > 0 || days !== null)
      .map(({ supply, days }) => ({ name: supply.name, amount: measured(supply, supply.amount), days })),
    told: [...passagesByDay]
      .filter(([, passages]) => passages.length > 0)
      .map(([day, passages]) => ({ day, date: makeDate(calendar, day), passages }))
      .reverse(),
  };
}
