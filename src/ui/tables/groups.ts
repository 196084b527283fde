import { SYSTEMS } from "../../content/registry";
import { RELIEFS } from "../../engine/hex/terrain";
import type { Table } from "../../engine/tables/schema";
import { currentPlay } from "../app/session";

export function isShipped({ id }: Table): boolean {
  return currentPlay().rulebook.tables.some((table) => table.id === id);
}

export const GROUPS = [
  "Drafts, not yet in play",
  "Your tables",
  "Shipped: happenstance",
  "Shipped: by terrain",
  "Shipped: creatures",
  "Shipped: events and details",
  "Edited, for other rules",
] as const;

/** A shipped table's id starts with the name of the rules, or the stock of tables, that it comes with. */
const SHIPPERS: string[] = ["wilds", ...SYSTEMS.map(({ id }) => id)];

/** Flat to high mountains, or -1 for any other table. */
export function reliefOrder({ id }: Table): number {
  return RELIEFS.findIndex((relief) => id === `taiga.${relief}`);
}

export function groupOf(table: Table): (typeof GROUPS)[number] {
  if (!isShipped(table))
    return SHIPPERS.some((name) => table.id.startsWith(`${name}.`)) ? "Edited, for other rules" : "Your tables";
  if (reliefOrder(table) >= 0) return "Shipped: happenstance";
  if (table.rows.some(({ count }) => count)) return "Shipped: creatures";
  return table.id !== "taiga.signs" && table.rows.some(({ text }) => /^\[\[.*\]\]$/.test(text))
    ? "Shipped: by terrain"
    : "Shipped: events and details";
}
