import type { Leg } from "../../day/leg";
import type { Hex } from "../../hex/schema";
import { assignedTable } from "../../tables/assigned";
import type { Table } from "../../tables/schema";
import { workedOutOnce } from "../../workedOutOnce";
import { RESULTS, type Result } from "./rules";
import { reliefAt } from "./travel";

/** A row names a result by being it, or by starting with it and a colon: "Bog: salt pan". */
export const resultNamedBy: (text: string) => Result | undefined = workedOutOnce((text) => {
  const name = text.split(":")[0]?.trim().toLowerCase();
  return RESULTS.find((result) => result === name);
});

/** The referee's own words in a row: the "salt pan" of "Bog: salt pan". */
export function ownWordsIn(text: string): string {
  return (resultNamedBy(text) ? text.replace(/^[^:]*:?/, "") : text).trim();
}

/** Whether a table looks like a biome. One row called "Predator" doesn't make a list of monsters into one. */
export function isHappenstance({ rows }: Table): boolean {
  return rows.filter(({ text }) => resultNamedBy(text)).length >= Math.min(2, rows.length || 1);
}

export function tableInForce({ tables, world }: Leg, hex: Hex, time: "day" | "night"): Table {
  const usual = `taiga.${reliefAt(world, hex)}`;
  return (
    assignedTable(world, tables, { hex }, time, "happenstance") ?? (tables.find(({ id }) => id === usual) as Table)
  );
}
