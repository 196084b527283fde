import { loadRulebook } from "../../content/registry";
import { addTables, freeName } from "../../engine/tables/edit";
import type { Table } from "../../engine/tables/schema";
import type { World } from "../../engine/world/schema";
import { readTables } from "../../formats/tables/read";
import type { Reading, Wishes } from "../../formats/tables/reading";
import { currentPlay, session } from "../app/session";
import type { Source } from "./useReading";

/** Reads tables that are to join the open campaign's, if there is one, and says which names are taken. */
export async function tablesOf({ text, name }: Source, wishes: Wishes, joinsOpen: boolean = true): Promise<Reading> {
  await session.value?.rulebook.loadTheRest?.();
  const known = session.value && joinsOpen ? currentPlay().now.leg.tables : [];
  const reading = await readTables(text, { ...wishes, name, known });
  const taken: { name: string }[] = [...known];
  for (const table of known.length > 0 ? reading.tables : []) {
    const free = freeName(table.name, taken);
    if (free !== table.name)
      table.guesses.unshift(`There is already a table called “${table.name}”, so this will be “${free}”.`);
    taken.push({ name: free });
  }
  return reading;
}

/** A recipe that adds tables to the open campaign or, given its system, to a new one. */
export async function tablesRecipe(added: Table[], newSystem?: string): Promise<(world: World) => void> {
  const { tables } = newSystem ? await loadRulebook(newSystem) : currentPlay().now.leg;
  return (world) => addTables(world, added, [...tables, ...Object.values(world.tables)]);
}
