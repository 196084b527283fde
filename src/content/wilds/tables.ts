import type { Table } from "../../engine/tables/schema";
import { evenTable } from "../../engine/tables/table";
import { CREATURE_LISTS, DOINGS } from "./creatures";

/** A table whose rows only pass the roll on to the lists of these names. */
export function tableOfLists(id: string, name: string, lists: string[]): Table {
  return evenTable(
    id,
    name,
    lists.map((list) => ({ text: `[[${list}]]` })),
  );
}

/** The creatures of each type, and what they are doing. Every hex system rolls on these. */
export const CREATURE_TABLES: Table[] = [
  ...CREATURE_LISTS.map(({ name, doing, creatures }) =>
    evenTable(
      `wilds.${name}`,
      name,
      creatures.map(([text, count, speed, wits, aloud]) => ({
        text,
        count,
        speed,
        wits,
        aloud,
        secret: `Until just now: [[Doing (${doing})]]`,
      })),
    ),
  ),
  ...Object.entries(DOINGS).map(([kind, doings]) =>
    evenTable(
      `wilds.doing ${kind}`,
      `Doing (${kind})`,
      doings.map((text) => ({ text })),
    ),
  ),
];
