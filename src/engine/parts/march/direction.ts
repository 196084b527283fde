import { directionTo } from "../../hex/hex";
import type { Direction } from "../../hex/schema";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { stepToRetrace } from "../lost/bearings";
import { type Course, headingOf } from "./course";
import { planRoute } from "./routes";
import type { Way } from "./travel";

/** The direction in which the party believes that this course takes it next. */
export function directionOf(world: World, travel: Way, course: Course): Direction | undefined {
  const { destination } = partyOf(world).journey;
  const step = course === "backtrack" ? stepToRetrace(world) : undefined;
  if (step) return directionTo(step.to, step.from);
  if (course !== "route" || !destination) return headingOf(course);
  return planRoute(world, travel, destination)?.steps[0]?.direction;
}
