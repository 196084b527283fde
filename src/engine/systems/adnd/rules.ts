import type { Outcome } from "../../day/prompt";
import type { ReactionTable } from "../../parts/encounters/rules";
import { type Rolled, rolledRule } from "../../rules/bands";
import { type Rule, rule } from "../../rules/rule";

export const PERIODS = ["morning", "noon", "evening", "night", "midnight", "pre-dawn"] as const;

export type Period = (typeof PERIODS)[number];
export type Ground = "plain" | "scrub" | "forest" | "rough" | "desert" | "hills" | "mountains" | "marsh";

export type GroundFigures = Record<Period, boolean> & {
  veers: string;
  /** Each d4 of distance loses 1 on this face or higher. */
  hidesFrom: number;
  evasion: number;
};

function ground(
  name: Ground,
  checks: readonly Period[],
  evasion: number,
  veers: string = "60°",
  hidesFrom: number = 5,
): Rule<GroundFigures> {
  const checked = Object.fromEntries(PERIODS.map((period) => [period, checks.includes(period)]));
  return rule(`adnd.${name}`, { ...(checked as Record<Period, boolean>), veers, hidesFrom, evasion });
}

export const GROUNDS: Record<Ground, Rule<GroundFigures>> = {
  plain: ground("plain", ["morning", "evening", "midnight"], -50),
  scrub: ground("scrub", ["morning", "evening", "night", "pre-dawn"], 10, "60°", 3),
  forest: ground("forest", PERIODS, 30, "any way", 1),
  rough: ground("rough", ["noon", "night", "pre-dawn"], 10),
  desert: ground("desert", ["morning", "night", "pre-dawn"], -50),
  hills: ground("hills", ["noon", "night", "pre-dawn"], 10),
  mountains: ground("mountains", ["morning", "night"], 30, "up to 120°"),
  marsh: ground("marsh", PERIODS, 10, "any way", 2),
};

export const GOINGS: string[] = ["normal", "rugged", "very rugged"];

/** By a hex's cover, relief or wetness, or the way over its river. Anything else is normal. */
export const GOING = rule<Record<string, string>>("adnd.going", {
  scrub: "normal",
  desert: "normal",
  woods: "normal",
  "low hills": "normal",
  forest: "rugged",
  hills: "rugged",
  rough: "rugged",
  jungle: "very rugged",
  mountains: "very rugged",
  marsh: "very rugged",
  snow: "rugged",
  "deep snow": "very rugged",
  river: "rugged",
  ford: "normal",
  bridge: "normal",
});

export const MOUNTS = [
  "Light load",
  "Average load",
  "Heavy load",
  "Light mount",
  "Medium mount",
  "Heavy or draft mount",
  "Cart",
  "Wagon",
] as const;

export type Mount = (typeof MOUNTS)[number];

function byMount(id: string, figures: number[]): Rule<Record<Mount, number>> {
  return rule(id, Object.fromEntries(MOUNTS.map((mount, place) => [mount, figures[place]])) as Record<Mount, number>);
}

/** Miles a day in each of `GOINGS`. With none, the way is barred. */
export const MILES = [
  byMount("adnd.normalMiles", [30, 20, 10, 60, 40, 30, 25, 25]),
  byMount("adnd.ruggedMiles", [20, 10, 5, 25, 20, 15, 15, 10]),
  byMount("adnd.veryRuggedMiles", [10, 5, 2, 5, 5, 5, 0, 0]),
] as const;

/** Inches a turn, for a chase. */
export const SPEEDS = byMount("adnd.speeds", [12, 9, 6, 24, 18, 15, 6, 6]);

export const MOVEMENT = rule("adnd.movement", {
  largeOver: 100,
  milesAHundred: 1,
  leastPercent: 50,
  roadImproves: 1,
  woodsBarWheels: true,
});

export const FORCING = rule("adnd.forcing", {
  limit: 100,
  hoursAMove: 10,
  levelsATenth: 1,
  beastsRisk: 1,
  lightUpTo: 30,
  hardUpTo: 60,
  lightHours: 1,
  hardHours: 2,
  utmostHours: 3,
  hoursALevel: 8,
  mayPushOn: true,
  beastsRollOnce: false,
  restIsOnTop: true,
  levelsReturnTogether: true,
});

export const LOST = rule("adnd.lost", {
  plain: 1,
  scrub: 3,
  forest: 7,
  rough: 3,
  desert: 4,
  hills: 2,
  mountains: 5,
  marsh: 6,
  sides: 10,
  trustsGuide: true,
  trustsMap: true,
  trustsPaths: true,
  trustsRivers: true,
  rollsAhead: true,
});

export const ENCOUNTER = rule("adnd.encounter", {
  dense: 20,
  sparse: 12,
  wilderness: 10,
  upTo: 1,
  allPeriodsOver: 100,
});

export const SURPRISE = rule("adnd.surprise", { sides: 6, surprisedUpTo: 2, whenBoth: "neither" });

export const DISTANCE = rule("adnd.distance", { dice: 6, yardsAnInch: 10, confrontsWithin: 1, bothTakeOff: "higher" });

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

export const REACTION = rolledRule(REACTIONS.rule, REACTIONS.dice, REACTIONS.reactions);

export const LIGHTS = rule("adnd.lights", { daylight: -30, twilight: -10, "bright moon": 0, starlight: 20, dark: 50 });

export const NUMBERS = rule("adnd.numbers", {
  smallUnder: 6,
  small: 10,
  largeFrom: 12,
  large: -20,
  hugeOver: 50,
  huge: -50,
  fewUnder: 12,
  few: -20,
  manyOver: 24,
  many: 10,
});

export const EVASION = rule("adnd.evasion", {
  die: "d100",
  moonDays: 4,
  base: 80,
  faster: 10,
  slower: -20,
  outnumbering: 80,
  even: 40,
  outnumbered: 20,
});

export const HOLDINGS = rule("adnd.holdings", { sides: 20, patrolsUpTo: 5, fortressesUpTo: 1, staysOnMap: true });

export const PATROLS = rule("adnd.patrols", {
  leader: "d3+5",
  lieutenant: "d2+3",
  serjeant: "d2+1",
  cleric: "d2+5",
  "magic-user": "d4+4",
  veterans: "d2+2",
  soldiers: "d12+12",
  hasCleric: 40,
});

function fortress(
  text: string,
  from: number,
  to: number,
  seen: string,
  tops: number[],
): Outcome & { seen: string; holders: Outcome[]; held: Rule<Rolled> } {
  const holders = ["Empty", "A monster’s", "Held by common folk", "A character’s"].map((holder, place) => ({
    from: (tops[place - 1] ?? 0) + 1,
    to: tops[place] ?? 100,
    text: holder,
  }));
  return { text, from, to, seen, holders, held: rolledRule(`adnd.held${text}`, "d100", holders) };
}

export const FORTRESSES = [
  fortress("Small", 1, 35, "a lone tower inside a ditch", [45, 60, 70]),
  fortress("Medium", 36, 80, "a keep with a curtain wall", [30, 50, 65]),
  fortress("Large", 81, 100, "a great fortress, wall within wall", [15, 40, 60]),
];

export const FORTRESS_SIZE = rolledRule("adnd.fortressSize", "d100", FORTRESSES);
