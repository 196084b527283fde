import type { Direction } from "./schema";

// A hex's roads and rivers are one number. Each kind has a bit for each side, and the rest are flags.

/** A road, track or river leaves by a side. An edge river runs along it. */
export const SIDED = { road: 0, track: 6, river: 12, edgeRiver: 18 } as const;

/**
 * `river` marks a river in the hex whose course isn't known. The last two are used only on a party's own map, where
 * `pictured` is a hex of the picture that it has been shown before the hex has any ground.
 */
export const FLAGS = { river: 1 << 24, ford: 1 << 25, bridge: 1 << 26, trodden: 1 << 27, pictured: 1 << 28 } as const;

export type WayKind = keyof typeof SIDED;

export function sideBit(kind: WayKind, side: Direction): number {
  return 1 << (SIDED[kind] + side);
}

export function hasSide(ways: number, kind: WayKind, side: Direction): boolean {
  return (ways & sideBit(kind, side)) !== 0;
}

export function hasAny(ways: number, kind: WayKind): boolean {
  return ((ways >> SIDED[kind]) & 63) !== 0;
}

export function hasFlag(ways: number, flag: keyof typeof FLAGS): boolean {
  return (ways & FLAGS[flag]) !== 0;
}

export function hasRiverThrough(ways: number): boolean {
  return hasAny(ways, "river") || hasFlag(ways, "river");
}

export function hasAnyRiver(ways: number): boolean {
  return hasRiverThrough(ways) || hasAny(ways, "edgeRiver");
}
