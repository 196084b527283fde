import type { World } from "../world/schema";
import { hexOfId } from "./hex";
import { CHUNK_SIDE } from "./land";
import type { Hex } from "./schema";

/** Every hex that has a key. */
export function keyedHexes(world: World): Hex[] {
  return Object.entries(world.keys).flatMap(([chunk, keys]) => {
    const { q, r } = hexOfId(chunk);
    return Object.keys(keys).map((place) => ({
      q: q * CHUNK_SIDE + (Number(place) >> 4),
      r: r * CHUNK_SIDE + (Number(place) & 15),
    }));
  });
}
