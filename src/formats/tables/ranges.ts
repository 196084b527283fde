import { countFaults, tableDiceFaults } from "../../engine/tables/check";
import type { Span } from "../../engine/tables/coverage";

const NUMBER: string = String.raw`[-−]?\d{1,7}`;
const OPEN: string = String.raw` ?\+| (?:or|and|&) (?:less|lower|under|below|fewer|more|higher|over|above|greater|up)\b`;
/** One total or a run of them, as a book prints it. */
export const RANGE: string = String.raw`(?:(?:[<>]=?|[≤≥]|up to) ?${NUMBER}|${NUMBER}(?:${OPEN}|(?: ?(?:--?|[‐-―−~]|\.\.|to) ?)${NUMBER}\b(?![.,]\d))?)`;
const WHOLE_RANGE: RegExp = new RegExp(`^\\(?(${RANGE}|\\d{1,3}(?:(?:, | or |/)\\d{1,3}){1,9})(?:\\.0+|[.):])?$`, "i");
const DICE: RegExp = /(?<![\p{L}\d])\d*[dw](?:\d+|%)(?:k[hl]?\d*)?(?: ?[-+−×x*] ?(?:\d*d)?\d+){0,9}(?![\p{L}\d])/iu;
const MONTHS: string[] = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** An open end is infinite until the dice are known. */
export function parseRange(cell: string): Span | undefined {
  if (cell.length > 40) return undefined;
  // A spreadsheet takes 1-3 for a date.
  const date = /^(?:(\d\d?)-([a-z]{3})|([a-z]{3})-(\d\d?))$/i.exec(cell);
  const month = MONTHS.indexOf((date?.[2] ?? date?.[3] ?? "").toLowerCase()) + 1;
  if (month) {
    const day = Number(date?.[1] ?? date?.[4]);
    return { from: Math.min(day, month), to: Math.max(day, month) };
  }
  const text = WHOLE_RANGE.exec(cell)?.[1]?.toLowerCase();
  if (!text) return undefined;
  const numbers = (text.match(/(?<!\d ?|\d ?-)[-−]\d+|\d+/g) ?? []).map((digits) =>
    /^00+$/.test(digits) ? 10 ** digits.length : Number(digits.replace("−", "-")) || 0,
  );
  const [first = 0, last = first] = [numbers[0], numbers.at(-1)];
  if (/^[<≤]|up to|less|lower|under|below|fewer/.test(text))
    return { from: -Infinity, to: /^<[^=]/.test(text) ? first - 1 : first };
  if (/^[>≥]|\+|more|higher|over|above|greater|up/.test(text))
    return { from: /^>[^=]/.test(text) ? first + 1 : first, to: Infinity };
  if (/,|\/|or/.test(text) && last - first !== numbers.length - 1) return undefined;
  // A table that counts from 00 ends at 99.
  return { from: /^00\D+\d/.test(text) && last < first ? 0 : first, to: last };
}

/** The dice named in a heading, and the heading without them. */
export function diceIn(heading: string): { dice: string; rest: string } | undefined {
  const fixed = /^dice: (\d+)$/.exec(heading)?.[1];
  if (fixed) return { dice: fixed, rest: "" };
  const found = heading.length > 200 ? undefined : DICE.exec(heading)?.[0];
  if (!found) return undefined;
  if (/[(\s]/.test(heading) && tableDiceFaults(heading).length === 0) return { dice: heading, rest: "" };
  const rest = heading
    .replace(found, "")
    .replace(/\((?:roll)? ?\)|\[\]|\{\}|^dice:/gi, "")
    .replace(/ +/g, " ");
  return { dice: found.replace(/w/i, "d").replace(/d00$/i, "d100"), rest: rest.replace(/^[ :,–—-]+|[ :,–—-]+$/g, "") };
}

/** Dice for how many, from "2d6", "3" or an old book's "2–12". */
export function parseCount(cell: string): string | undefined {
  const text = cell.replace(/^\{(.*)\}$/, "$1");
  const range = /^\d/.test(text) ? parseRange(text) : undefined;
  if (!range || range.from === range.to) return countFaults(text).length === 0 ? text : undefined;
  const { from, to } = range;
  const dice =
    to % from === 0 && to / from > 2 ? `${from}d${to / from}` : `d${to - from + 1}${from > 1 ? `+${from - 1}` : ""}`;
  return from > 0 && countFaults(dice).length === 0 ? dice : undefined;
}
