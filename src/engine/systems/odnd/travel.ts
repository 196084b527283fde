import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { keyAt, landOf } from "../../hex/land";
import type { Direction, Hex } from "../../hex/schema";
import type { Stride } from "../../hex/stride";
import { isMountainous, isWooded, type Terrain } from "../../hex/terrain";
import { hasRiverThrough } from "../../hex/ways";
import { checkLost, lostRoll } from "../../parts/lost/lost";
import { rollDirection } from "../../parts/march/flight";
import { terrainAt } from "../../parts/march/meeting";
import { barsWalkers, type Going, type Pace, type Travel } from "../../parts/march/travel";
import { headCount } from "../../party/supplies";
import { figuresOf } from "../../rules/rule";
import { atLeast, plus, type Working, workOut } from "../../rules/working";
import { counted, rounded } from "../../words/words";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { stateOf } from "../system";
import { type Ground, LOST, MOVEMENT, RATES } from "./rules";

export const ODND: string = "odnd";

export type Mount = keyof typeof RATES.figures;

const BOATS: Mount[] = ["Raft", "Boat", "Merchant ship", "Galley"];

/** Inches a turn, for a chase. Boats and fliers are reckoned at their hexes a day. */
const LAND_SPEEDS: Partial<Record<Mount, number>> = {
  "On foot": 12,
  "Wagon or cart": 6,
  "Draft horse": 12,
  "Heavy horse": 12,
  "Medium horse": 18,
  "Light horse": 24,
};

export function odndOf(world: World): { mount: Mount; halfDaysOwed: number } {
  const state = stateOf(world, ODND, { mount: "On foot", halfDaysOwed: 0 });
  return { ...state, mount: state.mount in RATES.figures ? (state.mount as Mount) : "On foot" };
}

export function speedOf(mount: Mount): number {
  return LAND_SPEEDS[mount] ?? RATES.figures[mount];
}

export function landKind(terrain: Terrain): Exclude<Ground, "River" | "City"> {
  if (isMountainous(terrain)) return "Mountains";
  if (terrain.wetness === "marsh") return "Swamp";
  if (isWooded(terrain)) return "Woods";
  return terrain.cover === "desert" ? "Desert" : "Clear";
}

/** The column of the lost and encounter tables. */
export function groundAt(world: World, hex: Hex): Ground {
  const site = keyAt(world, hex)?.site;
  const terrain = terrainAt(world, hex);
  if (site === "city" || site === "town") return "City";
  return terrain.wetness === "water" || hasRiverThrough(landOf(world).ways(hex)) ? "River" : landKind(terrain);
}

export function hexesADay(world: World): Working {
  const { mount } = odndOf(world);
  const { houseRules } = world.campaign;
  const { largeOver, hugeOver, heavyHorseMakesSix } = figuresOf(MOVEMENT, houseRules);
  const people = headCount(partyOf(world).members, "person");
  const rate = mount === "Heavy horse" && heavyHorseMakesSix ? 6 : figuresOf(RATES, houseRules)[mount];
  const slowed = people > hugeOver ? 2 : people > largeOver ? 1 : 0;
  return workOut("hexes", plus(rate, mount.toLowerCase()), plus(-slowed, "large party"), atLeast(1));
}

function pace(world: World): Pace {
  const { mount } = odndOf(world);
  const costs = figuresOf(MOVEMENT, world.campaign.houseRules);
  const points = hexesADay(world).value;
  const medium = mount in LAND_SPEEDS ? "land" : BOATS.includes(mount) ? "water" : "air";
  const costing = (cost: number, why: string): Going => ({
    days: cost / points,
    cost: counted(rounded(cost), "pt"),
    working: workOut("points", plus(cost, `${why} (they have ${points} a day)`)),
  });

  const afloat = ({ terrain, hasRiver }: Stride): Going => {
    if (terrain.wetness === "water" || (hasRiver && terrain.wetness === "dry")) return costing(1, "by water");
    if (terrain.wetness === "marsh" && mount === "Raft")
      return costing(points / costs.raftHexesInSwamp, "a raft in swamp");
    return hasRiver
      ? costing(1, "by water")
      : { barred: `A ${mount.toLowerCase()} keeps to the water. Change how they travel to go ashore.` };
  };
  const overLand = ({ terrain, by, crossing }: Stride): Going => {
    const ground = landKind(terrain);
    if (crossing === "open water" || (crossing === "ford" && !costs.fordsAreFree))
      return costing(costs.riverCrossing, "crossing a river");
    if (by && ground === "Mountains") return costing(costs.mountainTrack, `mountains by ${by}`);
    if (by && (ground === "Woods" || ground === "Swamp"))
      return costing(costs.lowlandTrack, `${ground.toLowerCase()} by ${by}`);
    return costing(costs[ground], ground.toLowerCase());
  };
  const going = (stride: Stride): Going => {
    if (medium === "air") return costing(1, "flying");
    return medium === "water" ? afloat(stride) : (barsWalkers(stride) ?? overLand(stride));
  };
  return { signature: JSON.stringify([ODND, mount, points, costs]), leastDays: 1 / points, medium, going };
}

function lostUpTo(leg: Leg, ground: Ground): number {
  const chances = leg.figures(LOST);
  return ground === "Clear" && chances.clearIsOne ? 1 : chances[ground];
}

function sureOfTheWay(leg: Leg, start: Hex, stride: Stride | null): string | null {
  const ground = groundAt(leg.world, start);
  if (lostUpTo(leg, ground) === 0)
    return ground === "City" ? "Setting out from a city" : "Setting out in clear country";
  return stride?.by === "road" && leg.figures(LOST).roadsAreSafe ? "On a road" : null;
}

function* rollLost(leg: Leg, start: Hex, meant: Direction): Procedure<number | null> {
  const ground = groundAt(leg.world, start);
  if (!(yield* checkLost(6, lostUpTo(leg, ground), ground, LOST.id))) return null;
  const taken = yield* rollDirection(leg, {
    ...lostRoll("veer", "Direction", "Which way do they really go?", LOST.id),
    follows: true,
  });
  return taken - meant;
}

export const travel: Travel = {
  movementRule: MOVEMENT.id,
  lostRule: LOST.id,
  pace,
  sureOfTheWay,
  rollLost,
  turnsWhenLost: 1,
};
