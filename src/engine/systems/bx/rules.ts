import { rule } from "../../rules/rule";

export type Ground = "clear" | "barren" | "desert" | "forest" | "hills" | "jungle" | "mountains" | "swamp";

/** What each ground leaves of a day's miles. */
export const GOING: Record<Ground, [number, number]> = {
  clear: [1, 1],
  barren: [2, 3],
  desert: [2, 3],
  forest: [2, 3],
  hills: [2, 3],
  jungle: [1, 2],
  mountains: [1, 2],
  swamp: [1, 2],
};

export const MOVEMENT = rule("bx.movement", { feetAMile: 5, road: 1.5, flying: 2, forced: 1.5 });

export const REST = rule("bx.rest", { daysOfTravel: 6 });

export const LOST = rule("bx.lost", {
  clear: 1,
  barren: 2,
  hills: 2,
  mountains: 2,
  forest: 2,
  desert: 3,
  jungle: 3,
  swamp: 3,
});

export const ENCOUNTER = rule("bx.encounter", {
  clear: 1,
  barren: 2,
  desert: 2,
  forest: 2,
  hills: 2,
  jungle: 3,
  mountains: 3,
  swamp: 3,
});

export const DISTANCE = rule("bx.distance", { usual: "4d6×10", surprised: "d4×10" });

export const FOOD = rule("bx.food", { findsUpTo: 1, feeds: "d6" });

/** By the number fleeing: the most pursuers that count as few and as some, and the chances against few, some and many. */
export const EVASION_TABLE: { upTo: number; few: number; some: number; chances: [number, number, number] }[] = [
  { upTo: 4, few: 1, some: 3, chances: [50, 70, 90] },
  { upTo: 12, few: 3, some: 8, chances: [35, 50, 70] },
  { upTo: 24, few: 6, some: 16, chances: [25, 35, 50] },
  { upTo: Infinity, few: 10, some: 30, chances: [10, 25, 35] },
];

export const EVASION = rule("bx.evasion", { speed: 25, least: 5, caught: 50 });
