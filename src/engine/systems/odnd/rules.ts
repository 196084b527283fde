import type { ReactionTable } from "../../parts/encounters/rules";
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

export const MOVEMENT = rule("odnd.movement", {
  Clear: 1,
  Woods: 2,
  Desert: 2,
  Mountains: 3,
  Swamp: 3,
  mountainTrack: 2,
  lowlandTrack: 1,
  riverCrossing: 3,
  raftHexesInSwamp: 3,
  largeOver: 100,
  hugeOver: 1000,
  heavyHorseMakesSix: false,
  fordsAreFree: false,
});

export const REST = rule("odnd.rest", { daysOfTravel: 6 });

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
});

export const ENCOUNTER = rule("odnd.encounter", {
  Clear: 6,
  Woods: 5,
  River: 5,
  Swamp: 4,
  Mountains: 4,
  Desert: 5,
  City: 6,
});

export const DISTANCE = rule("odnd.distance", { usual: "4d6×10", surprised: "d3×10" });

export const REACTIONS: ReactionTable = {
  dice: "2d6",
  rule: "odnd.reaction",
  reactions: [
    { from: 2, to: 5, text: "Negative", mood: "hostile" },
    { from: 6, to: 8, text: "Uncertain", mood: "unsure" },
    { from: 9, to: 12, text: "Positive", mood: "friendly" },
  ],
};

export const REACTION = rule(REACTIONS.rule, {});

/** By the party's size, then by the monsters' number as a share of the most that could appear. */
export const EVASION_TABLE: { upTo: number; chances: [number, number, number] }[] = [
  { upTo: 3, chances: [50, 70, 90] },
  { upTo: 9, chances: [30, 50, 70] },
  { upTo: 24, chances: [15, 30, 50] },
  { upTo: Infinity, chances: [5, 20, 35] },
];

export const EVASION = rule("odnd.evasion", {
  fewUpTo: 25,
  someUpTo: 60,
  woods: 25,
  speed: 25,
  surprisedInWoods: 10,
  needsDoubleSpeed: false,
});

export const PURSUIT = rule("odnd.pursuit", { caught: 50, caughtInCover: 25, goesOnUpTo: 3 });

export const CASTLES = rule("odnd.castles", { inTheHex: 3, oneAway: 2, twoAway: 1, hostileUpTo: 3, guards: "3d6×10" });
