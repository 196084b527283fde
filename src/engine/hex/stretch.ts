import { DIRECTIONS, neighbour, packed } from "./hex";
import type { MapReader } from "./land";
import type { Hex } from "./schema";
import { type Look, lookOf, parseGround } from "./terrain";

/** Blank ground that runs on for more hexes than this is taken to have no edge. */
const MOST_BLANKS: number = 10_000;

const looks: Map<number, Look> = new Map();

/** Undefined for a blank hex. Quick enough to ask of every hex of a map. */
export function lookOfGround(ground: number): Look | undefined {
  if (ground && !looks.has(ground)) looks.set(ground, lookOf(parseGround(ground)));
  return looks.get(ground);
}

/** The hex, and all that are joined to it by ground that looks the same. A blank that nothing encloses stands alone. */
export function stretchOf(map: MapReader, start: Hex): Hex[] {
  const look = lookOfGround(map.ground(start));
  const stretch = [start];
  const tried = new Set([packed(start)]);
  for (const hex of stretch) {
    if (!look && stretch.length > MOST_BLANKS) return [start];
    for (const side of DIRECTIONS) {
      const next = neighbour(hex, side);
      if (tried.has(packed(next))) continue;
      tried.add(packed(next));
      if (lookOfGround(map.ground(next)) === look) stretch.push(next);
    }
  }
  return stretch;
}
