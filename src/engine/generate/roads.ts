import { FLAGS } from "../hex/ways";
import { at, type Lattice, NONE } from "./lattice";
import { spread } from "./spread";

/** A way is added between places that are already joined, to save one from being a dead end, if it costs no more. */
const DEAREST_LOOP = { road: 480, track: 130 } as const;

/** Joins the towns by road, and then every other place by track. `toil` is the cost of a cell, or NONE for water. */
export function buildRoads(lattice: Lattice, toil: Float32Array, towns: number[], others: number[]): void {
  const networks = new Int32Array(lattice.count).map((_, cell) => cell);
  const networkOf = (cell: number): number => {
    while (at(networks, cell) !== cell) cell = networks[cell] = at(networks, at(networks, cell));
    return cell;
  };
  const onAWay = new Set<number>();
  const lay = (from: number, to: number, kind: "road" | "track"): void => {
    lattice.join(from, to, kind);
    networks[networkOf(from)] = networkOf(to);
    onAWay.add(from).add(to);
  };

  // Each place claims the ground that is cheapest from it, and ways cross the cheapest borders between claims.
  const connect = (places: number[], kind: "road" | "track"): void => {
    const { order, from, total } = spread(lattice, [...new Set([...places, ...onAWay])], (cell, before) =>
      at(toil, cell) === NONE ? NONE : before + at(toil, cell),
    );
    const claims = new Int32Array(lattice.count).fill(NONE);
    const deadEnds = new Map(places.filter((place) => !onAWay.has(place)).map((place) => [place, 0]));
    const borders = new Map<number, { near: number; far: number; cost: number }>();
    for (const near of order) {
      const claim = at(from, near) === NONE ? near : at(claims, at(from, near));
      claims[near] = claim;
      for (let direction = 0; direction < 6; direction++) {
        const far = lattice.beside(near, direction);
        const other = far === NONE ? NONE : at(claims, far);
        if (other === NONE || other === claim) continue;
        if (!deadEnds.has(claim) && !deadEnds.has(other)) continue;
        const pair = Math.min(claim, other) * lattice.count + Math.max(claim, other);
        const cost = at(total, near) + at(total, far);
        if (cost < (borders.get(pair)?.cost ?? Infinity)) borders.set(pair, { near, far, cost });
      }
    }
    for (const { near, far, cost } of [...borders.values()].sort((a, b) => a.cost - b.cost)) {
      const ends = [at(claims, near), at(claims, far)] as const;
      const isLoop = networkOf(ends[0]) === networkOf(ends[1]);
      const helps = ends.every((end) => deadEnds.has(end)) && ends.some((end) => deadEnds.get(end) === 1);
      if (isLoop && !(helps && cost <= DEAREST_LOOP[kind])) continue;
      lay(near, far, kind);
      for (let cell of [near, far]) {
        for (; at(from, cell) !== NONE; cell = at(from, cell)) lay(cell, at(from, cell), kind);
        if (deadEnds.has(cell)) deadEnds.set(cell, (deadEnds.get(cell) ?? 0) + 1);
      }
    }
  };
  connect(towns, "road");
  connect(others, "track");

  for (const cell of onAWay) {
    if (lattice.has(cell, "river")) lattice.mark(cell, lattice.has(cell, "road") ? FLAGS.bridge : FLAGS.ford);
  }
}
