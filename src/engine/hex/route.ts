import TinyQueue from "tinyqueue";
import { DIRECTIONS, distance, isSameHex, neighbour, packed } from "./hex";
import type { Direction, Hex } from "./schema";

export interface Route {
  /** Each hex on the way, with the direction in which it is left. */
  steps: { from: Hex; direction: Direction }[];
  days: number;
}

interface Reached {
  hex: Hex;
  days: number;
  guess: number;
  last?: { from: Reached; direction: Direction };
}

/** A search over blank ground has no edge to stop it, so it gives up after this many hexes. */
const MOST_HEXES_SEARCHED: number = 60_000;

/** The quickest way, by A*. `daysFor` is Infinity for a step that can't be made, and never under `leastDays`. */
export function quickestRoute(
  start: Hex,
  goal: Hex,
  daysFor: (from: Hex, direction: Direction) => number,
  leastDays: number,
): Route | null {
  const best = new Map([[packed(start), 0]]);
  const waiting = new TinyQueue<Reached>(
    [{ hex: start, days: 0, guess: 0 }],
    (a, b) => a.guess - b.guess || b.days - a.days,
  );
  for (let reached = waiting.pop(); reached && best.size < MOST_HEXES_SEARCHED; reached = waiting.pop()) {
    if (isSameHex(reached.hex, goal)) return routeTo(reached);
    if (reached.days > (best.get(packed(reached.hex)) ?? 0)) continue;
    for (const direction of DIRECTIONS) {
      const hex = neighbour(reached.hex, direction);
      const days = reached.days + daysFor(reached.hex, direction);
      if (days >= (best.get(packed(hex)) ?? Infinity) - 1e-9) continue;
      best.set(packed(hex), days);
      waiting.push({ hex, days, guess: days + distance(hex, goal) * leastDays, last: { from: reached, direction } });
    }
  }
  return null;
}

function routeTo(end: Reached): Route {
  const steps: Route["steps"] = [];
  for (let { last } = end; last; last = last.from.last) steps.push({ from: last.from.hex, direction: last.direction });
  return { steps: steps.reverse(), days: end.days };
}
