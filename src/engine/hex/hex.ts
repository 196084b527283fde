import type { Direction, Hex } from "./schema";

export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3, 4, 5];

const ACROSS: readonly number[] = [0, 1, 1, 0, -1, -1];
const DOWN: readonly number[] = [-1, -1, 0, 1, 1, 0];

export function neighbour({ q, r }: Hex, direction: Direction): Hex {
  return { q: q + (ACROSS[direction] ?? 0), r: r + (DOWN[direction] ?? 0) };
}

/** Clockwise by this many sixths of a circle, or anticlockwise if negative. */
export function turned(direction: Direction, sixths: number): Direction {
  return ((((direction + sixths) % 6) + 6) % 6) as Direction;
}

export function isSameHex(a: Hex | null | undefined, b: Hex | null | undefined): boolean {
  return a?.q === b?.q && a?.r === b?.r;
}

export function distance(a: Hex, b: Hex): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Undefined unless the two are neighbours. */
export function directionTo(from: Hex, to: Hex): Direction | undefined {
  return DIRECTIONS.find((direction) => isSameHex(neighbour(from, direction), to));
}

export function within(centre: Hex, reach: number): Hex[] {
  const hexes: Hex[] = [];
  for (let q = centre.q - reach; q <= centre.q + reach; q++) {
    for (let r = centre.r - reach; r <= centre.r + reach; r++)
      if (distance(centre, { q, r }) <= reach) hexes.push({ q, r });
  }
  return hexes;
}

export function hexId({ q, r }: Hex): string {
  return `${q},${r}`;
}

/** An id that is quicker than `hexId` to look up, for a search or a whole map. */
export function packed({ q, r }: Hex): number {
  return q * 2 ** 15 + r;
}

export function hexOfId(id: string): Hex {
  const [q = 0, r = 0] = id.split(",").map(Number);
  return { q, r };
}
