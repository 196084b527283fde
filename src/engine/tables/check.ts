import { parseDice, rangeOf } from "../dice/notation";
import { totalsOf } from "../dice/totals";
import { Refusal } from "../refusal";
import { span } from "../words/words";
import type { Row, Table } from "./schema";
import { INSERTS, tableCalled } from "./table";

/** Everything that would stop the table from being rolled. `others` are the tables that it may call. */
export function faultsOf(table: Table, others: readonly Table[]): string[] {
  const rest = others.filter((other) => other.id !== table.id);
  const all = [table, ...rest];
  const faults: string[] = [];
  if (table.name.trim() === "") faults.push("The table needs a name.");
  if (tableCalled(rest, table.name)) faults.push(`There is already a table called “${table.name}”.`);
  faults.push(...refusalOf(() => rangeFaults(table)));
  for (const row of table.rows) {
    faults.push(...rowFaults(row, all).map((fault) => `Row ${span(row.from, row.to)}: ${fault}`));
  }
  if (faults.length === 0 && !canEnd(table, all)) {
    faults.push(`“${table.name}” loops: every row leads back to a table that never gives a result.`);
  }
  return faults;
}

/** The faults that lie in a table's own dice and ranges, whatever other tables there are. */
export function diceAndRangeFaults(table: Table): string[] {
  return [
    ...refusalOf(() => rangeFaults(table)),
    ...table.rows.flatMap(({ count }) => (count ? diceFaults(count) : [])),
  ];
}

export function textFaults(text: string, tables: readonly Table[]): string[] {
  return [...text.matchAll(INSERTS)].flatMap(([, dice, called]) => {
    if (dice !== undefined) return diceFaults(dice);
    return tableCalled(tables, called ?? "") ? [] : [`There is no table called “${called}”.`];
  });
}

function rowFaults(row: Row, tables: readonly Table[]): string[] {
  return [
    ...(row.text.trim() === "" ? ["It has no result."] : []),
    ...(row.count ? countFaults(row.count) : []),
    ...textFaults(textOf(row), tables),
  ];
}

export function countFaults(count: string): string[] {
  return refusalOf(() => (rangeOf(parseDice(count))[0] < 1 ? [`“${count}” could come to fewer than one.`] : []));
}

function diceFaults(dice: string): string[] {
  return refusalOf(() => {
    parseDice(dice);
    return [];
  });
}

function rangeFaults({ dice, rows }: Table): string[] {
  const totals = totalsOf(parseDice(dice));
  const [lowest, highest] = rangeOf(parseDice(dice));
  const covering = totals.map((total) => rows.filter((row) => row.from <= total && total <= row.to).length);
  const runsWhere = (matches: (rowCount: number) => boolean): string[] =>
    covering.flatMap((rowCount, start) => {
      if (!matches(rowCount) || (start > 0 && matches(covering[start - 1] ?? 1))) return [];
      let end = start;
      while (matches(covering[end + 1] ?? 1)) end++;
      return [span(totals[start] ?? 0, totals[end] ?? 0)];
    });
  return [
    ...rows.flatMap(({ from, to }) => {
      if (from > to) return [`Row ${from}–${to} runs backwards.`];
      const isOutside = from < lowest || to > highest;
      return isOutside ? [`Row ${span(from, to)} is outside ${dice}, which runs from ${lowest} to ${highest}.`] : [];
    }),
    ...runsWhere((rowCount) => rowCount === 0).map((run) => `No row covers ${run}.`),
    ...runsWhere((rowCount) => rowCount > 1).map((run) => `More than one row covers ${run}.`),
  ];
}

/** "Roll twice" may call its own table, so long as some row leads out. */
function canEnd(table: Table, tables: readonly Table[]): boolean {
  const ending = new Set<Table | undefined>([undefined]);
  const rowEnds = (row: Row): boolean =>
    [...textOf(row).matchAll(INSERTS)].every(([, , called]) => !called || ending.has(tableCalled(tables, called)));
  for (let known = 0; known < ending.size && !ending.has(table); ) {
    known = ending.size;
    for (const candidate of tables) if (candidate.rows.some(rowEnds)) ending.add(candidate);
  }
  return ending.has(table);
}

function textOf(row: Row): string {
  return [row.text, row.aloud, row.secret].join("\n");
}

function refusalOf(check: () => string[]): string[] {
  try {
    return check();
  } catch (error) {
    if (error instanceof Refusal) return [error.message];
    throw error;
  }
}
