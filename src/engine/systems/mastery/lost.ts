import type { Leg } from "../../day/leg";
import { choose, type Outcome, type Procedure, rollAmong } from "../../day/prompt";
import { directionName, firstDirection } from "../../hex/grid";
import { DIRECTIONS, turned } from "../../hex/hex";
import { landOf } from "../../hex/land";
import type { Direction } from "../../hex/schema";
import { type Stride, strideFrom } from "../../hex/stride";
import { lookOf } from "../../hex/terrain";
import { positionsOf } from "../../parts/lost/bearings";
import { lostRoll } from "../../parts/lost/lost";
import { barsWalkers } from "../../parts/march/travel";
import { BLIND } from "../../parts/weather/weather";
import { banded, facesEachWay, facesOn } from "../../rules/bands";
import { capitalised } from "../../words/words";
import { gridOf } from "../../world/world";
import { takeNeighbour } from "./paper";
import { LOST } from "./rules";
import { stepsLost } from "./sight";

/** The lost roll takes no tap of its own, but still shows in its row. */
const WITH_THE_COURSE = { follows: true, isDetail: false } as const;

/** Gives the way that the party really takes on setting out in `direction`, or that it walks in circles. */
export function* checkLost(
  leg: Leg,
  id: string,
  direction: Direction,
  stride: Stride,
): Procedure<Direction | "circles"> {
  if ((stride.by || stride.followsRiver) && !leg.figures(LOST).rollsOnPaths) {
    leg.skip("lost", stride.by ? `On a ${stride.by}` : "Following a river", LOST.id);
    return direction;
  }
  const steps = stepsLost(leg.world).value;
  const taken =
    steps >= BLIND
      ? yield* grope(leg, id)
      : yield* drift(leg, id, direction, stride, steps >= leg.figures(LOST).poorSightFrom);
  const truly = taken === "circles" ? "They walk in circles" : `They veer ${directionName(gridOf(leg.world), taken)}`;
  leg.hasStrayed ||= taken !== direction;
  leg.conclude(id, taken === direction ? "They keep their way" : truly);
  return taken;
}

/** The two dice are read as a d66, so that they are asked for together. */
function* grope(leg: Leg, id: string): Procedure<Direction | "circles"> {
  const grid = gridOf(leg.world);
  const outcomes = DIRECTIONS.flatMap((place): (Outcome & { taken: Direction | "circles" })[] => {
    const [double, taken] = [(place + 1) * 11, turned(firstDirection(grid), place)];
    return [
      { from: double, to: double, text: capitalised(directionName(grid, taken)), taken },
      { from: double + 1, to: double + 10, text: "They walk in circles", taken: "circles" },
    ];
  }).slice(0, -1);
  const { taken } = yield* rollAmong("d66", outcomes, {
    ...lostRoll(id, "Lost", "Do they lose their way?", LOST.id),
    ...WITH_THE_COURSE,
    hint: "No sight: roll two d6, so that 3 and 5 is 35. Doubles give their direction, and anything else is circles.",
  });
  return taken;
}

function* drift(
  leg: Leg,
  id: string,
  direction: Direction,
  stride: Stride,
  isSightPoor: boolean,
): Procedure<Direction | "circles"> {
  const { sides, veerFaces: wanted, needsLikeGround } = leg.figures(LOST);
  // The highest face is kept for circles.
  const veerFaces = facesEachWay(wanted, sides - 1);
  const outcomes = banded([
    { from: 1, to: veerFaces, text: "Veers anticlockwise", side: -1 },
    { from: 2, to: 2 * veerFaces, text: "Veers clockwise", side: 1 },
    { from: 3, to: isSightPoor ? sides - 1 : sides, text: "They keep their way", side: 0 },
    { from: sides, to: sides, text: "They walk in circles", side: null },
  ]);
  const hint = `A veer on ${facesOn(2 * veerFaces, sides)}${isSightPoor ? `, and in this poor sight ${sides} is circles` : ""}.`;
  const { side } = yield* rollAmong(`d${sides}`, outcomes, {
    ...lostRoll(id, "Lost", "Do they lose their way?", LOST.id),
    ...WITH_THE_COURSE,
    hint,
  });
  if (side === null) return "circles";
  if (side === 0) return direction;

  const flank = (sixths: number): Stride | null =>
    strideFrom(landOf(leg.world), positionsOf(leg.world).at, turned(direction, sixths));
  const isOpen = (sixths: number): boolean => {
    const there = flank(sixths);
    return there ? !barsWalkers(there) : gridOf(leg.world).isOnPaper;
  };
  let mistakable = 0;
  for (const sixths of [side, -side]) {
    if (needsLikeGround && !flank(sixths) && isOpen(sixths))
      yield* takeNeighbour(leg, id, turned(direction, sixths), "What lies on this flank?");
    const there = flank(sixths);
    if (isOpen(sixths) && (!needsLikeGround || (there && lookOf(there.terrain) === lookOf(stride.terrain)))) {
      mistakable = sixths;
      break;
    }
  }
  const open = [side, -side].filter(isOpen);
  const options = [0, ...open].map((sixths) => ({
    value: `${sixths}`,
    label: sixths ? capitalised(directionName(gridOf(leg.world), turned(direction, sixths))) : "No veer",
  }));
  const asking = lostRoll(`${id}.flank`, "Into like ground", "Which way do they really go?", LOST.id);
  return turned(
    direction,
    Number(yield* choose({ ...asking, options, suggested: `${mistakable}`, weight: "setting" })),
  );
}
