import { at, type Lattice, NONE } from "./lattice";

export interface Spread {
  /** The cells reached, cheapest first. */
  order: number[];
  /** The cell that each was reached from. */
  from: Int32Array;
  total: Int32Array;
}

/**
 * Works outward from the sources, cheapest first, as both rising water and road builders do. `totalAt` gives a whole
 * number above `before`, or NONE for a cell that can't be entered. Whole numbers let a row of buckets be the queue.
 */
export function spread(lattice: Lattice, sources: number[], totalAt: (cell: number, before: number) => number): Spread {
  const from = new Int32Array(lattice.count).fill(NONE);
  const total = from.slice();
  const order: number[] = [];
  const buckets: (number[] | undefined)[] = [sources];
  for (const cell of sources) total[cell] = 0;
  for (let before = 0; before < buckets.length; before++) {
    const bucket = buckets[before];
    if (!bucket) continue;
    for (const cell of bucket) {
      order.push(cell);
      for (let direction = 0; direction < 6; direction++) {
        const next = lattice.beside(cell, direction);
        if (next === NONE || at(total, next) !== NONE) continue;
        const reached = totalAt(next, before);
        if (reached === NONE) continue;
        total[next] = reached;
        from[next] = cell;
        while (buckets.length <= reached) buckets.push(undefined);
        buckets[reached] ??= [];
        buckets[reached].push(next);
      }
    }
  }
  return { order, from, total };
}
