import { DIRECTIONS, hexId, neighbour } from "./hex";
import type { MapReader } from "./land";
import type { Hex } from "./schema";
import { lookOf, parseGround } from "./terrain";

/** The hex, and all that are joined to it by ground that looks the same. A blank hex has no edge, so it stands alone. */
export function stretchOf(map: MapReader, start: Hex): Hex[] {
  const lookAt = (hex: Hex): string => (map.ground(hex) ? lookOf(parseGround(map.ground(hex))) : "");
  const look = lookAt(start);
  const stretch = new Map([[hexId(start), start]]);
  if (look)
    for (const hex of stretch.values()) {
      for (const next of DIRECTIONS.map((side) => neighbour(hex, side))) {
        if (!stretch.has(hexId(next)) && lookAt(next) === look) stretch.set(hexId(next), next);
      }
    }
  return [...stretch.values()];
}
