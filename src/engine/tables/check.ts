import { parseDice, rangeOf } from "../dice/notation";
import { totalsOf } from "../dice/totals";
import { Refusal } from "../refusal";
import { span } from "../words/words";
import { coverageOf } from "./coverage";
import type { Row, Table } from "./schema";
import { INSERTS, MOST_ROWS, tableCalled } from "./table";

/** `others` are the tables that it may call. */
export function barsToSaving(table: Table, others: readonly Table[]): string[] {
  const rest = others.filter((other) => other.id !== table.id);
  return [
    ...(table.name.trim() === "" ? ["The table needs a name."] : []),
    ...(tableCalled(rest, table.name) ? [`There is already a table called “${table.name}”.`] : []),
    ...(table.rows.length > MOST_ROWS ? ["A table can have 10,000 rows at most."] : []),
    ...unrollable(table),
  ];
}

/** What play can carry on past: it says what it met, and goes on. */
export function flawsOf(table: Table, others: readonly Table[]): string[] {
  const all = [table, ...others.filter((other) => other.id !== table.id)];
  return [
    ...(tableDiceFaults(table.dice).length > 0 ? [] : rangeFaults(table)),
    ...table.rows.flatMap((row) =>
      inRow(row, [...(row.text.trim() === "" ? ["It has no result."] : []), ...textFaults(textOf(row), all)]),
    ),
    ...(table.rows.length === 0 || canEnd(table, all)
      ? []
      : [`“${table.name}” loops: every row leads back to a table that never gives a result.`]),
  ];
}

/** Dice of the table's own that can't be rolled, whatever other tables there are. */
export function unrollable({ dice, rows }: Table): string[] {
  return [...tableDiceFaults(dice), ...rows.flatMap((row) => (row.count ? inRow(row, countFaults(row.count)) : []))];
}

export function tableDiceFaults(dice: string): string[] {
  return refusalOf(() => {
    totalsOf(parseDice(dice));
    return [];
  });
}

export function textFaults(text: string, tables: readonly Table[]): string[] {
  return [...text.matchAll(INSERTS)].flatMap(([, dice, called]) => {
    if (dice !== undefined) return diceFaults(dice);
    return tableCalled(tables, called ?? "") ? [] : [`There is no table called “${called}”.`];
  });
}

function inRow({ from, to }: Row, faults: string[]): string[] {
  return faults.map((fault) => `Row ${span(from, to)}: ${fault}`);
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

export function rangeFaults(table: Omit<Table, "id">): string[] {
  const { dice, rows } = table;
  const [lowest, highest] = rangeOf(parseDice(dice));
  const { gaps, overlaps } = coverageOf(table);
  return [
    ...rows.flatMap(({ from, to }) => {
      if (from > to) return [`Row ${from}–${to} runs backwards.`];
      const isOutside = from < lowest || to > highest;
      return isOutside ? [`Row ${span(from, to)} is outside ${dice}, which runs from ${lowest} to ${highest}.`] : [];
    }),
    ...gaps.map(({ from, to }) => `No row covers ${span(from, to)}.`),
    ...(table.drawsAll ? [] : overlaps).map(({ from, to }) => `More than one row covers ${span(from, to)}.`),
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
