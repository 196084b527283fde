import type { ReactionTable } from "../../parts/encounters/rules";
import { type Numbers, rolledRule } from "../../rules/bands";
import { rule } from "../../rules/rule";

export type Ground = "Clear" | "Woods" | "River" | "Swamp" | "Mountains" | "Desert" | "City";

export const RATES = rule("odnd.rates", {
  "On foot": 3,
  "Wagon or cart": 4,
  "Draft horse": 5,
  "Heavy horse": 5,
  "Medium horse": 8,
  "Light horse": 10,
  Raft: 10,
  Boat: 15,
  "Merchant ship": 12,
  Galley: 20,
  Dragon: 24,
  Griffon: 30,
  Hippogriff: 40,
  Roc: 48,
  Pegasus: 48,
  Broom: 40,
  Carpet: 30,
  Efreet: 20,
  "Djinn or air elemental": 30,
});

/** Inches a turn, for a chase. Boats and fliers are reckoned at their hexes a day. */
export const SPEEDS = rule<Numbers>("odnd.speeds", {
  "On foot": 12,
  "Wagon or cart": 6,
  "Draft horse": 12,
  "Heavy horse": 12,
  "Medium horse": 18,
  "Light horse": 24,
});

export const MOVEMENT = rule("odnd.movement", {
  Clear: 1,
  Hills: 1,
  Woods: 2,
  Desert: 2,
  Mountains: 3,
  Swamp: 3,
  mountainTrack: 2,
  lowlandTrack: 1,
  riverCrossing: 3,
  byWater: 1,
  raftHexesInSwamp: 3,
  largeOver: 100,
  hugeOver: 1000,
  largeLoses: 1,
  hugeLoses: 2,
  heavyHorseMakesSix: false,
  fordsAreFree: false,
  bridgesAreFree: true,
  riverAddsToGround: false,
  fliersIgnoreGround: true,
  leastHexes: 1,
});

export const REST = rule("odnd.rest", { daysOfTravel: 6, halfDaysAHex: 1, diceAfterChase: 2 });

export const LOST = rule("odnd.lost", {
  Clear: 0,
  Woods: 2,
  River: 1,
  Swamp: 3,
  Mountains: 2,
  Desert: 3,
  City: 0,
  clearIsOne: false,
  roadsAreSafe: true,
  turns: 1,
  sides: 6,
  veers: "in any direction",
});

export const ENCOUNTER = rule("odnd.encounter", {
  Clear: 6,
  Woods: 5,
  River: 5,
  Swamp: 4,
  Mountains: 4,
  Desert: 5,
  City: 6,
  sides: 6,
  hasMidday: true,
  hasMiddayOnLand: false,
});

export const COLUMNS = rule("odnd.columns", { townsAreCities: true, riversCount: true });

export const DISTANCE = rule("odnd.distance", { usual: "4d6×10", surprised: "d3×10", isShortWhenBoth: true });

export const REACTIONS: ReactionTable = {
  dice: "2d6",
  rule: "odnd.reaction",
  reactions: [
    { from: 2, to: 5, text: "Negative", mood: "hostile" },
    { from: 6, to: 8, text: "Uncertain", mood: "unsure" },
    { from: 9, to: 12, text: "Positive", mood: "friendly" },
  ],
};

export const REACTION = rolledRule(REACTIONS.rule, REACTIONS.dice, REACTIONS.reactions);

/** By the party's size, then by the monsters' number as a share of the most that could appear. */
export const EVASION_TABLE = [
  { upTo: 3, few: 50, some: 70, many: 90 },
  { upTo: 9, few: 30, some: 50, many: 70 },
  { upTo: 24, few: 15, some: 30, many: 50 },
  { few: 5, some: 20, many: 35 },
].map((row, place) => rule(`odnd.evasion${place + 1}`, row as Numbers & typeof row));

export const EVASION = rule("odnd.evasion", {
  die: "d100",
  fewUpTo: 25,
  someUpTo: 60,
  surpriseMultiplies: 2,
  woods: 25,
  speed: 25,
  surprisedInWoods: 10,
  needsDoubleSpeed: false,
});

export const PURSUIT = rule("odnd.pursuit", { caught: 50, caughtInCover: 25, sides: 6, goesOnUpTo: 3 });

/** The die's highest face always ends a chase, which could otherwise run for ever. */
export function chaseFaces({ sides, goesOnUpTo }: typeof PURSUIT.figures): number {
  return Math.min(goesOnUpTo, sides - 1);
}

export const CASTLES = rule("odnd.castles", {
  sides: 6,
  inTheHex: 3,
  oneAway: 2,
  twoAway: 1,
  stanceSides: 6,
  hostileUpTo: 3,
  guards: "3d6×10",
  onlyAtDusk: false,
  keepsHolder: true,
});

export const TOLLS = rule("odnd.tolls", { fighter: "d6×100", "magic-user": "d4×1000", tithe: 10 });

/** By the holder's calling, then by who may serve it. */
export const RETINUES = rule<Numbers>("odnd.retinues", {
  "fighter’s magic-user": 25,
  "fighter’s cleric": 50,
  "magic-user’s fighter": 25,
  "magic-user’s apprentice": 50,
  "cleric’s assistant": 50,
});

export const RETINUE_DICE = rule<Record<string, string>>("odnd.retinueDice", {
  "fighter’s magic-user": "d4+4",
  "fighter’s cleric": "d4+2",
  "magic-user’s fighter": "d4+4",
  "magic-user’s apprentice": "d4+3",
  "cleric’s assistant": "d4+3",
  assistants: "d6",
});
