import type { Leg } from "../day/leg";
import type { ChoicePrompt } from "../day/prompt";
import { hexId, isSameHex } from "../hex/hex";
import type { Hex } from "../hex/schema";
import { findsAt } from "../parts/finds/finds";
import { isExplored } from "../parts/points/regions";

/** What a forecast counts the days to. */
export type Goal = { hex: Hex } | { region: string; explores?: boolean } | { leaves: Hex } | { explores: Hex };

/** Goes by where the party truly is, and not by its reckoning. */
export function isReached(goal: Goal, { world, party, trail }: Leg): boolean {
  if ("hex" in goal) return isSameHex(party.position.hex, goal.hex) || trail.lastIndexOf(hexId(goal.hex)) > 0;
  if ("leaves" in goal) return !isSameHex(party.position.hex, goal.leaves);
  if (!("region" in goal)) return findsAt(world, goal.explores).isExplored;
  const region = world.regions[goal.region];
  return goal.explores && region ? isExplored(party, region) : party.position.region === goal.region;
}

/** The course that serves the goal, or undefined if none does. */
export function courseFor(goal: Goal, { options, suggested, isGuess }: ChoicePrompt, leg: Leg): string | undefined {
  const offered = (...wanted: string[]): string | undefined =>
    options.find(({ value }) => wanted.includes(value))?.value;
  // A hex day is plotted ahead of its telling, so only a mid-march halt is safe to take on arrival.
  const stop = isReached(goal, leg) && offered("halt", "camp");
  if (stop) return stop;
  // Of two ways to a region, the later is the quicker way round.
  if ("region" in goal) return options.findLast(({ leadsTo }) => leadsTo === goal.region)?.value;
  if ("explores" in goal) return suggested === "fish" || suggested === "gather" ? suggested : offered("rest", "halt");
  if (!isGuess) return suggested;
  return "leaves" in goal && suggested !== "rest" ? suggested : undefined;
}
