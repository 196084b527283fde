import { parseDice } from "../../engine/dice/notation";
import { totalsOf } from "../../engine/dice/totals";
import { tableDiceFaults } from "../../engine/tables/check";
import { spread } from "../../engine/tables/edit";
import { counted } from "../../engine/words/words";
import { type Entry, follows, type Numbered, readEntries, unfolded } from "./entries";
import { diceIn } from "./ranges";
import { type Harvest, keep, type Line, leaveOut, limitRows } from "./reading";
import { described, settled, weighted } from "./rough";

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
    if (fits) keep(harvest, settled(spread({ ...rough, dice, rows })));
    else
      keep(
        harvest,
        settled(
          dice ? { name, rows, guesses: [`The ${rows.length} lines don’t share ${dice} evenly.`] } : { ...rough, rows },
        ),
        true,
      );
  }
}

/** Reads numbered and bare lists, as copied from a blog or a PDF. Among grids, a list must name its dice to count. */
export function readLists(lines: readonly Line[], heading: string, harvest: Harvest, isAmongGrids: boolean): void {
  const entries = readEntries(lines);
  const numbered = entries.filter(({ range }) => range);
  const nextOf = new Map(numbered.map((entry, place) => [entry, numbered[place + 1]?.range]));
  let above: Entry[] = [];
  let rows: Numbered[] = [];
  let waiting: Entry[] = [];
  let joins = 0;

  /** Joins wrapped lines to the last row, short of the last `spared`. */
  const unwrap = (spared: number): void => {
    const last = rows.at(-1);
    if (!last) return;
    const apart = waiting.findIndex(({ standsApart }, place) => standsApart && (place > 0 || last.result));
    const wrapped = waiting.splice(0, Math.min(waiting.length - spared, apart < 0 ? Infinity : apart));
    const parts = [last.result, ...wrapped.map(({ text }) => text)].filter(Boolean);
    joins += Math.max(0, parts.length - 1);
    last.result = parts
      .join("\n")
      .replace(/(?<=\p{Ll}-)\n(?=\p{Ll})/gu, "")
      .replaceAll("\n", " ");
  };
  const close = (): void => {
    const [only] = rows;
    // Under a title, one row is a table if it spans a die from 1 or calls another.
    const isWhole =
      only?.range.from === 1 && above.length > 0 && only.result && (only.range.to > 1 || only.result.includes("[["));
    if (rows.length < 2 && !isWhole) {
      // A lone number starts a title, such as "100 things in a wood".
      for (const entry of [...rows, ...waiting]) above.push(entry);
      waiting = above;
      return;
    }
    const apart = above.findLastIndex(({ standsApart }) => standsApart);
    if (apart > 2) readBare(above.splice(0, apart), heading, harvest, isAmongGrids);
    const title = titleOf(above, heading, harvest);
    const guesses = joins > 0 ? [`${counted(joins, "wrapped line")} joined to the row above.`] : [];
    const inOrder = unfolded(rows);
    if (inOrder !== rows) guesses.push("Each line holds rows from more than one column of a page.");
    const table = settled({
      ...title,
      guesses,
      rows: inOrder.map(({ range, result }) => ({ ...range, ...described(result) })),
    });
    keep(harvest, table, isAmongGrids && !title.dice);
  };

  for (const entry of entries) {
    const { range } = entry;
    const [first, last] = [rows[0], rows.at(-1)];
    // A number alone, among rows that have their results beside them and in step with none, numbers a page.
    const isPageNumber =
      range &&
      last?.result &&
      /^\d+$/.test(entry.text) &&
      !follows(range, last.range) &&
      !follows(nextOf.get(entry), range);
    if (isPageNumber) {
      leaveOut(harvest, entry);
      continue;
    }
    const isStray = range && last && !follows(range, last.range) && follows(nextOf.get(entry), last.range);
    // The rest of the row above, which happens to start with a number.
    const isWrapped = isStray && !entry.standsApart && range.from === range.to && /^\d+ \p{Ll}/u.test(entry.text);
    const isAwaited = last?.result === "" && waiting.length === 0 && entry.result !== "" && !follows(range, last.range);
    if (!range || isAwaited || isWrapped) {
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
