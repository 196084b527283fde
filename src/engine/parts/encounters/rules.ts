import type { Outcome } from "../../day/prompt";
import { house, rule } from "../../rules/rule";
import { span } from "../../words/words";

export type Mood = "hostile" | "unsure" | "friendly";

export interface Reaction extends Outcome {
  mood: Mood;
}

export interface ReactionTable {
  dice: string;
  rule: string;
  reactions: Reaction[];
}

export function makeOutcomes(outcomes: readonly Outcome[]): string {
  return outcomes.map(({ from, to, text }) => `${span(from, to)} ${text.toLowerCase()}`).join(", ");
}

export const SURPRISE = rule("surprise", "Surprise", { surprisedUpTo: 2 }, ({ surprisedUpTo }) => [
  house(`Each side rolls a d6, and is surprised on ${span(1, surprisedUpTo)}.`),
]);

export const COMMON_REACTIONS: ReactionTable = {
  dice: "2d6",
  rule: "reaction",
  reactions: [
    { from: 2, to: 2, text: "Attacks", mood: "hostile" },
    { from: 3, to: 5, text: "Hostile", mood: "hostile" },
    { from: 6, to: 8, text: "Uncertain", mood: "unsure" },
    { from: 9, to: 11, text: "Indifferent", mood: "unsure" },
    { from: 12, to: 12, text: "Friendly", mood: "friendly" },
  ],
};

export const REACTION = rule("reaction", "Reaction", {}, () => [
  house(`Roll ${COMMON_REACTIONS.dice}: ${makeOutcomes(COMMON_REACTIONS.reactions)}.`),
]);

export const ENDINGS = rule("encounter", "How an encounter ends", {}, () => [
  house("The app runs no combat. Play the meeting out at the table, then say how it ended and enter any losses."),
]);
