import { onDemand } from "../../engine/onDemand";
import { happenings } from "../../engine/systems/mastery/later";
import { mastery } from "../../engine/systems/mastery/mastery";
import type { Rulebook } from "../../engine/systems/system";

const tables = onDemand(async () => (await import("./tables")).MASTERY_TABLES);

/** Too large to load whole within the launch budget, so what a quiet day does without follows the first paint. */
export const rulebook: Rulebook = {
  system: mastery,
  get tables() {
    return tables.get();
  },
  loadTheRest: () => Promise.all([tables.load(), happenings.load()]),
};
