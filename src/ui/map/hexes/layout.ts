import { nearestHex } from "../../../engine/hex/geometry";
import { DIRECTIONS } from "../../../engine/hex/hex";
import type { Direction, Grid, Hex } from "../../../engine/hex/schema";

// Where hexes lie on the page, in units of a hex's radius.

export interface Spot {
  x: number;
  y: number;
}

const ROOT_3: number = Math.sqrt(3);

export function centreOf(top: Grid["top"], { q, r }: Hex): Spot {
  return top === "flat" ? { x: 1.5 * q, y: ROOT_3 * (r + q / 2) } : { x: ROOT_3 * (q + r / 2), y: 1.5 * r };
}

export function hexUnder(top: Grid["top"], { x, y }: Spot): Hex {
  return top === "flat" ? nearestHex(x / 1.5, y / ROOT_3 - x / 3) : nearestHex(x / ROOT_3 - y / 3, y / 1.5);
}

/** From a hex's centre to the middle of a side or, with a half added, to the corner clockwise of it. */
export function toward(top: Grid["top"], side: Direction | number, reach: number): Spot {
  const angle = ((side - (top === "flat" ? 0 : 0.5)) * Math.PI) / 3;
  return { x: reach * Math.sin(angle), y: -reach * Math.cos(angle) };
}

export const TO_A_SIDE: number = ROOT_3 / 2;

/** The spot at the middle of the canvas, and a hex's radius in pixels. */
export interface View extends Spot {
  scale: number;
}

export function gap(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The corner clockwise of each side. */
export function cornersOf(top: Grid["top"], radius: number): Spot[] {
  return DIRECTIONS.map((side) => toward(top, side + 0.5, radius));
}

/** SVG path data for these hexes' outlines. */
export function outlinesOf(top: Grid["top"], hexes: readonly Hex[]): string {
  const corners = cornersOf(top, 1);
  return hexes
    .map((hex) => centreOf(top, hex))
    .map(({ x, y }) => `M${corners.map((corner) => `${x + corner.x} ${y + corner.y}`).join("L")}z`)
    .join("");
}
