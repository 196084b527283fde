import { CREATURE_LISTS } from "../../../src/content/wilds/creatures.ts";
import { hexAt } from "../../../src/engine/hex/grid.ts";
import { directionTo, distance, neighbour, turned } from "../../../src/engine/hex/hex.ts";
import { landOf, mapTruly, setBits, setGround, setKey, setSide } from "../../../src/engine/hex/land.ts";
import { quickestRoute } from "../../../src/engine/hex/route.ts";
import type { Direction, Hex, Site } from "../../../src/engine/hex/schema.ts";
import { type CommonGround, commonGround, makeGround, parseGround } from "../../../src/engine/hex/terrain.ts";
import { FLAGS, hasRiverThrough } from "../../../src/engine/hex/ways.ts";
import { findBearings } from "../../../src/engine/parts/lost/bearings.ts";
import type { World } from "../../../src/engine/world/schema.ts";
import { gridOf, partyOf } from "../../../src/engine/world/world.ts";
import type { Chance } from "./chance.ts";

export const SIDE = 200;
const RIVERS = 40;
const TOWNS = 100;
const OTHER_KEYS = 300;
/** The party has been told of every hex this near the middle: about nine in ten. */
const KNOWN_WITHIN = 122;

/** From low ground to high, and within each from dry to wet. */
const GROUNDS: CommonGround[][] = [
  ["plains", "plains", "marsh", "swamp", "water"],
  ["desert", "scrub", "plains", "woods", "forest"],
  ["scrub", "plains", "plains", "woods", "forest"],
  ["rough", "low hills", "hills", "wooded hills", "jungle"],
  ["rough", "hills", "mountains", "mountains", "peaks"],
];

function bandOf<Each>(bands: Each[], share: number): Each {
  return bands[Math.max(0, Math.min(bands.length - 1, Math.floor(share * bands.length)))] as Each;
}

/** Rolling values, mostly from 0 to 1, with a little grain. */
function swell(chance: Chance): (column: number, row: number) => number {
  const waves = [13, 9, 6, 4, 3].map((length) => ({ length, angle: chance.next() * 7, phase: chance.next() * 7 }));
  return (column, row) =>
    waves.reduce(
      (sum, { length, angle, phase }) =>
        sum + Math.sin((column * Math.cos(angle) + row * Math.sin(angle)) / length + phase) / 6,
      0.45 + chance.next() / 10,
    );
}

function layGround(world: World, chance: Chance): Hex[] {
  const [height, wetness] = [swell(chance), swell(chance)];
  return Array.from({ length: SIDE ** 2 }, (_, place) => {
    const [column, row] = [1 + Math.floor(place / SIDE), 1 + (place % SIDE)];
    const hex = hexAt(gridOf(world), column, row);
    const ground = bandOf(bandOf(GROUNDS, height(column, row)), wetness(column, row));
    setGround(world, hex, makeGround(commonGround(ground)));
    return hex;
  });
}

function layRiver(world: World, source: Hex, chance: Chance): void {
  const heading = chance.pick<Direction>([0, 1, 2, 3, 4, 5]);
  for (let hex = source, length = 0; length < 50; length++) {
    const side = turned(heading, chance.pick([5, 0, 0, 1]));
    if (landOf(world).ground(neighbour(hex, side)) === 0) return;
    setSide(world, hex, "river", side, true);
    if (chance.next() < 0.3) setBits(world, hex, FLAGS.ford, true);
    hex = neighbour(hex, side);
  }
}

function isEasy(world: World, hex: Hex): boolean {
  const ground = landOf(world).ground(hex);
  const { wetness, relief } = parseGround(ground);
  return ground !== 0 && wetness === "dry" && relief !== "peaks" && relief !== "mountains";
}

function layRoad(world: World, start: Hex, goal: Hex, kind: "road" | "track"): void {
  const route = quickestRoute(start, goal, (from, side) => (isEasy(world, neighbour(from, side)) ? 1 : 9), 1);
  const hexes = [...(route?.steps.map(({ from }) => from) ?? []), goal];
  for (const [place, hex] of hexes.entries()) {
    const next = hexes[place + 1];
    const side = next && directionTo(hex, next);
    if (side !== undefined) setSide(world, hex, kind, side, true);
    if (hasRiverThrough(landOf(world).ways(hex))) setBits(world, hex, FLAGS.bridge, true);
  }
}

function writeKey(world: World, hex: Hex, site: Site, chance: Chance): void {
  const name =
    chance.pick(["Ash", "Black", "Cold", "Elder", "Hart", "Raven", "Stone", "Thorn", "Wolf"]) +
    chance.pick(["bury", "combe", "fell", "ham", "holt", "mere", "stead", "wick"]);
  const [creature, count] = chance.pick(CREATURE_LISTS.flatMap((list) => list.creatures));
  setKey(world, hex, {
    name,
    site,
    aloud: `The path bends, and ${name} comes into sight between two old boundary stones.`,
    secret: `Someone at ${name} is paid to report who passes, and which way they go.`,
    ...(site === "lair" && { dweller: { name: creature, count } }),
  });
}

/** Replaces the world's map, in place, and stands the party in the middle town. Gives the towns, that one first. */
export function layOutLand(world: World, chance: Chance): Hex[] {
  Object.assign(world, { land: {}, keys: {}, known: {} });
  const hexes = layGround(world, chance);
  for (let river = 0; river < RIVERS; river++) layRiver(world, chance.pick(hexes), chance);

  const middle = hexAt(gridOf(world), SIDE / 2, SIDE / 2);
  const nearestTo = (hex: Hex, among: Hex[]): Hex[] => among.toSorted((a, b) => distance(a, hex) - distance(b, hex));
  const easy = hexes.filter((hex) => isEasy(world, hex));
  for (let key = 0; key < OTHER_KEYS; key++) {
    writeKey(world, chance.pick(easy), chance.pick<Site>(["castle", "lair", "lair", "ruin", "landmark"]), chance);
  }
  const towns = nearestTo(middle, [...new Set(Array.from({ length: TOWNS }, () => chance.pick(easy)))]);
  for (const [place, town] of towns.entries()) {
    writeKey(world, town, place === 0 ? "city" : chance.pick<Site>(["village", "village", "town"]), chance);
    const [nearest, second] = nearestTo(town, towns.slice(0, place));
    if (nearest) layRoad(world, town, nearest, "road");
    if (second) layRoad(world, town, second, "track");
  }

  for (const hex of hexes) if (distance(hex, middle) <= KNOWN_WITHIN) mapTruly(world, hex, "told of");
  const party = partyOf(world);
  party.position = { region: null, hex: towns[0] ?? middle };
  party.believed = { ...party.position };
  party.journey.destination = null;
  findBearings(world);
  return towns;
}
