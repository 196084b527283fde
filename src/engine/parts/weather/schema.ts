import * as v from "valibot";
import { tally, whole } from "../../shapes";

export const weather = v.object({
  /** Steps from normal: −3 is C3 and 3 is W3. */
  temperature: whole,
  cloud: v.picklist(["clear", "cloudy", "mostly cloudy", "overcast"]),
  wind: v.picklist(["doldrum", "calm", "windy", "gale"]),
  hasFog: v.boolean(),
  /** The hour at which any rain begins. */
  rainStarts: tally,
  /** Set by hand, in place of what the cloud and the wind would give. */
  rainHours: v.optional(v.pipe(tally, v.maxValue(24))),
});

export type Weather = v.InferOutput<typeof weather>;
