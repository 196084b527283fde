import { rule } from "../../rules/rule";

export const SIGHT = rule("mastery.sight", { treeHours: 1 });

/** Feet above the plain and hexes of sight, on the slopes and at the top, and the hours to climb from one to the other. */
export const HEIGHTS = {
  flat: { feet: [6, 0], sight: [1, 1], ascent: 0 },
  hills: { feet: [50, 150], sight: [2, 3], ascent: 1 },
  mountains: { feet: [525, 1000], sight: [5, 7], ascent: 4 },
  peaks: { feet: [4000, 5750], sight: [12, 15], ascent: 12 },
} as const;

/** What is left of sight after each step lost, in sixths. */
export const SIXTHS_OF_SIGHT: readonly number[] = [6, 4, 2, 1, 0];

export const TIME = rule("mastery.time", { path: 2, leastByPath: 4, rainHoursForMud: 6, snowHoursForDrifts: 4 });
export const FORCED = rule("mastery.forced", { saves: 1, firstHours: 8, leastHours: 2 });
export const LOST = rule("mastery.lost", { poorSightFrom: 2, compassHours: 1, bearingsHours: 4 });
export const CHECKS = rule("mastery.checks", { hoursApart: 8, laterEachDay: 2, upTo: 2, sides: 6, coldCampSides: 12 });
export const NIGHT = rule("mastery.night", { list: "d6+2", stalkers: "d4+2", baitUpTo: 3 });
export const DISTANCE = rule("mastery.distance", { yardsAPip: 10 });
export const FORDING = rule("mastery.fording", { slipsUpTo: 2, shallows: 2, shallowsHours: 2 });
export const CLIMBING = rule("mastery.climbing", {
  obstacleUpTo: 2,
  feetAPip: 20,
  hours: 2,
  base: 5,
  free: 3,
  ropeHolds: 10,
});

/** The first row of every list. */
export const INCIDENT: string = "Wilderness incident";
