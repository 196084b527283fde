import * as v from "valibot";
import { partyEdit } from "../party/schema";
import { id, ordinal, tally, whole } from "../shapes";
import { STEPS } from "./steps";

const step = v.picklist(STEPS);

/** The app's dice, the app's dice again, real dice, or the referee's word. */
const how = v.picklist(["rolled", "rerolled", "table", "picked"]);

const answer = v.object({
  /** A total, an option, or the places of the checks that hit. */
  value: v.union([whole, v.string(), v.array(tally)]),
  how: v.optional(how),
  /** The dice that were asked for. If they change, the answer no longer fits. */
  dice: v.optional(v.string()),
  /** Whom the question was about. The same goes for that. */
  about: v.optional(v.string()),
  faces: v.optional(v.array(whole)),
  /** A real die fell somewhere from `value` to this, and the referee didn't say where. */
  upTo: v.optional(whole),
  rerolls: v.optional(tally),
  /** The passages that were on the card when it was answered, and so have been read. */
  heard: v.optional(v.array(v.string())),
});

/** Something that the referee did between two questions. `at` is the question that was open, or null at the start. */
const interruption = v.variant("kind", [
  v.object({ kind: v.literal("edit"), at: v.nullable(id), step, edit: partyEdit }),
  v.object({ kind: v.picklist(["encounter", "reaction"]), at: v.nullable(id), step }),
]);

/** One thing that happened, as it was shown. */
const line = v.object({
  step,
  kind: v.picklist(["answer", "setting", "result", "skip", "warning", "edit"]),
  text: v.string(),
  label: v.optional(v.string()),
  /** A detail stays out of the checklist's row until the row is opened. */
  isDetail: v.optional(v.boolean()),
  isOutOfTurn: v.optional(v.boolean()),
  secret: v.optional(v.boolean()),
  rule: v.optional(id),
  working: v.optional(v.string()),
  prompt: v.optional(id),
  group: v.optional(id),
  dice: v.optional(v.string()),
  faces: v.optional(v.array(whole)),
  total: v.optional(whole),
  how: v.optional(how),
});

/** With the world as the leg found it, this is all that is needed to replay it. */
export const openLeg = v.object({
  answers: v.record(id, answer),
  interruptions: v.array(interruption),
  /** The results as last shown, so that a replay that differs can say so. */
  shown: v.array(v.string()),
});

const dated = { party: id, day: ordinal };

export const entry = v.variant("kind", [
  v.object({
    kind: v.literal("leg"),
    ...dated,
    system: id,
    place: v.string(),
    lines: v.array(line),
    readAloud: v.array(v.string()),
    secrets: v.array(v.string()),
    /** What would have stopped Travel on. */
    events: v.array(v.string()),
    /** Hexes as "q,r": where the party went, and where it believed that it went. */
    trail: v.array(v.string()),
    believedTrail: v.array(v.string()),
  }),
  v.object({ kind: v.literal("note"), ...dated, text: v.string() }),
  v.object({
    kind: v.literal("roll"),
    ...dated,
    dice: v.string(),
    faces: v.array(whole),
    dropped: v.array(tally),
    total: whole,
  }),
]);

export type How = v.InferOutput<typeof how>;
export type Answer = v.InferOutput<typeof answer>;
export type Interruption = v.InferOutput<typeof interruption>;
export type Line = v.InferOutput<typeof line>;
export type OpenLeg = v.InferOutput<typeof openLeg>;
/** A journal entry. A closed leg is kept as what happened, and is never replayed. */
export type Entry = v.InferOutput<typeof entry>;
export type LegEntry = Extract<Entry, { kind: "leg" }>;
export type RollEntry = Extract<Entry, { kind: "roll" }>;
