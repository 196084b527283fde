import * as v from "valibot";
import { ordinal, tally } from "../shapes";

export const calendar = v.object({
  months: v.pipe(v.array(v.object({ name: v.string(), days: ordinal })), v.length(12)),
  /** Days of the year gone by before Day 1. */
  daysBeforeStart: tally,
  firstFullMoon: ordinal,
  /** Left out while it is the usual 28. */
  daysAMoon: v.optional(ordinal),
});

export type Calendar = v.InferOutput<typeof calendar>;
