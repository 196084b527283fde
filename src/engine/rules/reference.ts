import type { Outcome } from "../day/prompt";
import { Refusal } from "../refusal";
import { span } from "../words/words";
import { checkSetting, type Dial } from "./dial";
import type { Figures, Rule } from "./rule";
import { type Figure, figuresOf, type HouseRules } from "./rule";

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
  /** How the referee may change each figure. */
  dials: Record<string, Dial>;
}

/** A dial that is given as plain words is a switch. */
export function explained<Own extends Figures>(
  rule: Rule<Own>,
  title: string,
  explain: (figures: Own) => Clause[],
  dials: Partial<Record<keyof Own, Dial | string>> = {},
): Explained {
  const entries = Object.entries(dials).map(([key, dial]) => [
    key,
    typeof dial === "string" ? { kind: "switch", label: dial } : dial,
  ]);
  return { rule, title, explain: (figures) => explain(figures as Own), dials: Object.fromEntries(entries) };
}

/** The rule as this campaign plays it. Whatever a changed figure has reworded is a house rule, and not the book's. */
export function clausesOf({ rule, explain }: Explained, houseRules: HouseRules): Clause[] {
  const printed = explain(rule.figures).map(({ text }) => text);
  return explain(figuresOf(rule, houseRules)).map((clause) =>
    printed.includes(clause.text) ? clause : house(clause.text),
  );
}

/** Sets a figure in a draft of the house rules, which keep only what differs from the book. */
export function setFigure(houseRules: HouseRules, { rule, dials }: Explained, key: string, value: Figure): void {
  const dial = Object.hasOwn(dials, key) && dials[key];
  if (!dial) throw new Refusal(`There is no figure called “${key}” in that rule.`);
  checkSetting(dial, value);
  const own = { ...houseRules[rule.id], [key]: value };
  if (value === rule.figures[key]) delete own[key];
  if (Object.keys(own).length > 0) houseRules[rule.id] = own;
  else delete houseRules[rule.id];
}

export const source = (text: string): Clause => ({ origin: "source", text });
export const ruling = (text: string): Clause => ({ origin: "ruling", text });
export const house = (text: string): Clause => ({ origin: "house", text });

export function makeOutcomes(outcomes: readonly Outcome[]): string {
  return outcomes.map(({ from, to, text }) => `${span(from, to)} ${text.toLowerCase()}`).join(", ");
}
