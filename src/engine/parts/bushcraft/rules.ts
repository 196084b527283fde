import { rolledRule } from "../../rules/bands";
import { rule } from "../../rules/rule";

export const MISHAPS = rule("bushcraft.mishaps", {
  everyHours: 4,
  sides: 6,
  separatedUpTo: 1,
  stalkedUpTo: 2,
  searchSides: 6,
  foundUpTo: 2,
  hoursAddUp: true,
});
export const WATER = rule("bushcraft.water", {
  sides: 6,
  findsUpTo: 3,
  pondSides: 6,
  pondHasFishUpTo: 3,
  nearWater: 1,
  heat: 1,
  drySteps: 1,
  badlandsSteps: 2,
  canRunDry: false,
});
export const FISHING = rule("bushcraft.fishing", {
  sides: 6,
  bitesUpTo: 3,
  atTwilight: 2,
  twilightHours: 2,
  fishesFromShore: true,
  lines: 1,
  size: "d6",
  watersDiffer: true,
});
export const FORAGING = rule("bushcraft.foraging", {
  hours: 4,
  forestTimes: 2,
  barrenOver: 2,
  roundsUp: false,
  dryUpTo: 2,
  foodUpTo: 4,
  herbUpTo: 5,
});
export const FOODSTUFF = rule("bushcraft.foodstuff", { rations: 1 });
export const HUNTING = rule("bushcraft.hunting", { hours: 6, sides: 6, findsUpTo: 2, yields: "3d10" });
export const SURVEY = rule("bushcraft.survey", {
  waterEveryHours: 2,
  parts: 6,
  sightDivides: 2,
  areLairsHidden: true,
  rollsEachHour: false,
});

/** The forage die's sides, by months away from high summer. */
export const FORAGE_DICE = rule("bushcraft.forage dice", {
  "June to August": 6,
  "May and September": 8,
  "April and October": 10,
  "March and November": 12,
  "December to February": 20,
});

export const SOURCES = [
  { from: 2, to: 2, text: "rain-basin" },
  { from: 3, to: 5, text: "spring" },
  { from: 6, to: 8, text: "pond" },
  { from: 9, to: 12, text: "stream" },
] as const;

export const WATER_SOURCES = rolledRule("bushcraft.sources", "2d6", SOURCES);

/** The hours that a hex takes to cross, on which a survey's time depends too. */
export const HOURS = rule("bushcraft.hours", {
  base: 4,
  wooded: 2,
  forested: 4,
  hills: 2,
  mountain: 6,
  "snow cap": 10,
  sodden: 2,
  jungle: 0,
  kindsAddUp: false,
  roughIsHills: true,
  roughIsBadlands: true,
});
