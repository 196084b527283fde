import type { Numbers } from "../../rules/bands";
import { rule } from "../../rules/rule";

export type Ground = "clear" | "barren" | "desert" | "forest" | "hills" | "jungle" | "mountains" | "swamp";

/** What each ground divides a day's miles by. */
export const GOING = rule("bx.going", {
  clear: 1,
  barren: 1.5,
  desert: 1.5,
  forest: 1.5,
  hills: 1.5,
  jungle: 2,
  mountains: 2,
  swamp: 2,
});

export const MOVEMENT = rule("bx.movement", {
  feetAMile: 5,
  road: 1.5,
  flying: 2,
  forced: 1.5,
  roadIgnoresGround: false,
  factorsAdd: false,
});

export const REST = rule("bx.rest", { daysOfTravel: 6, penalty: 1, followsForcing: true });

export const LOST = rule("bx.lost", {
  clear: 1,
  barren: 2,
  hills: 2,
  mountains: 2,
  forest: 2,
  desert: 3,
  jungle: 3,
  swamp: 3,
  sides: 6,
  veers: "60°",
  trustsGuide: true,
  trustsPaths: true,
});

export const ENCOUNTER = rule("bx.encounter", {
  sides: 6,
  when: "end",
  settled: 1,
  clear: 1,
  barren: 2,
  desert: 2,
  forest: 2,
  hills: 2,
  jungle: 3,
  mountains: 3,
  swamp: 3,
});

export const DISTANCE = rule("bx.distance", { usual: "4d6×10", surprised: "d4×10", isShortWhenBoth: true });

export const FOOD = rule("bx.food", {
  sides: 6,
  findsUpTo: 1,
  feeds: "d6",
  huntsUpTo: 1,
  huntFeeds: "d6",
  huntIsRest: false,
});

/** By the number fleeing: the most pursuers that count as few and as some, and the chances against few, some and many. */
export const EVASION_TABLE = [
  { upTo: 4, fewUpTo: 1, someUpTo: 3, few: 50, some: 70, many: 90 },
  { upTo: 12, fewUpTo: 3, someUpTo: 8, few: 35, some: 50, many: 70 },
  { upTo: 24, fewUpTo: 6, someUpTo: 16, few: 25, some: 35, many: 50 },
  { fewUpTo: 10, someUpTo: 30, few: 10, some: 25, many: 35 },
].map((row, place) => rule(`bx.evasion${place + 1}`, row as Numbers & typeof row));

export const EVASION = rule("bx.evasion", { die: "d100", speed: 25, least: 5, caught: 50, caughtBySlower: 0 });
