import type { Row, Table } from "./schema";

/** Finds `{2d6}` and `[[Another table]]`. */
export const INSERTS: RegExp = /\{([^{}]*)\}|\[\[([^[\]]*)\]\]/g;

export const MOST_ROWS: number = 10_000;

/** A table on one die, with each row as likely as the next. */
export function evenTable(id: string, name: string, rows: readonly Omit<Row, "from" | "to">[]): Table {
  return {
    id,
    name,
    dice: `d${rows.length}`,
    rows: rows.map((row, index) => ({ ...row, from: index + 1, to: index + 1 })),
  };
}

export function rowFor<Ranged extends { from: number; to: number }>(
  rows: readonly Ranged[],
  total: number,
): Ranged | undefined {
  return rows.find((row) => row.from <= total && total <= row.to);
}

/** Names that give the same key call the same table. */
export function nameKey(name: string): string {
  return name.trim().toLowerCase();
}

export function tableCalled<Named extends { name: string }>(tables: readonly Named[], name: string): Named | undefined {
  const wanted = nameKey(name);
  return tables.find((table) => nameKey(table.name) === wanted);
}

/** Text with its inserts shown unrolled, for lists of rows. */
export function unrolled(text: string): string {
  return text.replace(INSERTS, (_, dice, table) => dice ?? table);
}

/** The names of the other tables, and of the places, whose text calls this table. */
export function callersOf(table: Table, tables: readonly Table[], places: readonly { name: string }[]): string[] {
  const calls = (part: unknown): boolean =>
    typeof part === "string"
      ? [...part.matchAll(INSERTS)].some(([, , name]) => name && tableCalled([table], name))
      : Object.values(part ?? {}).some(calls);
  return [...tables.filter(({ id }) => id !== table.id), ...places].filter(calls).map(({ name }) => name);
}
