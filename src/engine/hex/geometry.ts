import { distance, turned } from "./hex";
import type { Direction, Hex } from "./schema";

/** The hex that holds a point given in fractions of hexes. */
export function nearestHex(q: number, r: number): Hex {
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

/** The hexes under a straight line, ends included. Where it runs along an edge, `side` (1 or −1) picks the hex. */
export function line(from: Hex, to: Hex, side: number): Hex[] {
  const steps = distance(from, to);
  const between = (axis: "q" | "r", step: number, nudge: number): number =>
    from[axis] + ((to[axis] - from[axis]) * step) / steps + side * nudge;
  return Array.from({ length: steps + 1 }, (_, step) => nearestHex(between("q", step, 1e-6), between("r", step, 2e-6)));
}

/** The nearest of the six directions to a hex at any distance. */
export function bearing(from: Hex, to: Hex): Direction {
  const [q, r] = [to.q - from.q, to.r - from.r];
  return turned(0, Math.round(Math.atan2(1.5 * q, -Math.sqrt(3) * (r + q / 2)) / (Math.PI / 3) + 1e-6));
}
