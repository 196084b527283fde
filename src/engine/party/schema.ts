import * as v from "valibot";
import { amount, figure, id, ordinal, tally, whole } from "../shapes";

/** One named person or animal, or any number who are alike. */
const member = v.object({
  id,
  kind: v.picklist(["person", "animal"]),
  name: v.string(),
  count: tally,
  hitPoints: v.nullable(v.object({ now: whole, most: ordinal })),
  /** Fodder a head each day. An animal that grazes needs none. */
  fodder: amount,
});

const supply = v.object({
  id,
  name: v.string(),
  amount,
  perPerson: amount,
  perAnimal: amount,
  perDay: amount,
  /** Off where the land provides, or the referee isn't counting. */
  isUsed: v.boolean(),
  daysShort: tally,
});

const stay = v.object({
  place: v.picklist(["camp", "dungeon", "town"]),
  daysLeft: ordinal,
  usesSupplies: v.boolean(),
  makesChecks: v.boolean(),
});

const position = v.object({ region: v.nullable(id) });

export const party = v.object({
  id,
  name: v.string(),
  /** Since the midnight that began Day 1. */
  minutes: tally,
  legsToday: tally,
  daysSinceRest: tally,
  members: v.array(member),
  supplies: v.array(supply),
  stay: v.nullable(stay),
  position,
  believed: position,
  /** The day on which each region was first entered and each point was found. */
  knows: v.object({ regions: v.record(id, ordinal), points: v.record(id, ordinal) }),
  /** Each system's own state, under its name. It survives a change of system. */
  systems: v.record(id, v.record(v.string(), v.nullable(figure))),
});

export const partyEdit = v.variant("kind", [
  v.object({ kind: v.literal("name"), name: v.string() }),
  v.object({ kind: v.literal("member"), id, change: v.partial(member), added: v.optional(member) }),
  v.object({ kind: v.literal("dismiss"), id }),
  v.object({ kind: v.literal("supply"), id, change: v.partial(supply), added: v.optional(supply) }),
  v.object({ kind: v.literal("discard"), id }),
  v.object({ kind: v.literal("stay"), stay: v.nullable(stay) }),
  v.object({ kind: v.literal("rest"), daysSinceRest: tally }),
  v.object({ kind: v.literal("place"), region: id, name: v.string() }),
  v.object({ kind: v.literal("point"), id, name: v.string(), isFound: v.boolean() }),
  v.object({ kind: v.literal("state"), system: id, key: id, value: v.nullable(figure), label: v.string() }),
]);

export type Member = v.InferOutput<typeof member>;
export type Supply = v.InferOutput<typeof supply>;
export type Stay = v.InferOutput<typeof stay>;
export type Position = v.InferOutput<typeof position>;
export type Party = v.InferOutput<typeof party>;
export type PartyEdit = v.InferOutput<typeof partyEdit>;
export type SystemState = Party["systems"][string];
