import type { Span } from "../../engine/tables/coverage";
import { plainText } from "../markup";
import { parseRange, RANGE } from "./ranges";
import type { Line } from "./reading";

export const NUMBERED: RegExp = new RegExp(
  `^\\(?(\\d{1,2}, ?\\d{1,2}(?=[.:] )|${RANGE})(?:$|[.):,;|](?!\\d{3})(?: |(?=\\D|\\d+d\\d)|$)| ?[-–—:=|] |[–—](?=\\D)| )`,
  "i",
);
const BULLET: RegExp = /^[-*+•●▪] /;

export interface Entry extends Line {
  /** A blank line comes before it. */
  standsApart: boolean;
  isBulleted: boolean;
  range?: Span;
  result: string;
}

function entriesOf(lines: readonly Line[]): Entry[] {
  return lines.flatMap(({ number, text: marked }, place) => {
    const text = plainText(marked.trim().replace(BULLET, ""));
    const [start = "", totals = ""] = NUMBERED.exec(text) ?? [];
    const range = parseRange(totals.replace(/, ?/, ", "));
    const standsApart = !lines[place - 1]?.text.trim();
    const isBulleted = BULLET.test(marked.trim());
    return /[\p{L}\d]/u.test(text)
      ? { number, text, standsApart, isBulleted, range, result: text.slice(start.length).trim() }
      : [];
  });
}

export function follows(next: Span | undefined, last: Span): boolean {
  return next?.from === last.to + 1 || (last.to % 10 === 6 && next?.from === last.to + 5);
}

export type Numbered = Entry & { range: Span };

/** A list's lines, with the numbers that their writer meant. */
export function readEntries(lines: readonly Line[]): Entry[] {
  const entries = entriesOf(lines);
  const numbered = entries.filter((entry): entry is Numbered => entry.range !== undefined);
  for (const [place, entry] of numbered.entries()) {
    const [before, after] = [numbered[place - 1], numbered[place + 1]];
    const { from } = entry.range;
    // Markdown numbers a list that is all ones.
    if (before && [before, entry].every(({ text }) => text.startsWith("1. "))) {
      entry.range = { from: before.range.to + 1, to: before.range.to + 1 };
    }
    // "1 - 3 bears" is row 1 if row 2 comes next.
    const result = /^\d+ [-–—] (\d+ \p{L}.*)/u.exec(entry.text)?.[1];
    const isLastOfSingles = before?.range.from === from - 1 && /^\d+ [-–—] /.test(before.text);
    if (result && (after && after.range.from > from ? after.range.from === from + 1 : isLastOfSingles)) {
      Object.assign(entry, { range: { from, to: from }, result });
    }
  }
  return entries;
}

const WITHIN: RegExp = new RegExp(` (${RANGE})[.):]? `, "gi");

/** A page printed in columns copies as "1 Hawk 4 Owl". Gives the rows in their own order. */
export function unfolded(rows: Numbered[]): Numbered[] {
  if (rows.length < 2) return rows;
  const [left, right]: [Numbered[], Numbered[]] = [[], []];
  for (const [place, row] of rows.entries()) {
    const last = right.at(-1) ?? rows.at(-1) ?? row;
    const found = [...row.result.matchAll(WITHIN)].find(([, totals = ""]) => follows(parseRange(totals), last.range));
    const range = parseRange(found?.[1] ?? "");
    if (found && range) right.push({ ...row, range, result: row.result.slice(found.index + found[0].length) });
    else if (place < rows.length - 1 || place < 2) return rows;
    left.push({ ...row, result: row.result.slice(0, found?.index) });
  }
  return [...left, ...unfolded(right)];
}
