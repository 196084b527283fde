import { parseDice } from "../../engine/dice/notation";
import { totalsOf } from "../../engine/dice/totals";
import { tableDiceFaults } from "../../engine/tables/check";
import type { Span } from "../../engine/tables/coverage";
import { spread } from "../../engine/tables/edit";
import { counted } from "../../engine/words/words";
import { plainText } from "./markup";
import { described, diceIn, parseRange, RANGE, settled, weighted } from "./ranges";
import { type Harvest, type Line, leaveOut, limitRows } from "./reading";

export const NUMBERED: RegExp = new RegExp(
  `^\\(?(\\d{1,2}, ?\\d{1,2}(?=[.:] )|${RANGE})(?:$|[.):,;|](?!\\d{3})(?: |(?=\\D|\\d+d\\d)|$)| ?[-–—:=|] |[–—](?=\\D)| )`,
  "i",
);
const BULLET: RegExp = /^[-*+•●▪] /;

interface Entry extends Line {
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

function follows(next: Span | undefined, last: Span): boolean {
  return next?.from === last.to + 1 || (last.to % 10 === 6 && next?.from === last.to + 5);
}

/** The name and dice that the lines above a list give it. The lines that give neither are left out. */
function titleOf(above: Entry[], heading: string, harvest: Harvest): { name: string; dice?: string } {
  const near = above.slice(-3).filter(({ text }) => text.length <= 80 && !text.startsWith("###"));
  const withDice = near.findLast(({ text }) => diceIn(text));
  const found = diceIn(withDice?.text ?? heading);
  const rest = found?.rest.replace(
    /^(roll|results?|encounters?|monsters?|creatures?)( (roll|results?|no\.|number).*)?$/i,
    "",
  );
  const named = (withDice && rest) || heading ? undefined : near.findLast((entry) => entry !== withDice);
  for (const entry of above) if (entry !== withDice && entry !== named) leaveOut(harvest, entry);
  const outer = withDice ? heading : (found?.rest ?? heading);
  return {
    name: (withDice && rest) || named?.text.replace(/:$/, "") || outer || (found?.rest ?? ""),
    dice: found?.dice,
  };
}

/** Lines with no numbers: each run of them is a list, under the first if that looks like a title. */
function readBare(entries: Entry[], heading: string, harvest: Harvest, isAmongGrids: boolean): void {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (!run || (entry.standsApart && run.length > 1)) runs.push([entry]);
    else run.push(entry);
  }
  for (const run of runs) {
    const [first, second] = run as [Entry, Entry?];
    const hasDice = /^(roll )?1?d[\d%]|\(\d*d[\d%]+\)|^\d+d\d+$/i.test(first.text);
    const isTitled =
      !first.isBulleted && (hasDice || first.text.endsWith(":") || second?.isBulleted || second?.standsApart);
    const items = run.slice(isTitled ? 1 : 0);
    if (items.length < 2) {
      for (const entry of run) leaveOut(harvest, entry);
      continue;
    }
    const { name, dice } = titleOf(isTitled ? [first] : [], heading, harvest);
    const rows = weighted(items.map(({ text }) => described(text)));
    const totals = dice && tableDiceFaults(dice).length === 0 ? totalsOf(parseDice(dice)).length : 0;
    const fits = dice && totals > 0 && (isAmongGrids ? totals === rows.length : totals % rows.length === 0);
    const rough = { name, guesses: ["The lines have no numbers, so they share the dice evenly."] };
    if (fits) harvest.tables.push(settled(spread({ ...rough, dice, rows })));
    else
      harvest.loose.push(
        settled(
          dice ? { name, rows, guesses: [`The ${rows.length} lines don’t share ${dice} evenly.`] } : { ...rough, rows },
        ),
      );
  }
}

/** Reads numbered and bare lists, as copied from a blog or a PDF. Among grids, a list must name its dice to count. */
export function readLists(lines: readonly Line[], heading: string, harvest: Harvest, isAmongGrids: boolean): void {
  const entries = entriesOf(lines);
  const numbered = entries.filter(({ range }) => range);
  const nextOf = new Map(numbered.map((entry, place) => [entry, numbered[place + 1]?.range]));
  let above: Entry[] = [];
  let rows: (Entry & { range: Span })[] = [];
  let waiting: Entry[] = [];
  let joins = 0;

  /** Joins wrapped lines to the last row, short of the last `spared`. */
  const unwrap = (spared: number): void => {
    const last = rows.at(-1);
    while (last && waiting.length > spared && (!waiting[0]?.standsApart || !last.result)) {
      if (last.result) joins++;
      last.result = `${last.result} ${waiting.shift()?.text}`.trim().replace(/(?<=\p{Ll})- (?=\p{Ll})/u, "-");
    }
  };
  const close = (): void => {
    if (rows.length < 2) {
      // A lone number starts a title, such as "100 things in a wood".
      waiting = [...above, ...rows, ...waiting];
      return;
    }
    const apart = above.findLastIndex(({ standsApart }) => standsApart);
    if (apart > 2) readBare(above.splice(0, apart), heading, harvest, isAmongGrids);
    const title = titleOf(above, heading, harvest);
    const guesses = joins > 0 ? [`${counted(joins, "wrapped line")} joined to the row above.`] : [];
    const table = settled({
      ...title,
      guesses,
      rows: rows.map(({ range, result }) => ({ ...range, ...described(result) })),
    });
    (isAmongGrids && !title.dice ? harvest.loose : harvest.tables).push(table);
  };

  for (const entry of entries) {
    const { range } = entry;
    const [first, last] = [rows[0], rows.at(-1)];
    const isStray = range && last && !follows(range, last.range) && follows(nextOf.get(entry), last.range);
    const isAwaited = last?.result === "" && waiting.length === 0 && entry.result !== "" && !follows(range, last.range);
    if (
      !range ||
      isAwaited ||
      (isStray && !entry.standsApart && range.from === range.to && /^\d+ \p{Ll}/u.test(entry.text))
    ) {
      waiting.push(entry);
      continue;
    }
    const isTen = range.to === 0 && last?.range.to === 9;
    const isHeaded = waiting.length > 0 && last && range.from < last.range.from;
    if (!first || (!isTen && !isStray && (range.from <= first.range.from || isHeaded))) {
      const titles = waiting.slice(-2).filter(({ text }) => /^(\p{Lu}|\d*d\d)[^.]*$/u.test(text) || diceIn(text));
      if (rows.length > 1) unwrap(last?.result ? titles.length : waiting.length - 1);
      close();
      [above, rows, joins] = [waiting, [], 0];
    } else {
      unwrap(0);
      for (const stray of waiting) leaveOut(harvest, stray);
    }
    waiting = [];
    rows.push({ ...entry, range });
    limitRows(rows.length, heading);
  }
  if (rows.length > 1) unwrap(0);
  close();
  readBare(waiting, heading, harvest, isAmongGrids);
}
