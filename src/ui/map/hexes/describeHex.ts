import type { MapReader } from "../../../engine/hex/land";
import type { Hex } from "../../../engine/hex/schema";
import { parseGround, terrainName } from "../../../engine/hex/terrain";
import { hasAny, hasAnyRiver, hasFlag } from "../../../engine/hex/ways";

export function describeHex(map: MapReader, hex: Hex): string {
  if (map.ground(hex) === 0) return "Not on the map";
  const [terrain, ways] = [parseGround(map.ground(hex)), map.ways(hex)];
  return [
    terrainName(terrain),
    map.marker(hex)?.site,
    hasAny(ways, "road") && "road",
    hasAny(ways, "track") && "track",
    hasAnyRiver(ways) && "river",
    hasFlag(ways, "ford") && "ford",
    hasFlag(ways, "bridge") && "bridge",
    terrain.population !== "wilderness" && `${terrain.population}ly peopled`,
  ]
    .filter(Boolean)
    .join(", ");
}
