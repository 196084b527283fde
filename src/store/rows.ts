import type { World } from "../engine/world/schema";
import { type Collection, emptyCollections } from "../engine/world/world";

/** One entry of one of the world's collections, or the campaign's own settings. */
export interface Row {
  kind: keyof World;
  id: string;
  value: unknown;
}

/** A missing side means that the row did not exist. */
export interface RowChange extends Omit<Row, "value"> {
  before?: unknown;
  after?: unknown;
}

const COLLECTIONS: Collection[] = Object.keys(emptyCollections()) as Collection[];

export function makeRows(world: World): Row[] {
  const collected = COLLECTIONS.flatMap((kind) =>
    Object.entries(world[kind] ?? {}).map(([id, value]) => ({ kind, id, value })),
  );
  return [{ kind: "campaign", id: "", value: world.campaign }, ...collected];
}

export function parseRows(rows: readonly Row[]): World {
  const changes = rows.map(({ kind, id, value }) => ({ kind, id, after: value }));
  return withChanges(emptyCollections() as World, changes);
}

/** Worlds share the rows that a step left alone, so comparing by identity finds the rest. */
export function changesBetween(before: World, after: World): RowChange[] {
  const changes: RowChange[] = [];
  if (before.campaign !== after.campaign)
    changes.push({ kind: "campaign", id: "", before: before.campaign, after: after.campaign });
  for (const kind of COLLECTIONS) {
    const [was, is] = [before[kind], after[kind]];
    if (was === is) continue;
    for (const id of new Set([...Object.keys(was), ...Object.keys(is)])) {
      if (was[id] !== is[id]) changes.push({ kind, id, before: was[id], after: is[id] });
    }
  }
  return changes;
}

export function reversed(changes: readonly RowChange[]): RowChange[] {
  return changes.map(({ before, after, ...row }) => ({ ...row, before: after, after: before }));
}

export function withChanges(world: World, changes: readonly RowChange[]): World {
  const next: Record<string, unknown> = { ...world };
  for (const { kind, id, after } of changes) {
    if (kind === "campaign") {
      next.campaign = after;
      continue;
    }
    if (next[kind] === world[kind]) next[kind] = { ...world[kind] };
    const collection = next[kind] as Record<string, unknown>;
    if (after === undefined) delete collection[id];
    else collection[id] = after;
  }
  return next as World;
}
