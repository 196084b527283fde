import { parseDice } from "../dice/notation";
import { diceOnTheTable, totalFromTheTable } from "../dice/totals";
import type { RollPrompt } from "./prompt";
import type { Answer } from "./schema";

/** `shown` is what the real dice came to, before any sums. */
export function fromTheTable(prompt: RollPrompt, shown: number): Answer {
  const formula = parseDice(prompt.dice);
  const read = diceOnTheTable(formula);
  const isOneDie = read.kind === "dice" && read.count === 1;
  const value = totalFromTheTable(formula, shown);
  return { value, how: "table", dice: prompt.dice, ...(isOneDie && { faces: [shown] }) };
}

/** A real die of which only the outcome is given. */
export function rangeFromTheTable(prompt: RollPrompt, from: number, to: number): Answer {
  return { value: from, upTo: to, how: "table", dice: prompt.dice };
}
