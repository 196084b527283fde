import { rule } from "../../rules/rule";

export const SIGHT = rule("mastery.sight", {
  treeHours: 1,
  eyeFeet: 6,
  flatSight: 1,
  seesPeaksAfar: true,
  groundHides: true,
  // What is left of sight after each step lost, in sixths.
  sixths1: 4,
  sixths2: 2,
  sixths3: 1,
  roundsUp: false,
});

/** Feet above the plain and hexes of sight, on the slopes and at the top, and the hours to climb from one to the other. */
export const HEIGHTS = {
  hills: rule("mastery.height hills", { slopeFeet: 50, topFeet: 150, slopeSight: 2, topSight: 3, ascent: 1 }),
  mountains: rule("mastery.height mountains", { slopeFeet: 525, topFeet: 1000, slopeSight: 5, topSight: 7, ascent: 4 }),
  peaks: rule("mastery.height peaks", { slopeFeet: 4000, topFeet: 5750, slopeSight: 12, topSight: 15, ascent: 12 }),
};

/** By the sixths of it that are left. */
export const SIGHT_NAMES: string[] = ["none", "a sixth", "a third", "half", "two thirds", "five sixths", "full"];

/** The hours from sunrise that a day's march may be set to, unless it ends at dusk. */
export const MARCHES: string[] = ["dusk", "4", "6", "8", "10", "12", "13", "14", "16"];

export const TIME = rule("mastery.time", {
  path: 2,
  leastByPath: 4,
  rainHoursForMud: 6,
  snowHoursForDrifts: 4,
  mudSlowsPaths: true,
  mudComesFirst: false,
  marchesFor: "dusk",
  entersHalfway: false,
});
export const FORCED = rule("mastery.forced", {
  saves: 1,
  firstHours: 8,
  leastHours: 2,
  soonerBy: 1,
  turnsSurpriseUpTo: 1,
});
export const LOST = rule("mastery.lost", {
  poorSightFrom: 2,
  compassHours: 1,
  bearingsHours: 4,
  sides: 6,
  veerFaces: 1,
  circlesPercent: 50,
  rollsOnPaths: false,
  needsLikeGround: true,
  northTells: "lost",
});
export const CHECKS = rule("mastery.checks", {
  hoursApart: 8,
  laterEachDay: 2,
  upTo: 2,
  sides: 6,
  coldCampSides: 12,
  firstHour: 0,
  lairUpTo: 2,
  lairSides: 0,
});
export const NIGHT = rule("mastery.night", { list: "d6+2", stalkers: "d4+2", sides: 6, baitUpTo: 3, baitRations: 1 });
export const DISTANCE = rule("mastery.distance", { dice: 2, yardsAPip: 10 });
export const FORDING = rule("mastery.fording", {
  sides: 6,
  slipsUpTo: 2,
  shallows: 2,
  shallowsHours: 2,
  mud: 1,
  rain: 1,
  fordIsShallows: true,
});
export const CLIMBING = rule("mastery.climbing", {
  obstacleSides: 6,
  obstacleUpTo: 2,
  feetAPip: 20,
  hours: 2,
  sides: 6,
  base: 5,
  free: 3,
  ropeHolds: 10,
  pick: 1,
  weather: 1,
  snow: 1,
  armour: 1,
  feetADie: 10,
  fallSides: 6,
  hasPitonsBetween: true,
  allRollRoped: false,
  pitches: 3,
  fallEndsClimb: true,
});

/** The first row of every list. */
export const INCIDENT: string = "Wilderness incident";
