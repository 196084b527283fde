import { rule } from "../../rules/rule";

export const MISHAPS = rule("bushcraft.mishaps", { everyHours: 4 });
export const WATER = rule("bushcraft.water", { findsUpTo: 3, pondHasFishUpTo: 3 });
export const FISHING = rule("bushcraft.fishing", { bitesUpTo: 3, atTwilight: 2, twilightHours: 2 });
export const FORAGING = rule("bushcraft.foraging", { hours: 4 });
export const HUNTING = rule("bushcraft.hunting", { hours: 6, findsUpTo: 2, yields: "3d10" });
export const SURVEY = rule("bushcraft.survey", { waterEveryHours: 2 });

/** The forage die for each month. */
export const FORAGE_DICE: readonly number[] = [20, 20, 12, 10, 8, 6, 6, 6, 8, 10, 12, 20];

/** The hours that a hex takes to cross, on which a survey's time depends too. */
export const HOURS = rule("bushcraft.hours", {
  base: 4,
  wooded: 2,
  forested: 4,
  hills: 2,
  mountain: 6,
  "snow cap": 10,
  sodden: 2,
});
