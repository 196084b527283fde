import { createNoise2D } from "simplex-noise";
import type { Luck } from "../dice/luck";
import type { Climate } from "./climates";
import { at, bandOf, type Lattice, NONE, sharesOf } from "./lattice";
import { type Spread, spread } from "./spread";

/** Smooth noise from about −1 to 1, whose features are `width` hexes across. */
export function noiseOf(luck: Luck, width: number): (x: number, y: number) => number {
  const noise = createNoise2D(() => (luck(1e6) - 1) / 1e6);
  // Simplex noise is always 0 at its origin.
  const shift = luck(1e4) / 100;
  return (x, y) => noise(x / width + shift, y / width);
}

/** A die for each cell. A prime number of throws is used over and over, which is quicker and makes no pattern. */
export function grainOf(luck: Luck, sides: number): (cell: number) => number {
  const throws = new Int32Array(1931).map(() => luck(sides));
  return (cell) => at(throws, cell % throws.length);
}

export interface Heights {
  /** The cells above the sea. */
  ashore: number[];
  /** Places in RELIEFS. */
  relief: Uint8Array;
  isWater: Uint8Array;
  /** `total` is the height once every hollow has filled, and `from` is the next cell downhill. */
  drainage: Spread;
  /** How deep a hollow was before it filled. */
  depth: Float32Array;
}

/** The shares of the land at which flat gives way to low hills, then rough, hills, mountains and peaks. */
const RELIEF_SHARES: number[] = [0.58, 0.72, 0.745, 0.87, 0.975];

export function raiseLand(lattice: Lattice, climate: Climate, luck: Luck): Heights {
  const { side, count } = lattice;
  // A larger map holds more ranges and bays, and larger ones too.
  const width = Math.sqrt(side - 4) * 4.2;
  const [broad, bays, coves] = [noiseOf(luck, width * 1.6), noiseOf(luck, width / 1.8), noiseOf(luck, width / 5)];
  const [ridges, uplift, knolls] = [noiseOf(luck, width * 1.5), noiseOf(luck, width * 1.2), noiseOf(luck, 4)];
  const [east, south] = [luck(200) - 100.5, luck(200) - 100.5];
  const tilt = 2.6 / side / Math.sqrt(east * east + south * south);
  const rim = (luck(4) - 2) * 1.2;
  const base = lattice.layer((x, y) => {
    const across = x - side * 0.433;
    const down = y - side / 2;
    const slope = (across * east + down * south) * tilt - (rim * (across * across + down * down)) / count;
    return slope + 0.6 * broad(x, y) + 0.3 * bays(x, y) + 0.12 * coves(x, y);
  });
  const cells = lattice.cellsWhere(() => true);
  const seaLevel = sharesOf(base, cells)(climate.sea * (0.7 + luck(60) / 100));
  const ashore = lattice.cellsWhere((cell) => at(base, cell) > seaLevel);
  const sea = lattice.cellsWhere((cell) => at(base, cell) <= seaLevel);

  // Ranges follow the lines where one noise crosses zero, and another breaks them off.
  const rugged = lattice.layer((x, y, cell) => {
    const inland = at(base, cell) - seaLevel;
    if (inland <= 0) return 0;
    const knoll = knolls(x, y);
    const crest = Math.max(0, 1 - 1.5 * Math.abs(ridges(x, y) + 0.15 * coves(y, x)));
    return crest * crest * (0.62 + 0.5 * uplift(x, y)) * Math.min(1, 0.35 + inland * 1.5) + 0.09 * knoll;
  });
  const limits = RELIEF_SHARES.map(sharesOf(rugged, ashore));
  const relief = new Uint8Array(count);
  for (const cell of ashore) relief[cell] = bandOf(at(rugged, cell), limits);

  const unevenness = grainOf(luck, 1500);
  const toSea = spread(lattice, sea, (_cell, before) => before + 1).total;
  const height = lattice.layer((x, y, cell) => {
    // The land rises at the map's edge, or rivers would run along it as in a gutter.
    const edge = Math.max(0, 1 - Math.min(x, y, side * 0.866 - x, side - y) / (width / 3.5));
    const rise = 400 * (at(base, cell) - seaLevel) + (260 * at(toSea, cell)) / width + 450 * edge * edge;
    return rise + 600 * at(rugged, cell) + unevenness(cell) / width;
  });
  // The uneven least step makes a river wander across a filled hollow.
  const drainage = spread(lattice, sea, (cell, below) =>
    Math.max(Math.round(at(height, cell)), below + 1 + (unevenness(cell) & 3)),
  );
  const depth = lattice.layer((_x, _y, cell) => at(drainage.total, cell) - at(height, cell));
  const lakeDepth = Math.max(12, sharesOf(depth, ashore)(1 - climate.lakes));
  const isWater = new Uint8Array(count);
  for (const cell of cells) {
    if (at(drainage.from, cell) !== NONE && at(depth, cell) < lakeDepth) continue;
    isWater[cell] = 1;
    relief[cell] = 0;
  }
  return { ashore, relief, isWater, drainage, depth };
}
