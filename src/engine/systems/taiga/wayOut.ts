import { distance, hexOfId, isSameHex } from "../../hex/hex";
import { CHUNK_SIDE, isSettlement, landOf } from "../../hex/land";
import { quickestRoute } from "../../hex/route";
import type { Direction, Hex } from "../../hex/schema";
import { strideFrom } from "../../hex/stride";
import { positionsOf } from "../../parts/lost/bearings";
import type { World } from "../../world/schema";
import { way } from "./travel";

function settlementsOf(world: World): Hex[] {
  return Object.entries(world.keys).flatMap(([chunk, keys]) => {
    const { q, r } = hexOfId(chunk);
    return Object.keys(keys)
      .filter((place) => isSettlement(keys[place]))
      .map((place) => ({ q: q * CHUNK_SIDE + (Number(place) >> 4), r: r * CHUNK_SIDE + (Number(place) & 15) }));
  });
}

/** The first step of the true way to the nearest settlement, if the map has one that can be reached. */
export function wayOut(world: World): Direction | undefined {
  const { at } = positionsOf(world);
  const [nearest] = settlementsOf(world)
    .filter((hex) => !isSameHex(hex, at))
    .sort((a, b) => distance(at, a) - distance(at, b));
  const [land, pace] = [landOf(world), way.pace(world)];
  const daysFor = (from: Hex, direction: Direction): number => {
    const stride = strideFrom(land, from, direction);
    const going = stride && pace.going(stride);
    return going && "days" in going ? going.days : Infinity;
  };
  return nearest && quickestRoute(at, nearest, daysFor, pace.leastDays)?.steps[0]?.direction;
}
