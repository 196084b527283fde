import { line } from "../../hex/geometry";
import { distance, hexId, within } from "../../hex/hex";
import { landOf } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import { isHilly, isMountainous, parseGround, type Terrain } from "../../hex/terrain";
import { terrainHere } from "../../parts/bushcraft/country";
import { positionsOf } from "../../parts/lost/bearings";
import { HOUR } from "../../parts/weather/sky";
import { sightLost } from "../../parts/weather/weather";
import type { Working } from "../../rules/working";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { HEIGHTS, SIXTHS_OF_SIGHT } from "./rules";
import { masteryOf } from "./travel";

type Height = (typeof HEIGHTS)[keyof typeof HEIGHTS];

export function heightOf(terrain: Terrain): Height {
  if (terrain.relief === "peaks") return HEIGHTS.peaks;
  return isMountainous(terrain) ? HEIGHTS.mountains : isHilly(terrain) ? HEIGHTS.hills : HEIGHTS.flat;
}

/** Minutes still to climb to this hex's summit. */
export function ascentLeft(world: World): number {
  const { summit, climbed } = masteryOf(world);
  return Math.max(
    0,
    heightOf(terrainHere(world)).ascent * HOUR - (summit === hexId(positionsOf(world).at) ? climbed : 0),
  );
}

export function isOnSummit(world: World): boolean {
  return heightOf(terrainHere(world)).ascent > 0 && ascentLeft(world) === 0;
}

export function stepsLost(world: World): Working {
  return sightLost(world, partyOf(world).minutes, masteryOf(world).isUpATree ? null : terrainHere(world));
}

/** How many hexes off the party can see ground of this height. */
export function rangeFinder(world: World): (target: Height) => number {
  const own = heightOf(terrainHere(world)).sight[Number(isOnSummit(world))] ?? 1;
  const sixths = SIXTHS_OF_SIGHT[stepsLost(world).value] ?? 0;
  return (target) => Math.floor((Math.max(own, target.sight[1]) * sixths) / 6);
}

/** Every hex on the map that the party can see from where it truly is, but for its own. */
export function hexesInSight(world: World): Hex[] {
  const { at } = positionsOf(world);
  const land = landOf(world);
  const rangeOf = rangeFinder(world);
  const eye = heightOf(terrainHere(world)).feet[Number(isOnSummit(world))] ?? 0;
  const heights = new Map<number, Height>();
  const heightAt = (hex: Hex): Height => {
    const ground = land.ground(hex);
    if (!heights.has(ground)) heights.set(ground, heightOf(parseGround(ground)));
    return heights.get(ground) as Height;
  };
  return within(at, rangeOf(HEIGHTS.peaks)).filter((hex) => {
    const [away, height] = [distance(at, hex), heightAt(hex)];
    if (away === 0 || away > rangeOf(height) || land.ground(hex) === 0) return false;
    const isClear = (between: Hex, place: number): boolean =>
      heightAt(between).feet[1] <= eye + ((height.feet[1] - eye) * (place + 1)) / away;
    // A line along an edge is clear if the hexes on either side of it are.
    return [1, -1].some((side) => line(at, hex, side).slice(1, -1).every(isClear));
  });
}
