import type { World } from "../world/schema";
import { hexOfId } from "./hex";
import { CHUNK_SIDE, knownPrefix } from "./land";
import type { Hex } from "./schema";

/** The reverse of `chunkOf` and `placeOf`. */
export function hexesInChunk(id: string, places: readonly number[]): Hex[] {
  const { q, r } = hexOfId(id);
  return places.map((place) => ({
    q: q * CHUNK_SIDE + Math.floor(place / CHUNK_SIDE),
    r: r * CHUNK_SIDE + (place % CHUNK_SIDE),
  }));
}

export function hexesOfChunks(ids: string[]): Hex[] {
  const everyPlace = [...Array(CHUNK_SIDE ** 2).keys()];
  return [...new Set(ids)].flatMap((id) => hexesInChunk(id, everyPlace));
}

/** The chunks of one party's map, each with the id of the land's chunk that it shows. */
export function mapChunksOf(world: World, party: string): [string, World["known"][string]][] {
  const prefix = knownPrefix(party);
  return Object.entries(world.known)
    .filter(([id]) => id.startsWith(prefix))
    .map(([id, chunk]) => [id.slice(prefix.length), chunk]);
}
