import { rule } from "../../rules/rule";

export const WATCHES = rule("expedition.watches", { aDay: 3, forTravel: 2 });

export const MODES = rule("expedition.modes", {});

export const CROSSING = rule("expedition.crossing", {
  small: 2,
  medium: 4,
  large: 8,
  trailblazingMultiplies: 2,
  roadDivides: 2,
});

export const LOST = rule("expedition.lost", { lostUpTo: 3 });

export const ENCOUNTER = rule("expedition.encounter", { none: 8, trail: 6, road: 4 });

export const DISTANCE = rule("expedition.distance", { usual: "4d6×10", surprised: "d6" });

export const COUNTDOWN = rule("expedition.countdown", { warningDays: 3 });
