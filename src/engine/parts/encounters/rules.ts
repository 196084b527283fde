import type { Outcome } from "../../day/prompt";
import { rolledRule } from "../../rules/bands";
import { type Rule, rule } from "../../rules/rule";

export type Mood = "hostile" | "unsure" | "friendly";

export interface Reaction extends Outcome {
  mood: Mood;
}

export interface ReactionTable {
  dice: string;
  rule: string;
  reactions: Reaction[];
}

export const SURPRISE = rule("surprise", { sides: 6, surprisedUpTo: 2, whenBoth: "neither" });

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

export const REACTION = rolledRule(COMMON_REACTIONS.rule, COMMON_REACTIONS.dice, COMMON_REACTIONS.reactions);

export type Sighting = Rule<{ usual: string; surprised: string; isShortWhenBoth: boolean }>;

export const PASSAGES = rule("passages", {});
export const FOES = rule("foes", {});
export const ENDINGS = rule("encounter", {});
export const OWN_TABLES = rule("tables", { sides: 6, nightUpTo: 2 });
