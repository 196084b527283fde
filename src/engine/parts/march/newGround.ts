import type { Leg } from "../../day/leg";
import { choose, type Option, type Procedure, rollAmong, toggle } from "../../day/prompt";
import { directionName, makeHexNumber } from "../../hex/grid";
import { hexId, neighbour } from "../../hex/hex";
import { landOf, setBits, setGround, setSide } from "../../hex/land";
import type { Direction, Hex } from "../../hex/schema";
import {
  COMMON_GROUND,
  type CommonGround,
  commonGround,
  lookOf,
  makeGround,
  POPULATIONS,
  parseGround,
  type Terrain,
  terrainName,
} from "../../hex/terrain";
import { FLAGS, hasAny, hasRiverThrough } from "../../hex/ways";
import { bandedOn } from "../../rules/bands";
import { capitalised } from "../../words/words";
import { gridOf } from "../../world/world";
import { NEW_GROUND, ROLLED_GROUND } from "./rules";

export interface NewGround {
  terrain: Terrain;
  by: "none" | "track" | "road";
  hasRiver: boolean;
  /** Every blank hex today is the same. */
  isAllDay: boolean;
}

function setting<Value extends string>(
  id: string,
  group: string,
  label: string,
  values: readonly Value[],
  suggested: Value,
): Procedure<Value> {
  const options = values.map((value) => ({ value, label: capitalised(value) }));
  return choose({
    id,
    group,
    step: "point",
    rule: NEW_GROUND.id,
    label,
    question: label,
    options,
    suggested,
    weight: "setting",
    isDetail: true,
  });
}

/** Asks what lies in the blank hex next to `from`. Null if the referee would rather that the party went no further. */
export function* askGround(
  leg: Leg,
  from: Hex,
  direction: Direction,
  asksPopulation: boolean,
): Procedure<NewGround | null> {
  const grid = gridOf(leg.world);
  const to = neighbour(from, direction);
  const id = `ground.${hexId(to)}`;
  const land = landOf(leg.world);
  const [last, ways] = [parseGround(land.ground(from)), land.ways(from)];
  const number = makeHexNumber(grid, to);
  const onCard = { step: "point", group: id, isDetail: true, rule: NEW_GROUND.id } as const;

  const wayHere = hasAny(ways, "road") ? "road" : hasAny(ways, "track") ? "track" : "none";
  const by = yield* setting(`${id}.by`, id, "Path there", ["none", "road", "track"], grid.isOnPaper ? wayHere : "none");
  const hasRiver = yield* toggle({ ...onCard, id: `${id}.river`, label: "River" });
  const population = asksPopulation
    ? yield* setting(`${id}.people`, id, "People", POPULATIONS, last.population)
    : last.population;
  const wasAllDay = leg.party.systems[NEW_GROUND.id]?.isAllDay === true;
  const isAllDay = yield* toggle({ ...onCard, id: `${id}.allDay`, label: "All day" }, wasAllDay);
  if (isAllDay !== wasAllDay) leg.remember({ isAllDay }, NEW_GROUND.id);

  const options: Option[] = [
    { value: "same", label: `${terrainName(last)} again`, action: `Same again: ${terrainName(last).toLowerCase()}` },
    { value: "roll", label: "Roll it" },
    { value: "halt", label: "Stop short", action: "Stop at the edge" },
    ...(Object.keys(COMMON_GROUND) as CommonGround[]).map((name) => ({
      value: name,
      label: capitalised(name),
      look: lookOf(commonGround(name)),
    })),
  ];
  let chosen = yield* choose({
    ...onCard,
    id,
    label: "Next hex",
    question: grid.isOnPaper
      ? isAllDay
        ? "What lies ahead today?"
        : "What is in the next hex?"
      : "This is the edge of the map",
    hint: `Hex ${number}, to the ${directionName(grid, direction)}.${grid.isOnPaper ? "" : " Say what lies there and the map grows, or stop short."}`,
    isHintSecret: true,
    layout: "palette",
    options,
    suggested: grid.isOnPaper ? "same" : "halt",
    weight: "decision",
  });
  if (chosen === "halt") return null;
  if (chosen === "roll") {
    const [dice, rows] = bandedOn(ROLLED_GROUND, leg.figures(NEW_GROUND));
    const outcomes = rows.map((row) => ({
      ...row,
      text: capitalised(row.text),
    }));
    const { text } = yield* rollAmong(dice, outcomes, {
      ...onCard,
      id: `${id}.roll`,
      label: "Ground",
      question: "What is it?",
      follows: true,
    });
    chosen = text.toLowerCase();
  }
  const terrain = chosen in COMMON_GROUND ? commonGround(chosen as CommonGround, population) : { ...last, population };
  return { terrain, by, hasRiver, isAllDay };
}

export function addGround(leg: Leg, from: Hex, direction: Direction, { terrain, by, hasRiver }: NewGround): void {
  const to = neighbour(from, direction);
  const isDownstream = hasRiver && hasRiverThrough(landOf(leg.world).ways(from));
  leg.change((world) => {
    setGround(world, to, makeGround(terrain));
    if (by !== "none") setSide(world, from, by, direction, true);
    if (isDownstream) setSide(world, from, "river", direction, true);
    else if (hasRiver) setBits(world, to, FLAGS.river, true);
  });
}
