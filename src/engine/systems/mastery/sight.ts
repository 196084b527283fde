import { line } from "../../hex/geometry";
import { DIRECTIONS, distance, hexId, neighbour, within } from "../../hex/hex";
import { landOf } from "../../hex/land";
import type { Direction, Hex } from "../../hex/schema";
import { isHilly, isMountainous, parseGround, type Terrain } from "../../hex/terrain";
import { terrainHere } from "../../parts/bushcraft/country";
import { positionsOf } from "../../parts/lost/bearings";
import { HOUR } from "../../parts/weather/sky";
import { sightLost } from "../../parts/weather/weather";
import { figuresOf } from "../../rules/rule";
import type { Working } from "../../rules/working";
import { type WhileUnchanged, whileUnchanged } from "../../workedOutOnce";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { HEIGHTS, SIGHT } from "./rules";
import { masteryOf } from "./travel";

type Height = typeof HEIGHTS.hills.figures;

export function heightsOf({ campaign: { houseRules } }: World): Record<keyof typeof HEIGHTS | "flat", Height> {
  const { eyeFeet, flatSight } = figuresOf(SIGHT, houseRules);
  return {
    flat: { slopeFeet: eyeFeet, topFeet: 0, slopeSight: flatSight, topSight: flatSight, ascent: 0 },
    hills: figuresOf(HEIGHTS.hills, houseRules),
    mountains: figuresOf(HEIGHTS.mountains, houseRules),
    peaks: figuresOf(HEIGHTS.peaks, houseRules),
  };
}

export function heightOf(world: World, terrain: Terrain = terrainHere(world)): Height {
  const { flat, hills, mountains, peaks } = heightsOf(world);
  if (terrain.relief === "peaks") return peaks;
  return isMountainous(terrain) ? mountains : isHilly(terrain) ? hills : flat;
}

/** The sides on which the next hex is not on the map yet. */
export function blanksAround(world: World): Direction[] {
  return DIRECTIONS.filter((side) => landOf(world).ground(neighbour(positionsOf(world).at, side)) === 0);
}

/** Minutes still to climb to this hex's summit. */
export function ascentLeft(world: World): number {
  const { summit, climbed } = masteryOf(world);
  return Math.max(0, heightOf(world).ascent * HOUR - (summit === hexId(positionsOf(world).at) ? climbed : 0));
}

export function isOnSummit(world: World): boolean {
  return heightOf(world).ascent > 0 && ascentLeft(world) === 0;
}

export function stepsLost(world: World): Working {
  return sightLost(world, partyOf(world).minutes, masteryOf(world).isUpATree ? null : terrainHere(world));
}

export function sixthsOfSight(world: World, steps: number): number {
  const { sixths1, sixths2, sixths3 } = figuresOf(SIGHT, world.campaign.houseRules);
  return [6, sixths1, sixths2, sixths3][steps] ?? 0;
}

/** How many hexes off the party can see ground of this height. */
export function rangeFinder(world: World): (target: Height) => number {
  const own = heightOf(world)[isOnSummit(world) ? "topSight" : "slopeSight"];
  const { seesPeaksAfar, roundsUp } = figuresOf(SIGHT, world.campaign.houseRules);
  const sixths = sixthsOfSight(world, stepsLost(world).value);
  const round = roundsUp ? Math.ceil : Math.floor;
  return (target) => round((Math.max(own, seesPeaksAfar ? target.topSight : 0) * sixths) / 6);
}

const views: WhileUnchanged<Hex[]> = whileUnchanged();

/** Every hex on the map that the party can see from where it truly is, but for its own. */
export function hexesInSight(world: World): readonly Hex[] {
  const name = `${hexId(positionsOf(world).at)}/${isOnSummit(world)}/${stepsLost(world).value}`;
  return views([world.land, world.campaign.houseRules], name, () => lookAround(world));
}

function lookAround(world: World): Hex[] {
  const { at } = positionsOf(world);
  const land = landOf(world);
  const rangeOf = rangeFinder(world);
  const eye = heightOf(world)[isOnSummit(world) ? "topFeet" : "slopeFeet"];
  const { groundHides } = figuresOf(SIGHT, world.campaign.houseRules);
  const heights = new Map<number, Height>();
  const heightAt = (hex: Hex): Height => {
    const ground = land.ground(hex);
    if (!heights.has(ground)) heights.set(ground, heightOf(world, parseGround(ground)));
    return heights.get(ground) as Height;
  };
  return within(at, Math.max(...Object.values(heightsOf(world)).map(rangeOf))).filter((hex) => {
    const [away, height] = [distance(at, hex), heightAt(hex)];
    if (away === 0 || away > rangeOf(height) || land.ground(hex) === 0) return false;
    const isClear = (between: Hex, place: number): boolean =>
      heightAt(between).topFeet <= eye + ((height.topFeet - eye) * (place + 1)) / away;
    // A line along an edge is clear if the hexes on either side of it are.
    return away === 1 || !groundHides || [1, -1].some((side) => line(at, hex, side).slice(1, -1).every(isClear));
  });
}
