import type { Outcome } from "../day/prompt";
import { span } from "../words/words";
import type { Figures, Rule } from "./rule";

// The rules in words. Play needs only their figures, so each `reference.ts` loads when a rule is first opened.

/** Printed in the game's text, our reading of an unclear passage, or ours because the text has nothing. */
export type Origin = "source" | "ruling" | "house";

export interface Clause {
  origin: Origin;
  text: string;
}

export interface Explained {
  rule: Rule;
  title: string;
  /** Written from the figures that the engine uses, so that the two cannot disagree. */
  explain(figures: Figures): Clause[];
  /** The yes-or-no figures that the referee is offered, each with its wording. */
  options: Record<string, string | undefined>;
}

export function explained<Own extends Figures>(
  rule: Rule<Own>,
  title: string,
  explain: (figures: Own) => Clause[],
  options: Partial<Record<keyof Own, string>> = {},
): Explained {
  return { rule, title, explain: (figures) => explain(figures as Own), options };
}

export const source = (text: string): Clause => ({ origin: "source", text });
export const ruling = (text: string): Clause => ({ origin: "ruling", text });
export const house = (text: string): Clause => ({ origin: "house", text });

export function makeOutcomes(outcomes: readonly Outcome[]): string {
  return outcomes.map(({ from, to, text }) => `${span(from, to)} ${text.toLowerCase()}`).join(", ");
}
