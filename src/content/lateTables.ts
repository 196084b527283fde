import { type OnDemand, onDemand } from "../engine/onDemand";
import { wording } from "../engine/parts/wording/later";
import type { Rulebook, System } from "../engine/systems/system";
import type { Table } from "../engine/tables/schema";

/** A rulebook whose tables, and any code that a quiet morning does without, follow the first paint. */
export function withLateTables(system: System, fetch: () => Promise<Table[]>, ...code: OnDemand<unknown>[]): Rulebook {
  const tables = onDemand(fetch);
  return {
    system,
    get tables() {
      return tables.get();
    },
    loadTheRest: () => Promise.all([tables, wording, ...code].map((each) => each.load())),
  };
}
