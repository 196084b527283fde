import type { Leg } from "../../day/leg";
import { chance, type Procedure, toggle } from "../../day/prompt";
import { isSettlement, keyAt, landOf } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import { isMountainous, isWooded, parseGround, type Terrain } from "../../hex/terrain";
import { facesOn } from "../../rules/bands";
import type { Result } from "../../tables/consult";
import { evenTable } from "../../tables/table";
import type { World } from "../../world/schema";
import {
  askHowItEnds,
  askWhichTable,
  type EndingAsked,
  type Foe,
  type Meeting,
  onCard,
  ownTableAt,
  rollFoe,
} from "../encounters/encounter";
import { positionsOf } from "../lost/bearings";
import { FLIGHT, LAIRS, ROUTES } from "./rules";
import type { Walk } from "./walk";

/** When in the day's move an encounter falls. Without a walk, it is wherever the party now stands. */
export interface Occasion {
  walk?: Walk;
  share?: number;
  /** Leads in the read-aloud text. */
  lead?: string;
  isOutOfTurn?: boolean;
  /** Left out by a system with no time of day. */
  isNight?: boolean;
}

export function terrainAt(world: World, hex: Hex): Terrain {
  return parseGround(landOf(world).ground(hex));
}

export function hexOf(leg: Leg, { walk, share = 1 }: Occasion): Hex {
  return walk?.hexAt(share) ?? positionsOf(leg.world).at;
}

/** Rolls what is met: the dweller of a lair here, or else something from the table. */
export function* rollFoeIn(leg: Leg, id: string, occasion: Occasion, tableId: string): Procedure<Foe> {
  const dweller = keyAt(leg.world, hexOf(leg, occasion))?.dweller;
  const { sides, dwellerUpTo } = leg.figures(LAIRS);
  const asking = {
    ...onCard(id, "lair", "Lair", "Is it from the lair here?"),
    hint: `It is on ${facesOn(dwellerUpTo, sides)}.`,
    rule: LAIRS.id,
  };
  if (!dweller || !(yield* chance(sides, dwellerUpTo, ["From the lair", "A wanderer"], asking))) {
    const usual = (yield* ownTableAt(leg, id, { hex: hexOf(leg, occasion) }, occasion.isNight))?.id ?? tableId;
    const wanted = occasion.isOutOfTurn ? yield* askWhichTable(leg, id, usual) : usual;
    return yield* rollFoe(
      leg,
      id,
      leg.tables.find((table) => table.id === wanted),
    );
  }
  return yield* rollNamedFoe(leg, id, dweller.name, dweller.count);
}

/** A creature that is known by name, with whatever the tables say of it. */
export function rollNamedFoe(leg: Leg, id: string, name: string, count?: string, own?: Result): Procedure<Foe> {
  const listed = leg.tables.flatMap(({ rows }) => rows).find(({ text }) => text.toLowerCase() === name.toLowerCase());
  const table = evenTable("named", name, [{ ...listed, ...own, text: name, count: count || listed?.count }]);
  return rollFoe(leg, id, { ...table, dice: "1" });
}

/** Asks how the meeting ends. True if the party runs, which ends its move where it stands. */
export function* doesPartyFlee(
  meeting: Meeting,
  { walk, share = 1 }: Occasion,
  asked: EndingAsked = {},
): Procedure<boolean> {
  const { id } = meeting;
  const hasWayToGo = walk?.canHaltAt(share);
  const halts =
    hasWayToGo &&
    (yield* toggle({ id: `${id}.halts`, step: "encounter", group: id, label: "Halt here", rule: ROUTES.id }));
  const hint = hasWayToGo ? `${asked.hint ?? ""} Fleeing ends today’s march.`.trim() : asked.hint;
  const flees = (yield* askHowItEnds(meeting, { ...asked, hint })) === "fled";
  if (halts || flees) walk?.haltHere();
  if (flees && hasWayToGo) walk?.report("point", "The chase ends the day’s march", FLIGHT.id);
  return flees;
}

export type Wilds =
  "settled land" | "plains" | "woods" | "jungle" | "hills" | "mountains" | "marsh" | "desert" | "water";

function wildsOf(terrain: Terrain): Wilds {
  if (terrain.wetness !== "dry") return terrain.wetness;
  if (isMountainous(terrain)) return "mountains";
  if (terrain.cover === "jungle" || terrain.cover === "desert") return terrain.cover;
  if (isWooded(terrain)) return "woods";
  return terrain.relief === "flat" ? "plains" : "hills";
}

export function wildsAt(world: World, hex: Hex): Wilds {
  const terrain = terrainAt(world, hex);
  return terrain.population === "dense" || isSettlement(keyAt(world, hex)) ? "settled land" : wildsOf(terrain);
}
