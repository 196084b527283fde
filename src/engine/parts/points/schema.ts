import * as v from "valibot";
import { id } from "../../shapes";

const point = v.object({
  id,
  name: v.string(),
  aloud: v.string(),
  secret: v.string(),
  /** What lies underground. Only a sacred site has it. */
  below: v.optional(v.string()),
  /** Its texts as they were when found, with their dice rolled. */
  asFound: v.optional(v.object({ aloud: v.string(), secret: v.string(), below: v.string() })),
  hasTrail: v.optional(v.boolean()),
});

export const region = v.object({
  id,
  name: v.string(),
  size: v.picklist(["small", "medium", "large"]),
  /** Read on first entering. */
  aloud: v.string(),
  scenery: v.array(v.string()),
  shallow: v.pipe(v.array(point), v.nonEmpty()),
  deep: v.array(point),
  encounterTable: id,
  /** On a hex map, a party that travels in it comes upon its points. */
  hasPoints: v.optional(v.boolean()),
  /** Where the Map tab draws it. */
  x: v.number(),
  y: v.number(),
});

export const link = v.object({ id, ends: v.tuple([id, id]), path: v.picklist(["none", "trail", "road"]) });

export type Point = v.InferOutput<typeof point>;
export type Region = v.InferOutput<typeof region>;
export type RegionSize = Region["size"];
export type Link = v.InferOutput<typeof link>;
export type Path = Link["path"];
