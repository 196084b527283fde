import { line } from "../../../engine/hex/geometry";
import { directionTo, hexId, isSameHex, within } from "../../../engine/hex/hex";
import type { Stroke } from "../../../engine/hex/paint";
import type { Grid, Hex } from "../../../engine/hex/schema";
import { centreOf, gap, hexUnder, type Spot } from "../hexes/layout";

// What a finger's path comes to on the grid. Lengths are in hex radii.

const SAMPLE_EVERY: number = 0.2;
/** A road enters a hex only this near its middle, so that clipping a corner makes no kink. */
const HEART: number = 0.72;

/** Spots close together from one to the other, however fast the finger went. */
export function spotsBetween(from: Spot, to: Spot): Spot[] {
  const steps = Math.ceil(gap(from, to) / SAMPLE_EVERY) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }));
}

/** Going back over the last step rubs it out. */
function extend<Stop>(path: Stop[], next: Stop, isSame: (a: Stop | undefined, b: Stop) => boolean): void {
  if (isSame(path.at(-2), next)) path.pop();
  else if (!isSame(path.at(-1), next)) path.push(next);
}

function sidesBetween(pairs: Hex[][]): Stroke["sides"] {
  return pairs.flatMap(([from, to]) => {
    const side = from && to && directionTo(from, to);
    return from && side !== undefined ? [[from, side]] : [];
  });
}

/** Every hex within `reach` of any of these, once. */
export function broadStroke(hexes: readonly Hex[], reach: number): Stroke {
  const once = (all: readonly Hex[]): Hex[] => [...new Map(all.map((hex) => [hexId(hex), hex])).values()];
  return { hexes: once(once(hexes).flatMap((hex) => within(hex, reach))), sides: [] };
}

/** An unbroken way from each of these hexes to the next. */
export function wayThrough(stops: readonly Hex[]): Stroke {
  const hexes: Hex[] = [];
  for (const stop of stops) {
    const last = hexes.at(-1);
    if (!isSameHex(last, stop))
      for (const hex of last ? line(last, stop, 1).slice(1) : [stop]) extend(hexes, hex, isSameHex);
  }
  return { hexes, sides: sidesBetween(hexes.map((_, place) => hexes.slice(place, place + 2))) };
}

export function wayUnder(top: Grid["top"], spots: readonly Spot[]): Stroke {
  const isInHeart = (spot: Spot): boolean => gap(spot, centreOf(top, hexUnder(top, spot))) < HEART;
  return wayThrough(spots.filter((spot, place) => place === 0 || isInHeart(spot)).map((spot) => hexUnder(top, spot)));
}

/** The three hexes that meet there. Two corners that share two hexes are the ends of the edge between those. */
type Corner = [Hex, Hex, Hex];

function shared(a: readonly Hex[] = [], b: readonly Hex[] = []): Hex[] {
  return a.filter((hex) => b.some((other) => isSameHex(hex, other)));
}

function cornersBeside([a, b, c]: Corner): Corner[] {
  const across = (one: Hex, other: Hex, left: Hex): Corner => [
    one,
    other,
    { q: one.q + other.q - left.q, r: one.r + other.r - left.r },
  ];
  return [across(a, b, c), across(b, c, a), across(c, a, b)];
}

/** An unbroken run of edges, from corner to corner. */
export function edgesUnder(top: Grid["top"], spots: readonly Spot[]): Stroke {
  const corners: Corner[] = [];
  for (const spot of spots) {
    const away = (hex: Hex): number => gap(spot, centreOf(top, hex)) ** 2;
    const awayFrom = (corner: Corner): number => corner.reduce((sum, hex) => sum + away(hex), 0);
    if (corners.length === 0)
      corners.push(
        within(hexUnder(top, spot), 1)
          .sort((a, b) => away(a) - away(b))
          .slice(0, 3) as Corner,
      );
    for (;;) {
      const last = corners.at(-1) as Corner;
      const [next] = cornersBeside(last).sort((a, b) => awayFrom(a) - awayFrom(b));
      if (!next || awayFrom(next) >= awayFrom(last) - 1e-9) break;
      extend(corners, next, (a, b) => shared(a, b).length === 3);
    }
  }
  return { hexes: [], sides: sidesBetween(corners.map((corner, place) => shared(corner, corners[place + 1]))) };
}
