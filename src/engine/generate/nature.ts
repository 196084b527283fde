import type { Luck } from "../dice/luck";
import { RELIEFS, type Terrain } from "../hex/terrain";
import type { Climate } from "./climates";
import { type Heights, noiseOf } from "./heights";
import { at, bandOf, type Lattice, NONE, sharesOf } from "./lattice";

const MOUNTAINS: number = RELIEFS.indexOf("mountains");

/** The share of its moisture that the wind keeps over each relief. */
const KEPT: Float32Array = Float32Array.of(1, 0.99, 0.98, 0.95, 0.72, 0.55);

/** The west wind takes up water from the sea and drops it on the ranges, leaving dry land in their lee. */
export function rainOn(lattice: Lattice, { relief, isWater }: Pick<Heights, "relief" | "isWater">): Float32Array {
  const rain = new Float32Array(lattice.count);
  const carried = (cell: number): number => (cell === NONE ? 0.75 : at(rain, cell) * at(KEPT, at(relief, cell)));
  for (let cell = 0; cell < lattice.count; cell++) {
    const arriving = (carried(lattice.beside(cell, 4)) + carried(lattice.beside(cell, 5))) / 2;
    rain[cell] = arriving + (at(isWater, cell) ? 0.2 * (1 - arriving) : 0.05 * (0.75 - arriving));
  }
  return rain;
}

/** A river runs wherever enough rain has gathered. Flow only grows downhill, so each goes on until it meets water. */
function runRivers(lattice: Lattice, heights: Heights, rain: Float32Array, climate: Climate): void {
  const { ashore, relief, isWater, drainage } = heights;
  const flow = lattice.layer((_x, _y, cell) => at(rain, cell) * (1 + at(relief, cell) / 2));
  const downhill = drainage.order.filter((cell) => at(drainage.from, cell) !== NONE).reverse();
  for (const cell of downhill) {
    const below = at(drainage.from, cell);
    flow[below] = at(flow, below) + at(flow, cell);
  }
  const least = sharesOf(flow, ashore)(1 - climate.rivers * (lattice.side > 60 ? 0.7 : 1.35));
  for (const cell of downhill) {
    const below = at(drainage.from, cell);
    if (at(flow, cell) < least || (at(isWater, cell) && at(isWater, below))) continue;
    lattice.join(cell, below, "river");
    // A river cuts a valley through any higher ground in its way.
    relief[below] = Math.min(at(relief, below), at(relief, cell));
  }
}

/** Runs the rivers, and gives each cell its ground, as yet unpeopled. */
export function growNature(lattice: Lattice, heights: Heights, climate: Climate, luck: Luck): Terrain[] {
  const { ashore, relief, isWater, drainage, depth } = heights;
  const rain = rainOn(lattice, heights);
  runRivers(lattice, heights, rain, climate);

  const [belts, copses] = [noiseOf(luck, Math.sqrt(lattice.side) * 2.6), noiseOf(luck, 4.5)];
  const river = (cell: number): number => Number(lattice.has(cell, "river"));
  const patches = lattice.layer((x, y) => 0.17 * belts(x, y) + 0.08 * copses(x, y));
  const banks = climate.covers.desert ? 0.3 : 0.03;
  const damp = lattice.layer((_x, _y, cell) => at(rain, cell) + at(patches, cell) + banks * river(cell));
  const boggy = lattice.layer((_x, _y, cell) => {
    const lowness = 1 / (1 + at(drainage.total, cell) / 250);
    const hollow = Math.min(0.25, at(depth, cell) / 150);
    return at(relief, cell) > 0 ? -1 : at(damp, cell) + 0.4 * lowness + hollow + 0.06 * river(cell);
  });
  const chill = lattice.layer((_x, y, cell) => 0.13 * at(relief, cell) - y / lattice.side - 0.7 * at(patches, cell));
  const covers = Object.keys(climate.covers) as Terrain["cover"][];
  const coverLimits = Object.values(climate.covers).map(sharesOf(damp, ashore));
  const snowLimits = [1 - climate.snow, 1 - climate.snow / 3].map(sharesOf(chill, ashore));
  const marshLimit = sharesOf(boggy, ashore)(1 - climate.marsh - climate.lakes);

  return Array.from(relief, (height, cell) => {
    const ground: Terrain = {
      relief: RELIEFS[height] ?? "flat",
      cover: "open",
      wetness: "dry",
      population: "wilderness",
    };
    const snow = bandOf(at(chill, cell), snowLimits);
    if (at(isWater, cell)) ground.wetness = "water";
    else if (snow > 0) ground.cover = snow > 1 ? "deep snow" : "snow";
    else if (height < MOUNTAINS) {
      ground.cover = covers[bandOf(at(damp, cell), coverLimits)] ?? "open";
      if (height === 0 && at(boggy, cell) >= marshLimit) {
        ground.wetness = "marsh";
        if (at(patches, cell) < 0.1) ground.cover = "open";
      }
    }
    return ground;
  });
}
