import { distance, isSameHex } from "../../hex/hex";
import { keyedHexes } from "../../hex/keyed";
import { isSettlement, keyAt, landOf } from "../../hex/land";
import { quickestRoute } from "../../hex/route";
import type { Direction, Hex } from "../../hex/schema";
import { strideFrom } from "../../hex/stride";
import { positionsOf } from "../../parts/lost/bearings";
import { paceOf } from "../../parts/march/travel";
import type { World } from "../../world/schema";
import { way } from "./travel";

/** The first step of the true way to the nearest settlement, if the map has one that can be reached. */
export function wayOut(world: World): Direction | undefined {
  const { at } = positionsOf(world);
  const [nearest] = keyedHexes(world)
    .filter((hex) => isSettlement(keyAt(world, hex)) && !isSameHex(hex, at))
    .sort((a, b) => distance(at, a) - distance(at, b));
  const [land, pace] = [landOf(world), paceOf(world, way)];
  const daysFor = (from: Hex, direction: Direction): number => {
    const stride = strideFrom(land, from, direction);
    const going = stride && pace.going(stride);
    return going && "days" in going ? going.days : Infinity;
  };
  return nearest && quickestRoute(at, nearest, daysFor, pace.leastDays)?.steps[0]?.direction;
}
