import { rule } from "../../rules/rule";

export const RELIEFS = ["flat", "low hills", "middle hills", "low mountains", "high mountains"] as const;

export type Relief = (typeof RELIEFS)[number];

export const RESULTS = [
  "animal sign",
  "animal trail",
  "bog",
  "dungeon",
  "encampment",
  "fishing pond",
  "footpath",
  "forage",
  "fresh water",
  "friend",
  "game",
  "grazer",
  "hazard",
  "monster",
  "next hex",
  "orientation",
  "predator",
  "sacred place",
  "shelter",
  "tool use",
  "waterway",
  "wildfire",
] as const;

export type Result = (typeof RESULTS)[number];

export const SKILLS = {
  isForager: "Forager",
  isHunter: "Hunter",
  isFisher: "Fisher",
  isTracker: "Tracker",
  isPathfinder: "Pathfinder",
} as const;

export type Skill = keyof typeof SKILLS;

export const PARTY_SKILLS = rule("taiga.skills", {});

export const HAPPENSTANCE = rule("taiga.happenstance", { sides: 6, firstUpTo: 2, secondUpTo: 3, resultsToExplore: 10 });

export const CROSSING = rule("taiga.crossing", {
  flat: 2,
  "low hills": 3,
  "middle hills": 4,
  "low mountains": 6,
  "high mountains": 8,
  byPath: 2,
});

export const ORIENTATION = rule("taiga.orientation", { sides: 6, veerFaces: 1 });

export const SEARCH = rule("taiga.search", {
  base: 0,
  sign: 6,
  trail: 10,
  poolOrientation: 6,
  poolWaterway: 18,
  freshWater: 18,
  adventurer: 20,
  tools: 10,
  waterway: 10,
  pathfinder: 10,
  signHelps: "game, grazer, predator",
  searchesAgain: "passing",
});

/** Which finds help which searches. `from` is a find's kind or, if it has none, its result. */
export const BONUSES: {
  from: string;
  figure: Exclude<keyof typeof SEARCH.figures, "signHelps" | "searchesAgain">;
  /** Left out where a dial says which. */
  helps?: Result[];
  needs?: Skill;
  /** Our own bonuses don't add up. */
  isOnce?: boolean;
}[] = [
  { from: "animal sign", figure: "sign", needs: "isHunter" },
  {
    from: "followed trail",
    figure: "trail",
    helps: ["fishing pond", "friend", "game", "grazer", "next hex", "orientation", "predator", "waterway"],
  },
  { from: "pool or lake", figure: "poolOrientation", helps: ["orientation"] },
  { from: "pool or lake", figure: "poolWaterway", helps: ["waterway"] },
  { from: "fresh water", figure: "freshWater", helps: ["waterway"] },
  { from: "lone adventurer", figure: "adventurer", helps: ["next hex"] },
  { from: "tool use", figure: "tools", helps: ["encampment", "footpath", "friend"], isOnce: true },
  { from: "waterway", figure: "waterway", helps: ["fishing pond", "orientation"], isOnce: true },
];

export const ANIMALS = rule("taiga.animals", { sides: 6, trailFaces: 3 });

export const BOG = rule("taiga.bog", { actionsLost: 1, costsAtDusk: true });

export const DUNGEON = rule("taiga.dungeon", {});

export const HINTERLAND = rule("taiga.hinterland", {
  firstMonth: 7,
  lastMonth: 8,
  inUse: 50,
  hunters: "2d6+3",
  pathEnds: 50,
});

export const POND = rule("taiga.pond", {
  largePondUpTo: 4,
  poolUpTo: 7,
  smallLakeUpTo: 9,
  largeLakeUpTo: 10,
  largePond: "2d10",
  pool: "3d4×10",
  smallLake: "d3",
  largeLake: "d6+1",
  days: 30,
  landed: "d4",
});

export const FORAGE = rule("taiga.forage", {
  firstMonth: 5,
  lastMonth: 9,
  isAllYear: false,
  days: "d3",
  rations: 1,
  foragerTimes: 3,
});

export const PACKS = rule("taiga.packs", { days: 10, poundsARation: 2, firstThawMonth: 4, lastThawMonth: 6 });

export const FRIEND = rule("taiga.friend", { labourers: 50, howMany: "d3", hasPathfinding: 25 });

export const HUNT = rule("taiga.hunt", {
  game: "d4+1",
  sides: 20,
  lightUpTo: 13,
  range: "2d12+23",
  initiative: 50,
  woundedFound: 10,
  lightMeat: "d4×10",
  heavyMeat: "2d6×10",
});

export const HAZARD = rule("taiga.hazard", {
  halfDays: "d2",
  daysRound: 2,
  sides: 20,
  dexterity: 11,
  makesHeadway: false,
});

export const MONSTERS = rule("taiga.monsters", { distance: "2d6×10", surprised: "d4×10" });

export const HAVENS = rule("taiga.havens", { sacredHeals: 2, shelterHeals: 1 });

export const WILDFIRE = rule("taiga.wildfire", { firstMonth: 5, lastMonth: 9, damage: "d6" });
