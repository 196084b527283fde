import type { Leg } from "../day/leg";
import type { Procedure } from "../day/prompt";
import { withParty } from "../world/quickChange";
import { consult, type Result } from "./consult";
import type { Table } from "./schema";

/** Where a party keeps the results that stand although their table has changed. */
export const AS_PLAYED: string = "tables.asPlayed";

/** What each leg's tables gave, by the id of the roll. */
export const consulted: WeakMap<Leg, Record<string, Result>> = new WeakMap();

export function playedKey({ day, party }: Leg, id: string): string {
  return `${day}/${party.legsToday}/${id}`;
}

/** Rolls on a table, unless `keepEndedEncounters` has kept the result of this roll. */
export function* consultOrRecall(leg: Leg, table: Table, ask: Parameters<typeof consult>[2]): Procedure<Result> {
  if (leg.trialLuck) return yield* consult(table, leg.tables, ask);
  const { [playedKey(leg, ask.id)]: kept, ...rest } = leg.party.systems[AS_PLAYED] ?? {};
  const played = kept ? JSON.parse(`${kept}`) : { result: yield* consult(table, leg.tables, ask) };
  if (kept) {
    leg.lines.push(...played.lines);
    // Once used it is let go, so that it lasts no longer than the leg.
    leg.world = withParty(leg.world, { ...leg.party, systems: { ...leg.party.systems, [AS_PLAYED]: rest } });
  }
  consulted.set(leg, { ...consulted.get(leg), [ask.id]: played.result });
  return played.result;
}
