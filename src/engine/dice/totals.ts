import { Refusal } from "../refusal";
import { combine, type Formula, handfulsOf, makeDice, type Operator, rangeOf } from "./notation";
import { totalOf } from "./throw";

const MOST_TOTALS: number = 10_000;
const MOST_PAIRINGS: number = 1_000_000;

/** Every total that can come up, in order. A d66 has 36, and d6×10 has six. */
export function totalsOf(formula: Formula): number[] {
  if (formula.kind === "sum") return pair(formula, formula.operator, totalsOf(formula.left), totalsOf(formula.right));
  const [lowest, highest] = rangeOf(formula);
  if (highest - lowest >= MOST_TOTALS) throw tooMany(formula);
  const all = Array.from({ length: highest - lowest + 1 }, (_, offset) => lowest + offset);
  if (formula.kind === "number" || formula.sides !== 66) return all;
  // The tens and the units of n d66 are each a sum of n d6.
  const kept = formula.keep?.count ?? formula.count;
  const sixes = totalsOf({ kind: "dice", count: kept, sides: 6 });
  const tens = sixes.map((sum) => sum * 10);
  return pair(formula, "+", tens, sixes);
}

function pair(formula: Formula, operator: Operator, lefts: number[], rights: number[]): number[] {
  if (lefts.length * rights.length > MOST_PAIRINGS) throw tooMany(formula);
  const totals = new Set(lefts.flatMap((left) => rights.map((right) => combine(operator, left, right))));
  return [...totals].sort((a, b) => a - b);
}

function tooMany(formula: Formula): Refusal {
  return new Refusal(`${makeDice(formula)} has too many totals for a table. The limit is 10,000.`);
}

/**
 * What the referee reads off real dice. For 4d6×10 that is the 4d6 alone, and the app does the sum;
 * for mixed dice it can only be the final total.
 */
export function diceOnTheTable(formula: Formula): Formula {
  const [only, ...others] = handfulsOf(formula);
  return only && others.length === 0 ? only : formula;
}

export function totalFromTheTable(formula: Formula, shown: number): number {
  const read = diceOnTheTable(formula);
  const [lowest, highest] = rangeOf(read);
  const isPossible =
    read.kind === "dice" && read.sides === 66 ? totalsOf(read).includes(shown) : shown >= lowest && shown <= highest;
  if (!isPossible) throw new Refusal(`${makeDice(read)} can’t come to ${shown}. It runs from ${lowest} to ${highest}.`);
  return read === formula ? shown : totalOf(formula, () => shown);
}
