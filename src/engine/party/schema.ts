import * as v from "valibot";
import { drawnHex, hex } from "../hex/schema";
import { amount, figure, id, ordinal, tally, whole } from "../shapes";

/** One named person or animal, or any number who are alike. */
const member = v.object({
  id,
  kind: v.picklist(["person", "animal"]),
  name: v.string(),
  count: tally,
  hitPoints: v.nullable(v.object({ now: whole, most: ordinal })),
  level: v.optional(ordinal),
  /** What a system asks to know of a person: furs, say. */
  traits: v.optional(v.record(id, figure)),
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
  /** The days of supplies that the party has at the end of each day of it. */
  fillsTo: v.optional(ordinal),
  /** The key of the place, kept to hand on each day of the stay. */
  key: v.optional(v.string()),
});

/** A party can have both, so that a change of system loses neither. */
const position = v.object({ region: v.nullable(id), hex: v.nullable(hex) });

/** Kept from the moment that the party's belief parts from the truth until it knows where it is. */
const astray = v.object({
  /** It knows that it is lost, though not where it is. */
  isRealised: v.boolean(),
  steps: v.array(v.object({ from: hex, to: hex, believedFrom: hex })),
  /** The hexes of its map that it has drawn over, with the hex that it really saw and what they held before. */
  misdrawn: v.array(v.object({ hex, seen: hex, was: drawnHex })),
});

const journey = v.object({
  /** The course being followed, as the Course step names it, or "" for none. */
  course: v.string(),
  /** The heading last chosen, which outlasts being lost, or "" if they were making for somewhere. */
  heading: v.optional(v.string()),
  /** The last few headings on which they could get no further. */
  blocked: v.optional(v.array(v.string())),
  destination: v.nullable(hex),
  steers: v.boolean(),
  /** The share of the way made toward what the party believes is the next hex. */
  carried: v.nullable(v.object({ toward: hex, share: amount })),
});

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
  astray: v.nullable(astray),
  journey,
  /** The day on which each region was first entered and each point was found. */
  knows: v.object({ regions: v.record(id, ordinal), points: v.record(id, ordinal) }),
  /**
   * By party: the one that it split from, on what day, and after how many of that day's legs. Every party holds the
   * whole record, so that it outlives any that joins another.
   */
  origins: v.optional(v.record(id, v.object({ from: id, day: ordinal, legs: tally }))),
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
  v.object({ kind: v.literal("hex"), at: v.nullable(hex), believed: v.nullable(hex) }),
  v.object({ kind: v.literal("destination"), hex: v.nullable(hex) }),
  v.object({ kind: v.literal("told"), hex }),
  v.object({ kind: v.literal("reveal"), hexes: v.array(hex), isShown: v.boolean() }),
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
export type Astray = v.InferOutput<typeof astray>;
