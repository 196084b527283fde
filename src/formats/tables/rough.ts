import { makeDice, parseDice, rangeOf } from "../../engine/dice/notation";
import { Refusal } from "../../engine/refusal";
import { tableDiceFaults } from "../../engine/tables/check";
import { dieOf } from "../../engine/tables/edit";
import type { Row } from "../../engine/tables/schema";
import { capitalised, counted } from "../../engine/words/words";
import { quoted } from "../quoted";
import { diceIn, parseCount } from "./ranges";
import { limitRows, type ReadTable } from "./reading";

// Makes a table that can be rolled of the rows that a reader has found.

/** Dice before one of these are an amount, and not a number met. */
const UNITS: RegExp =
  /^([cseg]p|pp|gold|silver|copper|coins?|days?|hours?|turns?|rounds?|weeks?|miles?|feet|ft|yards?|damage|hp|points?|[x×])\b/i;

function guessDice(ends: number[]): string {
  const [lowest, highest] = [Math.min(...ends), Math.max(...ends)];
  if (lowest === 11 && highest > 20 && ends.every((end) => /^[1-6]{2}$/.test(`${end}`))) return "d66";
  if (lowest > 1 && [4, 6, 8, 10, 12, 20].includes(highest / lowest)) return `${lowest}d${highest / lowest}`;
  const shift = lowest - 1;
  return dieOf(highest - shift) + (shift ? `${shift > 0 ? "+" : "−"}${Math.abs(shift)}` : "");
}

/** "2d6 wolves" and "Wolves (2d6)" give how many are met. */
function withCount(row: Row): Row {
  const found = row.text.length < 50 ? diceIn(row.text) : undefined;
  if (!found || diceIn(found.rest) || UNITS.test(found.rest) || !/^\p{L}[^.!?]*\.?$/u.test(found.rest)) return row;
  const isPlaced = row.text.replace(/^\{/, "").startsWith(found.dice) || row.text.endsWith(`(${found.dice})`);
  const count = isPlaced && parseCount(found.dice);
  return count ? { ...row, count, text: capitalised(found.rest) } : row;
}

export interface Rough {
  name: string;
  /** Whatever the text gave as the dice. */
  dice?: string;
  rows: Row[];
  guesses: string[];
  /** The number appearing has a place of its own, so it is not looked for in the results. */
  hasCounts?: boolean;
}

/** Rows with no numbers take as many totals as their weights. */
export function weighted(rows: readonly Omit<Row, "from" | "to">[], weights: readonly number[] = []): Row[] {
  let to = 0;
  return rows.map((row, place) => {
    const from = to + 1;
    to += weights[place] ?? 1;
    return { ...row, from, to };
  });
}

/** Settles a table's dice, and closes its open ranges on them. */
export function settled({ name, dice: stated, rows: given, guesses: made, hasCounts }: Rough): ReadTable {
  limitRows(given.length, name);
  const guesses = [...made];
  const isTenZero = given.at(-1)?.to === 0 && given.some(({ from }) => from === 1);
  if (isTenZero) guesses.push("0 is read as 10.");
  const countsFromZero = given[0]?.from === 100 && given[1]?.from === 1;
  const ranged = given.map((row, place) => {
    if (countsFromZero && place === 0) return { ...row, from: 0, to: 0 };
    return isTenZero && row.to === 0 ? { ...row, from: row.from || 10, to: 10 } : row;
  });
  const ends = ranged.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  let dice = stated ?? guessDice(ends);
  if (!stated) guesses.push(`The dice are guessed from the rows: ${dice}.`);
  if (stated && /^1?d(10+|%)$/i.test(stated) && ranged[0]?.from === 0 && Math.max(...ends) % 10 === 9) {
    dice += "−1";
    guesses.push(`The rows count from 0, so the dice are ${dice}.`);
  }
  const [fault] = tableDiceFaults(dice);
  if (fault) throw new Refusal(`In ${name ? quoted(name) : "the table"}: ${fault}`);
  const [lowest, highest] = rangeOf(parseDice(dice));
  const closed = ranged.map((row) => ({
    ...row,
    from: Number.isFinite(row.from) ? row.from : Math.min(lowest, row.to),
    to: Number.isFinite(row.to) ? row.to : Math.max(highest, row.from),
  }));
  closed.sort((a, b) => a.from - b.from);
  const rows = hasCounts ? closed : closed.map(withCount);
  const found = rows.filter((row, place) => row !== closed[place]).length;
  if (found > 0) guesses.push(`The dice in ${counted(found, "result")} are read as how many are met.`);
  return { name, dice: makeDice(parseDice(dice)), rows, guesses };
}

/** One importer puts a result's description after "###". */
export function described(text: string): Pick<Row, "text" | "secret"> {
  const [result = "", ...more] = text.split("###").map((part) => part.trim());
  return more.length > 0 ? { text: result, secret: more.join(" ") } : { text };
}
