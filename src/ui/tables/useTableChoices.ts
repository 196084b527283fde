import { useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import type { Table } from "../../engine/tables/schema";
import type { Columns, Reading } from "../../formats/tables/reading";

/** What the referee has settled in a preview of tables. */
export interface TableChoices {
  columns: Columns | undefined;
  setColumns(columns: Columns): void;
  /** The names of the tables that are switched off. */
  unwanted: string[];
  setUnwanted(names: string[]): void;
}

export function useTableChoices(): TableChoices {
  const [columns, setColumns] = useState<Columns>();
  const [unwanted, setUnwanted] = useState<string[]>([]);
  return { columns, setColumns, unwanted, setUnwanted };
}

/** A lone table has no switch, so it is always wanted. */
export function wantedTables({ tables }: Reading, { unwanted }: TableChoices): Omit<Table, "id">[] {
  const wanted = tables.filter((table) => tables.length === 1 || !unwanted.includes(table.name));
  if (wanted.length === 0) throw new Refusal("Every table is switched off.");
  return wanted.map(({ guesses, ...table }) => table);
}
