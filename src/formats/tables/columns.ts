import type { Span } from "../../engine/tables/coverage";
import type { Row } from "../../engine/tables/schema";
import { quoted } from "../quoted";
import type { Cells } from "./grid";
import { diceIn, parseCount, parseRange } from "./ranges";
import { type Harvest, keep, leaveOut, limitRows } from "./reading";
import { described, type Rough, settled, weighted } from "./rough";

/** One header and the rows under it. */
export interface Block {
  title: string;
  header: string[];
  rows: Cells[];
}

const HEADINGS = {
  count: /^(how many|(no|num|number|#)\.? ?(app\w*\.?|enc\w*\.?|met)?|n\.?a\.?|qty\.?|quantity|count|amount)$/i,
  weight: /^(weight|frequency|chance|odds|probability|%)$/i,
  aloud: /^read.?aloud$/i,
  secret: /^(referee only|secret|notes?|description|details?|effects?)$/i,
  speed: /^chase speed$/i,
  wits: /^wits$/i,
  needs: /^needs$/i,
};
const ROLL: RegExp = /^(roll|die|dice|range|min|low|from|score|total)\b/i;
const UPPER_END: RegExp = /^(max|high|to)\b/i;
const RESULT: RegExp = /^(results?|encounters?|monsters?|creatures?|events?|name|item|entry|text|outcome|type|what)\b/i;
const NEVER: RegExp = /^[-–—]*$/;

interface Column {
  place: number;
  heading: string;
  cells: string[];
  role: keyof typeof HEADINGS | "range" | "result";
}

/** The ranges mostly follow on from one another, as those of a die do and prices don't. */
function runsOn(ranges: Span[]): boolean {
  const sorted = ranges.toSorted((a, b) => a.from - b.from);
  const steps = sorted.slice(1).filter(({ from }, place) => from === (sorted[place]?.to ?? 0) + 1);
  return steps.length > 0 && steps.length >= (ranges.length - 1) * 0.6;
}

function roleOf(heading: string, cells: string[], isFirst: boolean): Column["role"] {
  const given = cells.filter((cell) => !NEVER.test(cell));
  const ranges = given.flatMap((cell) => parseRange(cell) ?? []);
  const isNumeric = ranges.length > given.length / 2;
  const named = (Object.keys(HEADINGS) as Column["role"][]).find((role) => HEADINGS[role as "count"].test(heading));
  if (isNumeric) {
    if (diceIn(heading) || ROLL.test(heading) || (isFirst && !heading)) return "range";
    const mayBeRange = !named || isFirst || (named === "weight" && ranges.some(({ from, to }) => from < to));
    if (mayBeRange && runsOn(ranges)) return "range";
  }
  if (named) return named === "weight" && !given.every((cell) => /^\d+ ?%?$/.test(cell)) ? "secret" : named;
  const areDice = given.some((cell) => diceIn(cell)) && given.every((cell) => cell.length < 20 && parseCount(cell));
  return areDice && !heading && !isFirst ? "count" : "result";
}

function columnsOf({ header, rows }: Block): Column[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header.length);
  const columns: Column[] = [];
  for (let place = 0; place < width; place++) {
    const heading = header[place] ?? "";
    const cells = rows.map((row) => row.cells[place] ?? "");
    const before = columns.at(-1);
    if (before?.role === "range" && UPPER_END.test(heading)) {
      before.cells = before.cells.map((from, line) => (cells[line] ? `${from}–${cells[line]}` : from));
    } else if (heading || cells.some(Boolean)) {
      columns.push({ place, heading, cells, role: roleOf(heading, cells, !before) });
    }
  }
  return columns;
}

function labelOf({ heading, place }: Column): string {
  return heading ? quoted(heading) : `column ${place + 1}`;
}

function rowAt(line: number, result: Column, details: Column[]): Omit<Row, "from" | "to"> {
  const text = result.cells[line] ?? "";
  const row: Omit<Row, "from" | "to"> = result.heading ? { text } : described(text);
  for (const { role, heading, cells } of details) {
    const cell = cells[line] ?? "";
    if (cell === "" || (NEVER.test(cell) && role !== "aloud" && role !== "secret")) continue;
    const count = role === "count" && parseCount(cell);
    if (count) row.count = count;
    else if (role === "aloud") row.aloud = cell;
    else if (role === "needs") row.needs = cell.split(", ");
    else if (role === "speed" && /^\d{1,6}$/.test(cell)) row.speed = Number(cell);
    else if (role === "wits" && (cell === "animal" || cell === "dim" || cell === "clever")) row.wits = cell;
    else
      row.secret = `${row.secret ? `${row.secret}\n` : ""}${heading && role !== "secret" ? `${heading}: ` : ""}${cell}`;
  }
  return row;
}

/** The tables that one column of ranges makes with the columns that it governs. */
function tablesOf(range: Column | undefined, others: Column[], block: Block, harvest: Harvest): Rough[] {
  const weights = range ? undefined : others.find(({ role }) => role === "weight");
  const results = others.filter(({ role }) => role === "result");
  const first =
    results.find(({ heading }) => RESULT.test(heading)) ?? results[0] ?? others.find((each) => each !== weights);
  if (!first) return [];
  const guess = results.every(({ heading }) => heading && !RESULT.test(heading)) ? "tables" : "details";
  const meaning = results.length > 1 ? (harvest.wishes.columns ?? guess) : undefined;
  if (range) harvest.columns ??= meaning;
  const titled = diceIn(block.title);
  const headed = diceIn(range?.heading ?? "");

  return (meaning === "tables" ? results : [first]).map((result, index) => {
    const next = results[index + 1]?.place ?? Infinity;
    const repeats = ({ role }: Column): boolean => others.filter((other) => other.role === role).length > 1;
    const details = others.filter(
      (each) =>
        each !== result &&
        each !== weights &&
        (meaning !== "tables" ||
          (each.role !== "result" && (!repeats(each) || (each.place > result.place && each.place < next)))),
    );
    const guesses = details.flatMap((each) => {
      if (each.role === "count")
        return each.heading === "How many" ? [] : `How many are met is taken from ${labelOf(each)}.`;
      return each.role === "result" || each.role === "weight"
        ? `The referee’s note on each row holds ${labelOf(each)}.`
        : [];
    });
    if (meaning === "tables") guesses.push(`Each column is read as a table. This is ${labelOf(result)}.`);
    if (headed && /^[-+−]/.test(headed.rest))
      guesses.push(`It is rolled on ${headed.dice}, without ${quoted(headed.rest)}.`);
    if (range?.cells.some((cell) => /^\d+-[a-z]{3}$|^[a-z]{3}-\d+$/i.test(cell)))
      guesses.push("Ranges that had become dates are read as ranges.");
    if (!range) guesses.push(weights ? `The odds follow ${labelOf(weights)}.` : "Each row is as likely as the next.");

    const lines = [...result.cells.keys()];
    const weightAt = (line: number): number => (weights ? Number.parseInt(weights.cells[line] ?? "", 10) || 0 : 1);
    const unnumbered = lines.filter((line) => result.cells[line] && weightAt(line) > 0);
    const rows = range
      ? lines.flatMap((line) => {
          const totals = parseRange(range.cells[line] ?? "");
          return totals ? { ...totals, ...rowAt(line, result, details) } : [];
        })
      : weighted(
          unnumbered.map((line) => rowAt(line, result, details)),
          unnumbered.map(weightAt),
        );
    const title = titled?.rest && !headed ? titled.rest : block.title;
    const name =
      meaning === "tables"
        ? joined(title, result.heading)
        : title || (RESULT.test(result.heading) ? "" : result.heading);
    const dice = range && (headed ?? titled)?.dice;
    return { name, dice, rows, guesses, hasCounts: details.some(({ role }) => role === "count") };
  });
}

function joined(title: string, part: string): string {
  return title && part ? `${title}: ${part}` : title || part;
}

/** Works out what each column means, and gathers the tables that they make. */
export function readColumns(block: Block, harvest: Harvest): void {
  limitRows(block.rows.length, block.title);
  const columns = columnsOf(block);
  const ranges = columns.filter(({ role }) => role === "range");
  const rest = columns.filter(({ role }) => role !== "range");
  const after = (index: number): Column[] =>
    rest.filter(({ place }) => place > (ranges[index]?.place ?? 0) && place < (ranges[index + 1]?.place ?? Infinity));
  const areSideBySide = ranges.length > 1 && ranges.every((_, index) => after(index).length > 0);

  const roughs: Rough[] = ranges.length > 0 ? [] : tablesOf(undefined, rest, block, harvest);
  for (const [index, range] of ranges.entries()) {
    for (const rough of tablesOf(range, areSideBySide ? after(index) : rest, block, harvest)) {
      const before = roughs.at(-1);
      if (areSideBySide && before && (rough.rows[0]?.from ?? 0) > (before.rows.at(-1)?.to ?? Infinity)) {
        before.rows.push(...rough.rows);
        before.guesses.push(`The rows carry on in column ${range.place + 1}.`);
        continue;
      }
      if (before && ranges.length > 1) rough.guesses.push(`Column ${range.place + 1} starts another table.`);
      const part = areSideBySide ? after(index)[0]?.heading : (diceIn(range.heading)?.rest ?? range.heading);
      const isNamed = ranges.length === 1 || !part || RESULT.test(part) || rough.name.endsWith(part);
      roughs.push(isNamed ? rough : { ...rough, name: joined(rough.name, part) });
    }
  }

  const isFirm = ranges.length > 0 || rest.some(({ role }) => role === "weight");
  const tables = roughs.filter(({ rows }) => rows.length > 0).map(settled);
  for (const table of tables) keep(harvest, table, !isFirm);
  for (const [line, { number, cells }] of block.rows.entries()) {
    const isUnread = ({ cells }: Column): boolean => !NEVER.test(cells[line] ?? "") && !parseRange(cells[line] ?? "");
    const isMissed = ranges.length > 0 && (ranges.some(isUnread) || ranges.every(({ cells }) => !cells[line]));
    if (tables.length === 0 || isMissed) leaveOut(harvest, { number, text: cells.join(" | ") });
  }
}
