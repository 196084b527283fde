import { barsToSaving, flawsOf } from "../../src/engine/tables/check";

/** Everything that is amiss with the table. */
export const faultsOf = (table, others) => [...barsToSaving(table, others), ...flawsOf(table, others)];
