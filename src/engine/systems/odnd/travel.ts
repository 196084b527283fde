import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { keyAt, landOf } from "../../hex/land";
import type { Direction, Hex } from "../../hex/schema";
import type { Stride } from "../../hex/stride";
import { isHilly, isMountainous, isWooded, type Terrain } from "../../hex/terrain";
import { hasRiverThrough } from "../../hex/ways";
import { checkLost, lostRoll } from "../../parts/lost/lost";
import { rollVeer } from "../../parts/lost/veer";
import { rollDirection } from "../../parts/march/compass";
import { terrainAt } from "../../parts/march/meeting";
import { barsWalkers, type Going, type Pace, type Travel } from "../../parts/march/travel";
import { headCount } from "../../party/supplies";
import { figuresOf } from "../../rules/rule";
import { atLeast, plus, type Working, workOut } from "../../rules/working";
import { counted, rounded } from "../../words/words";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { stateOf } from "../system";
import { COLUMNS, type Ground, LOST, MOVEMENT, RATES, SPEEDS } from "./rules";

export const ODND: string = "odnd";

export type Mount = keyof typeof RATES.figures;

const BOATS: Mount[] = ["Raft", "Boat", "Merchant ship", "Galley"];

const OPENING = { mount: "On foot", halfDaysOwed: 0 };

export function odndOf(world: World): { mount: Mount; halfDaysOwed: number } {
  const state = stateOf(world, ODND, OPENING);
  return { ...state, mount: state.mount in RATES.figures ? (state.mount as Mount) : "On foot" };
}

export function speedOf(leg: Leg): number {
  const { mount } = odndOf(leg.world);
  return leg.figures(SPEEDS)[mount] ?? leg.figures(RATES)[mount];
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
  const { townsAreCities, riversCount } = figuresOf(COLUMNS, world.campaign.houseRules);
  if (site === "city" || (townsAreCities && site === "town")) return "City";
  return terrain.wetness === "water" || (riversCount && hasRiverThrough(landOf(world).ways(hex)))
    ? "River"
    : landKind(terrain);
}

export function hexesADay(world: World): Working {
  const { mount } = odndOf(world);
  const { houseRules } = world.campaign;
  const { largeOver, hugeOver, largeLoses, hugeLoses, heavyHorseMakesSix, leastHexes } = figuresOf(
    MOVEMENT,
    houseRules,
  );
  const people = headCount(partyOf(world).members, "person");
  const rate = mount === "Heavy horse" && heavyHorseMakesSix ? 6 : figuresOf(RATES, houseRules)[mount];
  const slowed = people > hugeOver ? hugeLoses : people > largeOver ? largeLoses : 0;
  return workOut(
    "hexes",
    plus(rate, mount.toLowerCase()),
    plus(-slowed, "large party"),
    atLeast(Math.min(rate, leastHexes)),
  );
}

function pace(world: World): Pace {
  const { mount } = odndOf(world);
  const costs = figuresOf(MOVEMENT, world.campaign.houseRules);
  const points = hexesADay(world).value;
  const medium = mount in SPEEDS.figures ? "land" : BOATS.includes(mount) ? "water" : "air";
  const costing = (cost: number, why: string): Going => ({
    days: cost / points,
    cost: counted(rounded(cost), "pt"),
    working: workOut("points", plus(cost, `${why} (they have ${points} a day)`)),
  });

  const afloat = ({ terrain, hasRiver }: Stride): Going => {
    if (terrain.wetness === "water" || (hasRiver && terrain.wetness === "dry"))
      return costing(costs.byWater, "by water");
    if (terrain.wetness === "marsh" && mount === "Raft")
      return costing(points / costs.raftHexesInSwamp, "a raft in swamp");
    return hasRiver
      ? costing(costs.byWater, "by water")
      : { barred: `A ${mount.toLowerCase()} keeps to the water. Change how they travel to go ashore.` };
  };
  const groundCost = ({ terrain, by }: Stride): [number, string] => {
    const kind = landKind(terrain);
    const ground = kind === "Clear" && isHilly(terrain) ? "Hills" : kind;
    const name = ground.toLowerCase();
    if (by && ground === "Mountains") return [costs.mountainTrack, `${name} by ${by}`];
    return by && (ground === "Woods" || ground === "Swamp")
      ? [costs.lowlandTrack, `${name} by ${by}`]
      : [costs[ground], name];
  };
  const overLand = (stride: Stride): Going => {
    const [cost, why] = groundCost(stride);
    const isFree = { none: true, "open water": false, ford: costs.fordsAreFree, bridge: costs.bridgesAreFree };
    if (isFree[stride.crossing]) return costing(cost, why);
    return costs.riverAddsToGround
      ? costing(cost + costs.riverCrossing, `${why}, and crossing a river`)
      : costing(costs.riverCrossing, "crossing a river");
  };
  const going = (stride: Stride): Going => {
    if (medium === "air")
      return costs.fliersIgnoreGround ? costing(1, "flying") : costing(...groundCost({ ...stride, by: null }));
    return medium === "water" ? afloat(stride) : (barsWalkers(stride) ?? overLand(stride));
  };
  // Only the cost of a hex can be set under 1, so the other figures do no harm here.
  const leastCost = Math.min(1, ...Object.values(costs).filter((cost) => typeof cost === "number"));
  const leastDays = Math.min(leastCost / points, mount === "Raft" ? 1 / costs.raftHexesInSwamp : 1);
  return { signature: [ODND, mount, points].join(), leastDays, medium, going };
}

function lostUpTo(leg: Leg, ground: Ground): number {
  const chances = leg.figures(LOST);
  return Math.max(chances[ground], Number(ground === "Clear" && chances.clearIsOne));
}

function sureOfTheWay(leg: Leg, start: Hex, stride: Stride | null): string | null {
  const ground = groundAt(leg.world, start);
  if (lostUpTo(leg, ground) === 0)
    return ground === "City" ? "Setting out from a city" : `Setting out in ${ground.toLowerCase()} country`;
  return stride?.by === "road" && leg.figures(LOST).roadsAreSafe ? "On a road" : null;
}

function* rollLost(leg: Leg, start: Hex, meant: Direction): Procedure<number | null> {
  const ground = groundAt(leg.world, start);
  const { sides, veers } = leg.figures(LOST);
  if (!(yield* checkLost(sides, lostUpTo(leg, ground), ground, LOST.id))) return null;
  if (veers !== LOST.figures.veers) return yield* rollVeer(leg, veers);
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
  turnsWhenLost: (leg) => leg.figures(LOST).turns,
};
