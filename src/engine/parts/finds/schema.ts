import * as v from "valibot";
import { direction } from "../../hex/schema";
import { id, ordinal, tally } from "../../shapes";

const find = v.object({
  /** The result that it came from: "fishing pond". */
  what: id,
  /** What it turned out to be: "Pool, 60 acres". */
  text: v.string(),
  day: ordinal,
  /** The kind that it is, where the rules tell kinds apart. */
  kind: v.optional(id),
  /** Days of use before it runs out or, for an obstacle, the actions that it will still take. */
  left: v.optional(tally),
  lastUsed: v.optional(ordinal),
  /** The way out of the hex that it bars. */
  bars: v.optional(direction),
});

const finds = v.object({
  found: v.array(find),
  /** Random results so far. Searches don't count. */
  results: tally,
  isExplored: v.boolean(),
  isHinterland: v.boolean(),
  ruledOut: v.array(id),
});

/** 16×16 hexes, by place. */
export const findsChunk = v.record(v.string(), finds);

export type Find = v.InferOutput<typeof find>;
export type HexFinds = v.InferOutput<typeof finds>;
