import { hexesOfChunks } from "../../../engine/hex/chunks";
import { distance } from "../../../engine/hex/hex";
import { keyAt, regionIdAt } from "../../../engine/hex/land";
import type { Hex } from "../../../engine/hex/schema";
import type { World } from "../../../engine/world/schema";

/** Kept while no border moves, since a large map takes a while to go through. */
const middles: WeakMap<World["regionHexes"], [string, Hex[]][]> = new WeakMap();

/** Each region's few most central hexes. */
function middlesOf(world: World): [string, Hex[]][] {
  const byRegion = new Map<string, Hex[]>();
  for (const hex of hexesOfChunks(Object.keys(world.regionHexes))) {
    const id = regionIdAt(world, hex);
    if (id && !byRegion.get(id)?.push(hex)) byRegion.set(id, [hex]);
  }
  return [...byRegion].map(([id, hexes]) => {
    const mean = (axis: "q" | "r"): number => hexes.reduce((sum, hex) => sum + hex[axis], 0) / hexes.length;
    const middle = { q: mean("q"), r: mean("r") };
    return [id, hexes.sort((a, b) => distance(a, middle) - distance(b, middle)).slice(0, 7)];
  });
}

/** Where each region's name goes: near its middle, and off any site if it can be. */
export function regionNamesOf(world: World): { hex: Hex; name: string }[] {
  const found = middles.get(world.regionHexes) ?? middlesOf(world);
  middles.set(world.regionHexes, found);
  return found.flatMap(([id, hexes]) => {
    const [name, hex] = [world.regions[id]?.name, hexes.find((each) => !keyAt(world, each)) ?? hexes[0]];
    return name && hex ? { hex, name } : [];
  });
}
