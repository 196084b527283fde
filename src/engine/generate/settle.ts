import type { Luck } from "../dice/luck";
import { DIRECTIONS } from "../hex/hex";
import type { Site } from "../hex/schema";
import { isMountainous, type Terrain } from "../hex/terrain";
import type { Climate } from "./climates";
import { grainOf, noiseOf } from "./heights";
import { at, type Lattice, NONE } from "./lattice";
import { buildRoads } from "./roads";

export interface Place {
  cell: number;
  site: Site;
}

/** How hard ground is to farm, or to take a road over. */
const RELIEF_TOIL: Record<Terrain["relief"], number> = {
  flat: 4,
  "low hills": 6,
  rough: 12,
  hills: 11,
  mountains: 30,
  peaks: 80,
  impassable: 200,
};
const COVER_TOIL: Record<Terrain["cover"], number> = {
  open: 0,
  scrub: 2,
  woods: 3,
  forest: 6,
  jungle: 9,
  desert: 9,
  snow: 9,
  "deep snow": 16,
};
const MARSH_TOIL: number = 16;
const RIVER_TOIL: number = 9;

/** Each cell's toil, or NONE for water. */
function toilOf(lattice: Lattice, ground: Terrain[], luck: Luck): Float32Array {
  const snags = grainOf(luck, 8);
  return lattice.layer((_x, _y, cell) => {
    const { relief, cover, wetness } = ground[cell] as Terrain;
    if (wetness === "water") return NONE;
    const ofWater = (wetness === "marsh" ? MARSH_TOIL : 0) + (lattice.has(cell, "river") ? RIVER_TOIL : 0);
    return RELIEF_TOIL[relief] + COVER_TOIL[cover] + ofWater + snags(cell);
  });
}

/** The cells of the largest landmass. */
function mainlandOf(lattice: Lattice, toil: Float32Array): number[] {
  const isSeen = new Uint8Array(lattice.count);
  let largest: number[] = [];
  for (let first = 0; first < lattice.count; first++) {
    if (isSeen[first] || at(toil, first) === NONE) continue;
    const mass = [first];
    isSeen[first] = 1;
    for (const cell of mass) {
      for (let direction = 0; direction < 6; direction++) {
        const next = lattice.beside(cell, direction);
        if (next === NONE || isSeen[next] || at(toil, next) === NONE) continue;
        isSeen[next] = 1;
        mass.push(next);
      }
    }
    if (mass.length > largest.length) largest = mass;
  }
  return largest;
}

/** A sample of the dry land: in no order, and then with the best ground to live on first. */
function spotsToSettle(lattice: Lattice, toil: Float32Array, luck: Luck): Record<"anywhere" | "choicest", number[]> {
  const { side, count } = lattice;
  // People gather in heartlands, which leaves true wilderness between.
  const heartlands = noiseOf(luck, Math.sqrt(side) * 4);
  const whims = new Map<number, number>();
  for (let tries = Math.min(count * 3, 4500); tries > 0; tries--) {
    const cell = luck(count) - 1;
    if (at(toil, cell) !== NONE) whims.set(cell, luck(8));
  }
  const anywhere = [...whims.keys()];
  const choicest = anywhere
    .map((cell) => {
      const [x, y] = [lattice.column(cell), cell % side];
      const around = DIRECTIONS.map((direction) => lattice.beside(cell, direction));
      const shore = around.some((next) => next !== NONE && at(toil, next) === NONE) ? 5 : 0;
      const water = shore + (RIVER_TOIL + 6) * Number(lattice.has(cell, "river"));
      const appeal = water - at(toil, cell) + 8 * heartlands(x, y) + (whims.get(cell) ?? 0);
      return { cell, appeal: appeal - (around.includes(NONE) ? 20 : 0) };
    })
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ cell }) => cell);
  return { anywhere, choicest };
}

function peopleAround(lattice: Lattice, ground: Terrain[], { cell, site }: Place): void {
  const reach = site === "city" ? 3 : site === "town" ? 2 : 1;
  lattice.eachWithin(cell, reach, (near, distance) => {
    const land = ground[near] as Terrain;
    if (land.wetness === "water" || land.population === "dense" || (distance > 0 && isMountainous(land))) return;
    land.population = distance < reach && site !== "castle" ? "dense" : "sparse";
    // Farmers thin the trees.
    if (land.population === "dense" && (land.cover === "forest" || land.cover === "jungle")) land.cover = "woods";
  });
}

/** Places every site, builds the roads and peoples the ground. The first place is the town where play starts. */
export function settle(lattice: Lattice, ground: Terrain[], climate: Climate, luck: Luck): Place[] {
  const { side, count } = lattice;
  const groundAt = (cell: number): Terrain => ground[cell] as Terrain;
  const toil = toilOf(lattice, ground, luck);
  const mainland = mainlandOf(lattice, toil);
  const isMainland = new Uint8Array(count);
  for (const cell of mainland) isMainland[cell] = 1;

  const { anywhere, choicest } = spotsToSettle(lattice, toil, luck);

  const places: Place[] = [];
  const toNearest = new Uint8Array(count).fill(255);
  // A small sandbox is more thickly keyed than a continent.
  const plenty = mainland.length ** 0.85;
  const scatter = (site: Site, share: number, gap: number, cells: number[]): number[] => {
    const chosen: number[] = [];
    const wanted = Math.max(1, Math.round(plenty * share));
    for (const cell of cells) {
      if (chosen.length >= wanted) break;
      if (at(toNearest, cell) < gap) continue;
      chosen.push(cell);
      places.push({ cell, site });
      lattice.eachWithin(cell, gap, (near, distance) => {
        toNearest[near] = Math.min(at(toNearest, near), distance);
      });
    }
    return chosen;
  };
  const inland = choicest.filter((cell) => isMainland[cell]);
  const isCentral = (cell: number): boolean =>
    Math.max(Math.abs(lattice.column(cell) - side / 2), Math.abs((cell % side) - side / 2)) < side / 3;
  const gap = Math.round(Math.sqrt(side));
  const towns = [
    ...scatter("town", 0, gap * 2, [...inland.filter(isCentral), ...inland]),
    ...scatter("city", climate.people / 500, Math.round(gap * 1.6), inland),
    ...scatter("town", climate.people / 90, Math.max(4, Math.round(gap * 0.7)), inland),
  ];
  const villages = scatter("village", climate.people / 20, side > 60 ? 4 : 3, choicest);
  const isDefensible = (cell: number): boolean => at(toil, cell) < 24 && groundAt(cell).relief !== "flat";
  const castles = scatter("castle", 1 / 70, 3, anywhere.filter(isDefensible));
  buildRoads(lattice, toil, towns, [...villages, ...castles]);

  for (const place of places) peopleAround(lattice, ground, place);

  const wilds = anywhere.filter((cell) => groundAt(cell).population === "wilderness");
  const offTheRoad = wilds.filter((cell) => !lattice.hasPath(cell));
  scatter("lair", 1 / 18, 3, offTheRoad);
  scatter("ruin", 1 / 35, 2, wilds);
  scatter("landmark", 1 / 45, 2, anywhere);
  return places;
}
