import { hexOfId } from "./hex";
import { CHUNK_SIDE } from "./land";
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
