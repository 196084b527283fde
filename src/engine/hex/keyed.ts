import type { World } from "../world/schema";
import { hexesInChunk } from "./chunks";
import type { Hex } from "./schema";

export function keyedHexes(world: World): Hex[] {
  return Object.entries(world.keys).flatMap(([id, keys]) => hexesInChunk(id, Object.keys(keys).map(Number)));
}
