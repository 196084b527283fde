import { hexOfId } from "./hex";
import { CHUNK_SIDE } from "./land";
import type { Hex } from "./schema";

export function hexesOfChunks(ids: string[]): Hex[] {
  return [...new Set(ids)].map(hexOfId).flatMap(({ q, r }) =>
    Array.from({ length: CHUNK_SIDE ** 2 }, (_, place) => ({
      q: q * CHUNK_SIDE + Math.floor(place / CHUNK_SIDE),
      r: r * CHUNK_SIDE + (place % CHUNK_SIDE),
    })),
  );
}
