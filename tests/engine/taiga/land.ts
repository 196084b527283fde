import { loadRulebook } from "../../../src/content/registry.ts";
import { findsAt } from "../../../src/engine/parts/finds/finds.ts";
import { assign as assignTable } from "../../../src/engine/tables/edit.ts";
import { land, START } from "../hexes/land.ts";
import { Table } from "../table.ts";

export const RULEBOOK = await loadRulebook("taiga");

export const GROUNDS = ["forest", "low hills", "hills", "mountains", "peaks"];

/** A face of the flat table for each result. */
export const FLAT = {
  sign: 1,
  trail: 7,
  bog: 12,
  dungeon: 18,
  encampment: 19,
  pond: 20,
  footpath: 26,
  forage: 28,
  water: 38,
  friend: 41,
  game: 43,
  grazer: 46,
  hazard: 56,
  monster: 58,
  next: 59,
  orientation: 67,
  predator: 75,
  sacred: 80,
  tools: 81,
  waterway: 85,
  wildfire: 100,
};

/** The happenstance waits for dusk, and the party keeps its way. */
const USUAL = { "course.when": 6, "course2.when": 6, "course.lost": 6, "course2.lost": 6, "happenstance.lost": 6 };

export const person = (name, traits) => ({
  id: name,
  kind: "person",
  name,
  count: 1,
  fodder: 0,
  traits,
  hitPoints: { now: 8, most: 12 },
});

export const inMonth = (month) => (world) => {
  world.campaign.calendar = { ...world.campaign.calendar, daysBeforeStart: (month - 1) * 31 };
};

export const assign =
  (table, kind, subject, job = "happenstance") =>
  (world) => {
    world.tables[table.id] = table;
    assignTable(world, { kind, subject, when: "any", job }, table.id);
  };

/** Each action is asked for, so that a script can stop between them. */
export function taiga({ steers = true, ...options } = {}) {
  const world = land("taiga", { ground: "forest", ...options });
  world.parties.party.journey.steers = steers;
  return new Table(world, RULEBOOK, USUAL);
}

/** A script for a day of rest with this happenstance. Its own rolls are named without their prefix. */
export const resting = (face, rolls = {}) => ({ course: "rest", ...happening(face, rolls) });

export const happening = (happenstance, rolls = {}) => ({
  happenstance,
  ...Object.fromEntries(Object.entries(rolls).map(([part, face]) => [`happenstance.${part}`, face])),
});

export const finds = ({ leg }, at = START) => findsAt(leg.world, at);

export const chanceOf = ({ leg }, what) =>
  RULEBOOK.system.searches(leg, leg.party.position.hex).find((search) => search.what === what).chance.value;
