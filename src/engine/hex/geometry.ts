import { distance, turned } from "./hex";
import type { Direction, Hex } from "./schema";

/** The hex that holds a point given in fractions of hexes. */
export function nearestHex(q: number, r: number): Hex {
  const nearQ = Math.round(q);
  const nearR = Math.round(r);
  const nearS = Math.round(-q - r);
  const offQ = Math.abs(q - nearQ);
  const offR = Math.abs(r - nearR);
  const offS = Math.abs(-q - r - nearS);
  // The axis that was rounded furthest is worked out from the other two. Adding 0 turns −0 into 0.
  if (offQ > offR && offQ > offS) return { q: -nearR - nearS + 0, r: nearR + 0 };
  return { q: nearQ + 0, r: (offR > offS ? -nearQ - nearS : nearR) + 0 };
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
