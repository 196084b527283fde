import * as v from "valibot";
import { calendar } from "../calendar/schema";
import { openLeg } from "../day/schema";
import { grid, keyChunk, knownChunk, landChunk, picture, regionChunk } from "../hex/schema";
import { findsChunk } from "../parts/finds/schema";
import { link, region } from "../parts/points/schema";
import { weather } from "../parts/weather/schema";
import { party } from "../party/schema";
import { figure, id, ordinal } from "../shapes";
import { assignment, table } from "../tables/schema";

const reminder = v.object({ id, day: ordinal, text: v.string() });

/** Figures that differ from the book, by rule. */
export const houseRules = v.record(id, v.record(v.string(), figure));

const campaign = v.object({
  /** A few lines for the referee on what the campaign is about. */
  premise: v.optional(v.string()),
  seed: id,
  system: id,
  calendar,
  /** Null until the campaign has a hex map. */
  grid: v.nullable(grid),
  picture: v.optional(picture),
  /** The day on which the map replaced another. Earlier trails were not on this one. */
  mapSince: v.optional(ordinal),
  /** The party being played. */
  party: id,
  /** The names of parties that have joined another, by id. Their journals remain. */
  formerParties: v.optional(v.record(id, v.string())),
  /** Parts of other systems that are switched on. */
  parts: v.array(id),
  houseRules,
});

/** Everything but the journal. Each entry of each collection is stored as one row. */
export const world = v.object({
  campaign,
  parties: v.record(id, party),
  /** By party. */
  openLegs: v.record(id, openLeg),
  regions: v.record(id, region),
  links: v.record(id, link),
  /** By chunk. What is known is by party as well. */
  land: v.record(id, landChunk),
  keys: v.record(id, keyChunk),
  known: v.record(id, knownChunk),
  regionHexes: v.record(id, regionChunk),
  finds: v.record(id, findsChunk),
  /** By day, where the referee has overridden it. */
  weather: v.record(id, weather),
  tables: v.record(id, table),
  assignments: v.record(id, assignment),
  reminders: v.record(id, reminder),
});

export type Campaign = v.InferOutput<typeof campaign>;
export type Reminder = v.InferOutput<typeof reminder>;
export type World = v.InferOutput<typeof world>;
