import type { Leg } from "../../day/leg";
import { choose, type Procedure, roll, rollAmong } from "../../day/prompt";
import { directionName, firstDirection } from "../../hex/grid";
import { turned } from "../../hex/hex";
import { landOf } from "../../hex/land";
import type { Direction } from "../../hex/schema";
import { type Stride, strideFrom } from "../../hex/stride";
import { lookOf } from "../../hex/terrain";
import { positionsOf } from "../../parts/lost/bearings";
import { lostRoll } from "../../parts/lost/lost";
import { barsWalkers } from "../../parts/march/travel";
import { BLIND } from "../../parts/weather/weather";
import { capitalised } from "../../words/words";
import { gridOf } from "../../world/world";
import { LOST } from "./rules";
import { stepsLost } from "./sight";

/** Gives the way that the party really takes on setting out in `direction`, or that it walks in circles. */
export function* checkLost(
  leg: Leg,
  id: string,
  direction: Direction,
  stride: Stride,
): Procedure<Direction | "circles"> {
  if (stride.by || stride.followsRiver) {
    leg.skip("lost", stride.by ? `On a ${stride.by}` : "Following a river", LOST.id);
    return direction;
  }
  const steps = stepsLost(leg.world).value;
  const taken =
    steps >= BLIND
      ? yield* grope(leg, id)
      : yield* drift(leg, id, direction, stride, steps >= leg.figures(LOST).poorSightFrom);
  const truly = taken === "circles" ? "They walk in circles" : `They veer ${directionName(gridOf(leg.world), taken)}`;
  leg.conclude(id, taken === direction ? "They keep their way" : truly);
  return taken;
}

function* grope(leg: Leg, id: string): Procedure<Direction | "circles"> {
  const hint = "No sight: doubles give their direction, and anything else is circles.";
  const first = yield* roll("d6", { ...lostRoll(id, "Lost", "The first of two dice", LOST.id), hint });
  const second = yield* roll("d6", {
    ...lostRoll(`${id}.second`, "Second die", "The second of two dice", LOST.id),
    hint,
    follows: true,
  });
  return first === second ? turned(firstDirection(gridOf(leg.world)), first - 1) : "circles";
}

function* drift(
  leg: Leg,
  id: string,
  direction: Direction,
  stride: Stride,
  isSightPoor: boolean,
): Procedure<Direction | "circles"> {
  const outcomes = [
    { from: 1, to: 1, text: "Veers anticlockwise", side: -1 },
    { from: 2, to: 2, text: "Veers clockwise", side: 1 },
    { from: 3, to: isSightPoor ? 5 : 6, text: "They keep their way", side: 0 },
    ...(isSightPoor ? [{ from: 6, to: 6, text: "They walk in circles", side: null }] : []),
  ];
  const hint = `1–2 on the d6 is a veer${isSightPoor ? ", and in this poor sight a 6 is circles" : ""}.`;
  const { side } = yield* rollAmong("d6", outcomes, {
    ...lostRoll(id, "Lost", "Do they lose their way?", LOST.id),
    hint,
  });
  if (side === null) return "circles";
  if (side === 0) return direction;

  const flank = (sixths: number): Stride | null =>
    strideFrom(landOf(leg.world), positionsOf(leg.world).at, turned(direction, sixths));
  // A hex not yet tapped in from a paper map might look like anything.
  const open = [side, -side].filter((sixths) =>
    flank(sixths) ? !barsWalkers(flank(sixths) as Stride) : gridOf(leg.world).isOnPaper,
  );
  const mistakable = open.find((sixths) => lookOf((flank(sixths) ?? stride).terrain) === lookOf(stride.terrain)) ?? 0;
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
