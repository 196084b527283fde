import * as v from "valibot";

// Stored types are inferred from the schemas in each `schema.ts`, so that the two cannot drift apart.
// Play imports only the types; the schemas themselves load when a backup is checked.

export const whole = v.pipe(v.number(), v.safeInteger());
export const tally = v.pipe(whole, v.minValue(0));
export const ordinal = v.pipe(whole, v.minValue(1));
export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
export const id = v.pipe(v.string(), v.nonEmpty());
export const figure = v.union([v.number(), v.string(), v.boolean()]);
