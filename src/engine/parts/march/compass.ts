import type { Leg } from "../../day/leg";
import { type Procedure, type RollAsked, roll } from "../../day/prompt";
import { directionName, firstDirection } from "../../hex/grid";
import { DIRECTIONS, turned } from "../../hex/hex";
import type { Direction } from "../../hex/schema";
import { capitalised } from "../../words/words";
import { gridOf } from "../../world/world";

/** A d6 for direction: 1 is north, and then clockwise. */
export function* rollDirection(leg: Leg, asking: Omit<RollAsked, "outcomes">): Procedure<Direction> {
  const grid = gridOf(leg.world);
  const facing = (face: number): Direction => turned(firstDirection(grid), face - 1);
  const outcomes = DIRECTIONS.map((place) => ({
    from: place + 1,
    to: place + 1,
    text: capitalised(directionName(grid, facing(place + 1))),
  }));
  return facing(yield* roll("d6", { ...asking, outcomes }));
}
