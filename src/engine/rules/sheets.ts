import type { Outcome } from "../day/prompt";
import { capitalised } from "../words/words";
import { bandedOn, type Rolled } from "./bands";
import { count, type Dial, dice, oneOf } from "./dial";
import { type Clause, type Explained, explained, makeOutcomes } from "./reference";
import type { Figure, Rule } from "./rule";

// The shapes of rule that several references share.

/** A chance on a die whose size has a dial of its own, `SIDES`. */
export function onAnyDie(label: string, mostSides: number = 20): Dial {
  return count(`${label}: on up to`, 0, mostSides);
}

export const SIDES: Dial = count("Sides of the die", 2, 20);

/** A die's size, and the chances that are rolled on it. A rule with several dice names each, and its figure. */
export function chanceDials(
  chances: Record<string, string>,
  [figure, die]: [figure: string, die: string] = ["sides", "the die"],
  mostSides: number = 20,
): Record<string, Dial> {
  return Object.fromEntries([
    [figure, count(`Sides of ${die}`, 2, mostSides)],
    ...Object.entries(chances).map(([key, label]) => [key, onAnyDie(label, mostSides)]),
  ]);
}

export function signed(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

/** Options that are named by their values. */
export function either(label: string, values: readonly string[]): Dial {
  return oneOf(label, Object.fromEntries(values.map((value) => [value, capitalised(value)])));
}

/** The same kind of dial for each of these figures. */
export function dialsFor<Key extends string>(
  keys: readonly Key[],
  dial: (name: string) => Dial | string,
): Record<Key, Dial | string> {
  return Object.fromEntries(keys.map((key) => [key, dial(capitalised(key))])) as Record<Key, Dial | string>;
}

export function listOf<Value>(figures: Record<string, Value>, say: (figure: Value) => string = String): string {
  return Object.entries(figures)
    .map(([name, figure]) => `${name.toLowerCase()} ${say(figure)}`)
    .join(", ");
}

/** A rule that is one list of like figures. */
export function listSheet<Value extends Figure>(
  rule: Rule<Record<string, Value>>,
  title: string,
  clause: (list: string) => Clause,
  dial: (name: string) => Dial,
  say?: (figure: Value) => string,
): Explained {
  return explained(rule, title, (figures) => [clause(listOf(figures, say))], dialsFor(Object.keys(rule.figures), dial));
}

/** A rule made by `rolledRule`. */
export function rolledSheet(
  rule: Rule<Rolled>,
  title: string,
  rows: readonly Outcome[],
  origin: (text: string) => Clause,
): Explained {
  const bands = rows.slice(0, -1).map(({ text }) => text);
  return explained(
    rule,
    title,
    (figures) => [origin(`Roll ${figures.dice}: ${makeOutcomes(bandedOn(rows, figures)[1])}.`)],
    { dice: dice("Dice", 0, 100), ...dialsFor(bands, (name) => count(`${name}, up to`, 0, 100)) },
  );
}
