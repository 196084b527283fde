import { workedOutOnce } from "../workedOutOnce";
import { neighbour } from "./hex";
import type { MapReader } from "./land";
import type { Direction, Hex } from "./schema";
import { parseGround, type Terrain } from "./terrain";
import { hasAny, hasAnyRiver, hasFlag, hasRiverThrough, hasSide } from "./ways";

/** One step into a neighbouring hex, with all that bears on its cost. */
export interface Stride {
  terrain: Terrain;
  by: "road" | "track" | null;
  /** The hex has a river in it or along it, and the step keeps to that river. */
  hasRiver: boolean;
  followsRiver: boolean;
  crossing: "none" | "open water" | "ford" | "bridge";
}

const CROSSINGS: Stride["crossing"][] = ["none", "open water", "ford", "bridge"];

/** A stride as a number, so that a route can price each kind once. 0 leads into a blank hex. */
export function strideCode(map: MapReader, from: Hex, direction: Direction): number {
  const here = map.ways(from);
  const to = neighbour(from, direction);
  const ground = map.ground(to);
  if (ground === 0) return 0;
  const there = map.ways(to);
  const followsRiver = hasSide(here, "river", direction);
  const crossesEdge = hasSide(here, "edgeRiver", direction);
  const keepsToBank = !crossesEdge && hasAny(here, "edgeRiver") && hasAny(there, "edgeRiver");
  const atCrossing = crossesEdge ? here | there : there;
  // A river through a hex is crossed on coming into that hex, unless the party came along it.
  const crosses = crossesEdge || (hasRiverThrough(there) && !followsRiver);
  const crossing = !crosses ? 0 : hasFlag(atCrossing, "bridge") ? 3 : hasFlag(atCrossing, "ford") ? 2 : 1;
  const by = hasSide(here, "road", direction) ? 1 : hasSide(here, "track", direction) ? 2 : 0;
  const hasRiver = hasAnyRiver(there);
  return (ground << 6) | (crossing << 4) | (by << 2) | (Number(followsRiver || keepsToBank) << 1) | Number(hasRiver);
}

export const parseStride: (code: number) => Readonly<Stride> = workedOutOnce((code) => ({
  terrain: parseGround(code >> 6),
  crossing: CROSSINGS[(code >> 4) & 3] ?? "none",
  by: ([null, "road", "track"] as const)[(code >> 2) & 3] ?? null,
  followsRiver: (code & 2) !== 0,
  hasRiver: (code & 1) !== 0,
}));

export function strideFrom(map: MapReader, from: Hex, direction: Direction): Stride | null {
  const code = strideCode(map, from, direction);
  return code === 0 ? null : parseStride(code);
}

/** Going across open country, for a pace where no direction has been chosen. */
export function strideOver(terrain: Terrain): Stride {
  return { terrain, by: null, hasRiver: false, followsRiver: false, crossing: "none" };
}
