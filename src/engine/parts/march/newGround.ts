import type { Leg } from "../../day/leg";
import { choose, type Option, type Procedure, rollAmong, toggle } from "../../day/prompt";
import { directionName, isMapEdge, makeHexNumber } from "../../hex/grid";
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
  isFleeing: boolean = false,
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
  const [same, way] = [terrainName(last), directionName(grid, direction)];
  const isEdge = isMapEdge(grid, from, to);
  const again = { value: "same", label: `${same} again`, action: `Same again: ${same.toLowerCase()}` };
  const palette: Option[] = (Object.keys(COMMON_GROUND) as CommonGround[]).map((name) => ({
    ...(capitalised(name) === same ? again : { value: name }),
    label: capitalised(name),
    look: lookOf(commonGround(name)),
  }));
  const options: Option[] = [
    ...(palette.some(({ value }) => value === "same") ? [] : [again]),
    ...(isFleeing ? [] : [{ value: "allDay", label: `${same} all day` }]),
    { value: "roll", label: "Roll it" },
    ...(isFleeing ? [] : [{ value: "halt", label: "Stop short", action: "Stop at the edge" }]),
    ...palette,
  ];
  const beyond = grid.isOnPaper ? " Past 01 come 00 and −01." : " Tap a ground to add it.";
  let chosen = yield* choose({
    ...onCard,
    id,
    label: "Next hex",
    question: isFleeing
      ? `They flee ${way}. What is there?`
      : isEdge
        ? "This is the edge of the map"
        : "What is in the next hex?",
    hint: `Hex ${number}, to the ${way}.${isEdge ? beyond : ""}`,
    isHintSecret: true,
    isToldLater: true,
    layout: "palette",
    options,
    suggested: isEdge && !isFleeing ? "halt" : "same",
    weight: "decision",
  });
  const isAllDay = chosen === "allDay";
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
