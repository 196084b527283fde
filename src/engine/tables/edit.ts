import { parseDice } from "../dice/notation";
import { totalsOf } from "../dice/totals";
import { Refusal } from "../refusal";
import { counted } from "../words/words";
import type { World } from "../world/schema";
import { assignmentId } from "./assigned";
import { firstPlaceFrom } from "./coverage";
import type { Assignment, Row, Table } from "./schema";
import { evenTable, INSERTS, tableCalled } from "./table";

/** A d66 has 36 faces, so 66 rows that are alike need other dice. */
export function dieOf(faces: number): string {
  return faces === 66 ? "d6×11+d11−11" : `d${faces}`;
}

function isEven({ dice, rows }: Table): boolean {
  return dice === dieOf(rows.length) && rows.every(({ from, to }, place) => from === place + 1 && to === from);
}

/** Adds, changes or removes the row at a place. A table with one row to a face keeps to that as rows come and go. */
export function withRow(table: Table, place: number, row: Row | null): Table {
  const rows = table.rows.toSpliced(place, 1, ...(row ? [row] : [])).sort((a, b) => a.from - b.from);
  const staysEven = isEven(table) && rows.length > 0 && (!row || (row.from === place + 1 && row.to === row.from));
  return staysEven
    ? { ...table, ...evenTable(table.id, table.name, rows), dice: dieOf(rows.length) }
    : { ...table, rows };
}

/** The first total that no row covers, or else the one after the last. */
export function blankRow({ rows }: Table, gaps: readonly Pick<Row, "from" | "to">[]): Row {
  const next = gaps[0]?.from ?? rows.reduce((highest, { to }) => Math.max(highest, to), 0) + 1;
  return { from: next, to: next, text: "" };
}

/** Swaps a row with the next. Neighbours each keep their number of totals; any others trade ranges. */
export function swapped(table: Table, place: number): Table {
  const [upper, lower] = table.rows.slice(place, place + 2);
  if (!upper || !lower) return table;
  const totals = totalsOf(parseDice(table.dice));
  const [start = 0, middle = 0, next, end = 0] = [upper, lower].flatMap(({ from, to }) => [
    firstPlaceFrom(from, totals),
    firstPlaceFrom(to + 1, totals),
  ]);
  const cut = start + end - middle;
  const areNeighbours = middle === next && start < middle && middle < end;
  const [to = upper.to, from = lower.from] = areNeighbours ? totals.slice(cut - 1, cut + 1) : [];
  const rows = table.rows.toSpliced(place, 2, { ...lower, from: upper.from, to }, { ...upper, from, to: lower.to });
  return { ...table, rows };
}

/** Gives each row as nearly as can be the same number of totals. */
export function spread<Ranged extends Pick<Table, "dice" | "rows">>(table: Ranged): Ranged {
  const totals = totalsOf(parseDice(table.dice));
  const { length } = table.rows;
  if (length > totals.length) {
    throw new Refusal(`${table.dice} has ${counted(totals.length, "total")}: too few for ${counted(length, "row")}.`);
  }
  const startOf = (place: number): number => Math.round((place * totals.length) / length);
  const rows = table.rows.map((row, place) => ({
    ...row,
    from: totals[startOf(place)] ?? 0,
    to: totals[startOf(place + 1) - 1] ?? 0,
  }));
  return { ...table, rows };
}

/** The name, with a number after it if it is taken. */
export function freeName(name: string, tables: readonly Pick<Table, "name">[]): string {
  let free = name;
  for (let copy = 2; tableCalled(tables, free); copy++) free = `${name} ${copy}`;
  return free;
}

/** Rewrites each `[[call]]` in the rows' texts. */
export function withCalls(rows: readonly Row[], rewrite: (name: string) => string): Row[] {
  return rows.map((row) => {
    const next = { ...row };
    for (const part of ["text", "aloud", "secret"] as const) {
      const text = row[part];
      if (text?.includes("[[")) next[part] = text.replace(INSERTS, (all, _, name) => (name ? rewrite(name) : all));
    }
    return next;
  });
}

/** Adds tables to a draft of the world. One whose name is in use gets a number, and the others' calls follow it. */
export function addTables(world: World, added: readonly Table[], present: readonly Table[]): void {
  const named: Table[] = [];
  for (const table of added) named.push({ ...table, name: freeName(table.name, [...present, ...named]) });
  const follow = (name: string): string =>
    `[[${named[added.indexOf(tableCalled(added, name) as Table)]?.name ?? name}]]`;
  for (const table of named) world.tables[table.id] = { ...table, rows: withCalls(table.rows, follow) };
}

export function deleteTable(world: World, id: string): void {
  delete world.tables[id];
  for (const each of Object.values(world.assignments)) if (each.table === id) delete world.assignments[each.id];
}

/** With no table, the place goes back to whatever else applies. */
export function assign(world: World, place: Omit<Assignment, "id" | "table">, table: string | undefined): void {
  const id = assignmentId(place);
  if (table) world.assignments[id] = { ...place, id, table };
  else delete world.assignments[id];
}
