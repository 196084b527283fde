import type { ReactionTable } from "../../parts/encounters/rules";
import { rule } from "../../rules/rule";

export const PERIODS = ["morning", "noon", "evening", "night", "midnight", "pre-dawn"] as const;

export type Period = (typeof PERIODS)[number];
export type Ground = "plain" | "scrub" | "forest" | "rough" | "desert" | "hills" | "mountains" | "marsh";

export interface GroundFigures {
  checks: readonly Period[];
  veers: "60°" | "up to 120°" | "any way";
  /** Each d4 of distance loses 1 on this face or higher. */
  hidesFrom?: number;
  evasion: number;
}

export const GROUNDS: Record<Ground, GroundFigures> = {
  plain: { checks: ["morning", "evening", "midnight"], veers: "60°", evasion: -50 },
  scrub: { checks: ["morning", "evening", "night", "pre-dawn"], veers: "60°", hidesFrom: 3, evasion: 10 },
  forest: { checks: PERIODS, veers: "any way", hidesFrom: 1, evasion: 30 },
  rough: { checks: ["noon", "night", "pre-dawn"], veers: "60°", evasion: 10 },
  desert: { checks: ["morning", "night", "pre-dawn"], veers: "60°", evasion: -50 },
  hills: { checks: ["noon", "night", "pre-dawn"], veers: "60°", evasion: 10 },
  mountains: { checks: ["morning", "night"], veers: "up to 120°", evasion: 30 },
  marsh: { checks: PERIODS, veers: "any way", hidesFrom: 2, evasion: 10 },
};

export const GOINGS = ["normal", "rugged", "very rugged"] as const;

/** Miles a day in each going, and inches a turn for a chase. A cart or wagon has no miles in very rugged going. */
export const MOUNTS = {
  "Light load": { miles: [30, 20, 10], speed: 12 },
  "Average load": { miles: [20, 10, 5], speed: 9 },
  "Heavy load": { miles: [10, 5, 2], speed: 6 },
  "Light mount": { miles: [60, 25, 5], speed: 24 },
  "Medium mount": { miles: [40, 20, 5], speed: 18 },
  "Heavy or draft mount": { miles: [30, 15, 5], speed: 15 },
  Cart: { miles: [25, 15, 0], speed: 6 },
  Wagon: { miles: [25, 10, 0], speed: 6 },
} as const;

export const MOVEMENT = rule("adnd.movement", { largeOver: 100 });

export const FORCING = rule("adnd.forcing", { hoursALevel: 8 });

export const LOST = rule("adnd.lost", {
  plain: 1,
  scrub: 3,
  forest: 7,
  rough: 3,
  desert: 4,
  hills: 2,
  mountains: 5,
  marsh: 6,
});

export const ENCOUNTER = rule("adnd.encounter", { dense: 20, sparse: 12, wilderness: 10, allPeriodsOver: 100 });

export const SURPRISE = rule("adnd.surprise", { surprisedUpTo: 2 });

export const DISTANCE = rule("adnd.distance", { dice: 6, yardsAnInch: 10, confrontsWithin: 1 });

export const REACTIONS: ReactionTable = {
  dice: "d100",
  rule: "adnd.reaction",
  reactions: [
    { from: 1, to: 5, text: "Attacks", mood: "hostile" },
    { from: 6, to: 25, text: "Hostile", mood: "hostile" },
    { from: 26, to: 45, text: "Unsure, 55% negative", mood: "unsure" },
    { from: 46, to: 55, text: "Neutral", mood: "unsure" },
    { from: 56, to: 75, text: "Unsure, 55% positive", mood: "unsure" },
    { from: 76, to: 95, text: "Friendly", mood: "friendly" },
    { from: 96, to: 100, text: "Enthusiastic", mood: "friendly" },
  ],
};

export const REACTION = rule(REACTIONS.rule, {});

export const LIGHTS = { daylight: -30, twilight: -10, "bright moon": 0, starlight: 20, dark: 50 } as const;

export const EVASION = rule("adnd.evasion", {
  base: 80,
  faster: 10,
  slower: -20,
  outnumbering: 80,
  even: 40,
  outnumbered: 20,
});

export const HOLDINGS = rule("adnd.holdings", { patrolsUpTo: 5, fortressesUpTo: 1 });
