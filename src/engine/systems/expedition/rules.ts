import { rule } from "../../rules/rule";

export const WATCHES = rule("expedition.watches", { aDay: 3, forTravel: 2 });

export const MODES = rule("expedition.modes", {
  leavesTrail: true,
  exploresEachWatch: true,
  crossesEachWatch: false,
  pathsHavePoints: false,
});

export const CROSSING = rule("expedition.crossing", {
  small: 2,
  medium: 4,
  large: 8,
  trailblazingMultiplies: 2,
  roadDivides: 2,
  retraces: true,
  keepsProgress: false,
});

export const LOST = rule("expedition.lost", { sides: 6, lostUpTo: 3, watchesLost: 1 });

export const ENCOUNTER = rule("expedition.encounter", {
  none: 8,
  trail: 6,
  road: 4,
  upTo: 1,
  goesByLastWatch: false,
  checksAtRest: false,
});

export const DISTANCE = rule("expedition.distance", { usual: "4d6×10", surprised: "d6", isShortWhenBoth: true });

export const COUNTDOWN = rule("expedition.countdown", { warningDays: 3 });
