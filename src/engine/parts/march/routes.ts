import { DIRECTIONS, hexId, neighbour, turned } from "../../hex/hex";
import { landOf, partysMapOf } from "../../hex/land";
import { quickestRoute, type Route } from "../../hex/route";
import type { Direction, Hex } from "../../hex/schema";
import { parseStride, type Stride, strideCode, strideOver } from "../../hex/stride";
import { commonGround } from "../../hex/terrain";
import { type WhileUnchanged, whileUnchanged } from "../../workedOutOnce";
import type { World } from "../../world/schema";
import { gridOf, partyOf } from "../../world/world";
import { positionsOf } from "../lost/bearings";
import type { Pace, Way } from "./travel";
import { paceOf } from "./travel";

export interface PlannedRoute extends Route {
  isKnown: boolean;
}

const OPEN_LAND: Stride = strideOver(commonGround("plains"));
const OPEN_WATER: Stride = strideOver(commonGround("water"));

const planned: WhileUnchanged<PlannedRoute | null> = whileUnchanged();

/** The quickest way that the party knows from where it believes it is, or else its best guess. */
export function planRoute(world: World, travel: Way, goal: Hex): PlannedRoute | null {
  const { believed } = positionsOf(world);
  const hasTrueMap = travel.hasTrueMap?.(world) === true;
  const { party, grid, houseRules } = world.campaign;
  const pace = paceOf(world, travel);
  const name = `${party}/${hexId(believed)}/${hexId(goal)}/${pace.signature}/${hasTrueMap}/${grid?.isOnPaper}`;
  return planned([world.known, world.land, houseRules], name, () => search(world, pace, believed, goal, hasTrueMap));
}

function search(world: World, pace: Pace, start: Hex, goal: Hex, hasTrueMap: boolean): PlannedRoute | null {
  const land = landOf(world);
  const map = hasTrueMap ? land : partysMapOf(world);
  const priceOf = (stride: Stride): number => {
    const going = pace.going(stride);
    return "days" in going ? going.days : Infinity;
  };
  const priced =
    (blank: (hex: Hex) => number) =>
    (from: Hex, direction: Direction): number => {
      const code = strideCode(map, from, direction);
      return code === 0 ? blank(neighbour(from, direction)) : priceOf(parseStride(code));
    };
  const isBlank = map.ground(goal) === 0;
  const mapped = priced(() => Infinity);
  const hasWayIn = DIRECTIONS.some((side) => mapped(neighbour(goal, side), turned(side, 3)) < Infinity);
  if (!isBlank && !hasWayIn) return null;
  const known = isBlank ? null : quickestRoute(start, goal, mapped, pace.leastDays);
  if (known) return { ...known, isKnown: true };

  // A blank is guessed to be easy going. They keep within the referee's map if they can.
  const guess = priceOf(pace.medium === "water" ? OPEN_WATER : OPEN_LAND);
  const { isOnPaper } = gridOf(world);
  const guessed = quickestRoute(
    start,
    goal,
    priced((hex) => (isOnPaper || land.ground(hex) !== 0 ? guess : guess * 10)),
    guess,
  );
  return guessed && { ...guessed, isKnown: false };
}

export function routeAhead(world: World, travel: Way): Hex[] {
  const { destination } = partyOf(world).journey;
  const route = destination && planRoute(world, travel, destination);
  return route && destination ? [...route.steps.map(({ from }) => from), destination] : [];
}
