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
});

export type Weather = v.InferOutput<typeof weather>;
