import * as v from "valibot";
import { id, whole } from "../shapes";

const row = v.object({
  from: whole,
  to: whole,
  /** Any text of a row may roll `{2d6}` or call `[[Another table]]`. */
  text: v.string(),
  /** The rest is for encounters: dice for how many, what the party sees, and what only the referee knows. */
  count: v.optional(v.string()),
  aloud: v.optional(v.string()),
  secret: v.optional(v.string()),
  /** Conditions that must all hold for the row to be rolled. */
  needs: v.optional(v.array(v.string())),
  /** For a chase: inches a turn, where a person on foot makes 12, and how much it thinks. */
  speed: v.optional(whole),
  wits: v.optional(v.picklist(["animal", "dim", "clever"])),
});

export const table = v.object({
  id,
  name: v.string(),
  dice: v.string(),
  rows: v.array(row),
  /** Every row that covers the roll is drawn, and not only the first. */
  drawsAll: v.optional(v.boolean()),
});

export type Row = v.InferOutput<typeof row>;
export type Table = v.InferOutput<typeof table>;

/** The referee's table for a kind of ground, a region or a hex. */
export const assignment = v.object({
  id,
  table: id,
  kind: v.picklist(["terrain", "region", "hex"]),
  /** The look of the ground, the region's id, or the hex as "q,r". */
  subject: id,
  when: v.picklist(["day", "night", "any"]),
  /** What it is rolled for. Encounters, unless it says otherwise. */
  job: v.optional(v.picklist(["encounters", "happenstance"])),
});

export type Assignment = v.InferOutput<typeof assignment>;
export type Job = NonNullable<Assignment["job"]>;
