import { luckOf } from "../dice/luck";
import { USUAL_GRID } from "../hex/defaults";
import { blankChunk, CHUNK_SIDE, chunkOf, placeOf } from "../hex/land";
import type { NewMap } from "../hex/newMap";
import type { Hex } from "../hex/schema";
import { makeGround, type Terrain } from "../hex/terrain";
import { Refusal } from "../refusal";
import { CLIMATES, type ClimateName } from "./climates";
import { raiseLand } from "./heights";
import { type LandWords, writeKeys } from "./keys";
import { at, Lattice } from "./lattice";
import { growNature } from "./nature";
import { settle } from "./settle";

export interface LandWish {
  seed: string;
  /** Hexes along each side. */
  size: number;
  climate: ClimateName;
}

export interface GeneratedLand extends NewMap {
  /** In no unit, with the sea at 0. The campaign doesn't keep it. */
  heightAt(hex: Hex): number;
}

const SIZES = { least: 12, most: 200 } as const;

/** The party knows the roads this many hexes from its town. */
const HOME_COUNTRY: number = 7;

function chunksOf(lattice: Lattice, ground: Terrain[]): NewMap["land"] {
  const land: NewMap["land"] = {};
  let chunk: NewMap["land"][string] | undefined;
  for (let cell = 0; cell < lattice.count; cell++) {
    const hex = lattice.hexOf(cell);
    // Down a column, the chunk changes only at every sixteenth hex.
    if (!chunk || cell % lattice.side === 0 || hex.r % CHUNK_SIDE === 0) chunk = land[chunkOf(hex)] ??= blankChunk();
    chunk.ground[placeOf(hex)] = makeGround(ground[cell] as Terrain);
    chunk.ways[placeOf(hex)] = at(lattice.ways, cell);
  }
  return land;
}

/** The same wish always gives the same land. A seed's case and outer spaces don't count. */
export function generateLand({ seed, size, climate }: LandWish, words: LandWords): GeneratedLand {
  if (!Number.isInteger(size) || size < SIZES.least || size > SIZES.most)
    throw new Refusal(`A land is from ${SIZES.least} to ${SIZES.most} hexes across, and ${size} was asked for.`);
  const luck = luckOf("land", seed.trim().toLowerCase());
  const lattice = new Lattice(size);
  const heights = raiseLand(lattice, CLIMATES[climate], luck);
  const ground = growNature(lattice, heights, CLIMATES[climate], luck);
  const places = settle(lattice, ground, CLIMATES[climate], luck);

  const keys: NewMap["keys"] = {};
  const sites = places.map(({ cell, site }) => ({ hex: lattice.hexOf(cell), site, ground: ground[cell] as Terrain }));
  for (const { hex, key } of writeKeys(sites, climate, words, luck))
    keys[chunkOf(hex)] = { ...keys[chunkOf(hex)], [placeOf(hex)]: key };

  const home = places[0]?.cell ?? 0;
  const toldOf: Hex[] = [];
  lattice.eachWithin(home, HOME_COUNTRY, (cell) => {
    if (lattice.hasPath(cell)) toldOf.push(lattice.hexOf(cell));
  });
  return {
    grid: { ...USUAL_GRID },
    land: chunksOf(lattice, ground),
    keys,
    start: lattice.hexOf(home),
    toldOf,
    heightAt: (hex) => at(heights.drainage.total, lattice.cellOf(hex)),
  };
}
