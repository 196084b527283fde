import { DIRECTIONS, hexId, neighbour, turned } from "../../hex/hex";
import { landOf, partysMapOf } from "../../hex/land";
import { quickestRoute, type Route } from "../../hex/route";
import type { Direction, Hex } from "../../hex/schema";
import { parseStride, type Stride, strideCode, strideOver } from "../../hex/stride";
import { commonGround } from "../../hex/terrain";
import type { HouseRules } from "../../rules/rule";
import { workedOutOnce, workedOutOnceARow } from "../../workedOutOnce";
import type { World } from "../../world/schema";
import { gridOf, partyOf } from "../../world/world";
import { positionsOf } from "../lost/bearings";
import type { Way } from "./travel";

export interface PlannedRoute extends Route {
  isKnown: boolean;
}

// Every tap replays the day, so a route is kept for as long as the map that it was planned on.
const planned: WeakMap<
  object,
  Map<string, { land: object; rules: object; route: PlannedRoute | null }>
> = new WeakMap();

/** The days that each kind of stride takes, at each pace. */
const pricesUnder: (rules: HouseRules) => (pace: string) => Map<number, number> = workedOutOnceARow(() =>
  workedOutOnce(() => new Map()),
);

/** The quickest way that the party knows from where it believes it is, or else its best guess. */
export function planRoute(world: World, travel: Way, goal: Hex): PlannedRoute | null {
  const { believed } = positionsOf(world);
  const hasTrueMap = travel.hasTrueMap?.(world) === true;
  const { party, grid } = world.campaign;
  const name = [party, hexId(believed), hexId(goal), travel.pace(world).signature, hasTrueMap, grid?.isOnPaper].join(
    "/",
  );
  const routes = planned.get(world.known) ?? new Map();
  planned.set(world.known, routes);
  const [kept, rules] = [routes.get(name), world.campaign.houseRules];
  if (kept?.land !== world.land || kept.rules !== rules)
    routes.set(name, { land: world.land, rules, route: search(world, travel, believed, goal, hasTrueMap) });
  return routes.get(name)?.route ?? null;
}

function search(world: World, travel: Way, start: Hex, goal: Hex, hasTrueMap: boolean): PlannedRoute | null {
  const pace = travel.pace(world);
  const land = landOf(world);
  const map = hasTrueMap ? land : partysMapOf(world);
  const priceOf = (stride: Stride): number => {
    const going = pace.going(stride);
    return "days" in going ? going.days : Infinity;
  };
  const prices = pricesUnder(world.campaign.houseRules)(pace.signature);
  const priced =
    (blank: (hex: Hex) => number) =>
    (from: Hex, direction: Direction): number => {
      const code = strideCode(map, from, direction);
      if (code === 0) return blank(neighbour(from, direction));
      if (!prices.has(code)) prices.set(code, priceOf(parseStride(code)));
      return prices.get(code) ?? Infinity;
    };
  const isBlank = map.ground(goal) === 0;
  const mapped = priced(() => Infinity);
  const hasWayIn = DIRECTIONS.some((side) => mapped(neighbour(goal, side), turned(side, 3)) < Infinity);
  if (!isBlank && !hasWayIn) return null;
  const known = isBlank ? null : quickestRoute(start, goal, mapped, pace.leastDays);
  if (known) return { ...known, isKnown: true };

  // A blank is guessed to be easy going. They keep within the referee's map if they can.
  const guess = priceOf(strideOver(commonGround(pace.medium === "water" ? "water" : "plains")));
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
