import type { Leg } from "../day/leg";
import type { ChoicePrompt } from "../day/prompt";
import { hexId, isSameHex } from "../hex/hex";
import type { Hex } from "../hex/schema";
import { findsAt } from "../parts/finds/finds";
import { isExplored } from "../parts/points/regions";
import { daysLeftOf } from "../party/daysLeft";

/** What a forecast counts the days to. */
export type Goal = { hex: Hex } | { region: string; explores?: boolean } | { leaves: Hex } | { explores: Hex };

const LEAST_DAYS_OF_WATER: number = 4;

/** Goes by where the party truly is, and not by its reckoning. */
export function isReached(goal: Goal, { world, party, trail }: Leg): boolean {
  if ("hex" in goal) return isSameHex(party.position.hex, goal.hex) || trail.lastIndexOf(hexId(goal.hex)) > 0;
  if ("leaves" in goal) return !isSameHex(party.position.hex, goal.leaves);
  if (!("region" in goal)) return findsAt(world, goal.explores).isExplored;
  const region = world.regions[goal.region];
  return goal.explores && region ? isExplored(party, region) : party.position.region === goal.region;
}

/** A party that has walked out of the hex that it is to explore must first go back. */
export function hexToMakeFor(goal: Goal, { party }: Leg): Hex | undefined {
  if ("hex" in goal) return goal.hex;
  if ("region" in goal || "leaves" in goal) return undefined;
  return isSameHex(party.position.hex, goal.explores) ? undefined : goal.explores;
}

/** Whether the skins are low enough that a party which can look for water would stop to. */
export function wantsWater({ party }: Leg): boolean {
  return daysLeftOf(party, "water") < LEAST_DAYS_OF_WATER;
}

/** The course that serves the goal, or undefined if none does. */
export function courseFor(goal: Goal, { options, suggested, isGuess }: ChoicePrompt, leg: Leg): string | undefined {
  const offered = (...wanted: string[]): string | undefined =>
    options.find(({ value }) => wanted.includes(value))?.value;
  const stop = isReached(goal, leg) && offered("halt", "camp");
  if (stop) return stop;
  // Of two ways to a region, the later is the quicker way round.
  if ("region" in goal) return options.findLast(({ leadsTo }) => leadsTo === goal.region)?.value;
  if ("explores" in goal && !hexToMakeFor(goal, leg))
    return suggested === "fish" || suggested === "gather" ? suggested : offered("rest", "halt");
  if (!isGuess) return suggested;
  return "leaves" in goal && suggested !== "rest" ? suggested : undefined;
}
