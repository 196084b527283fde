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
  const [q, r] = top === "flat" ? [x / 1.5, y / ROOT_3 - x / 3] : [x / ROOT_3 - y / 3, y / 1.5];
  const near = [q, r, -q - r].map(Math.round) as [number, number, number];
  const [offQ, offR, offS] = [q, r, -q - r].map((exact, axis) => Math.abs(exact - (near[axis] ?? 0))) as [
    number,
    number,
    number,
  ];
  // The axis that was rounded furthest is worked out from the other two. Adding 0 turns −0 into 0.
  if (offQ > offR && offQ > offS) return { q: -near[1] - near[2] + 0, r: near[1] + 0 };
  return { q: near[0] + 0, r: (offR > offS ? -near[0] - near[2] : near[1]) + 0 };
}

/** From a hex's centre to the middle of a side or, with a half added, to the corner clockwise of it. */
export function toward(top: Grid["top"], side: Direction | number, reach: number): Spot {
  const angle = ((side - (top === "flat" ? 0 : 0.5)) * Math.PI) / 3;
  return { x: reach * Math.sin(angle), y: -reach * Math.cos(angle) };
}

export const TO_A_SIDE: number = ROOT_3 / 2;
