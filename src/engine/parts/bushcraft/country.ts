import type { Leg } from "../../day/leg";
import { DIRECTIONS, hexId, neighbour } from "../../hex/hex";
import { landOf, terrainAt } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import { isHilly, isWooded, type Terrain } from "../../hex/terrain";
import { hasAny, hasRiverThrough } from "../../hex/ways";
import type { Member } from "../../party/schema";
import { newSupply } from "../../party/supplies";
import { figuresOf } from "../../rules/rule";
import { plus, type Term } from "../../rules/working";
import { stateOf } from "../../systems/system";
import type { World } from "../../world/schema";
import { positionsOf } from "../lost/bearings";
import { peopleOf } from "../weather/exposure";
import { HOURS } from "./rules";

// The land as bushcraft reads it, and what the party has learned of each hex.

export const BUSHCRAFT_PART: string = "bushcraft";

export type Water = "lake" | "river" | "marsh" | "stream" | "pond" | "spring" | "rain-basin";

export function hoursToCross(world: World, terrain: Terrain): [Term, ...Term[]] {
  const hours = figuresOf(HOURS, world.campaign.houseRules);
  const { relief, cover, wetness } = terrain;
  // Each list runs from the worst kind to the least.
  const trees = isWooded(terrain) ? (["forested", "wooded"] as const).slice(Number(cover === "woods")) : [];
  const isHills = isHilly(terrain) || (relief === "rough" && hours.roughIsHills);
  const heights = (["snow cap", "mountain", "hills"] as const).slice(
    relief === "peaks" ? 0 : relief === "mountains" ? 1 : isHills ? 2 : 3,
  );
  const most = hours.kindsAddUp ? 3 : 1;
  const kinds = [
    ...trees.slice(0, most),
    cover === "jungle" && cover,
    ...heights.slice(0, most),
    wetness === "marsh" && "sodden",
  ] as const;
  return [
    plus(hours.base, kinds.some(Boolean) ? "base" : "open ground"),
    ...kinds.flatMap((kind) => (kind ? [plus(hours[kind], kind)] : [])),
  ];
}

/** The water that makes a hex wet, if it is. */
export function openWaterAt(world: World, hex: Hex): Water | null {
  const { wetness } = terrainAt(world, hex);
  const ways = landOf(world).ways(hex);
  if (wetness === "water") return "lake";
  if (hasRiverThrough(ways) || hasAny(ways, "edgeRiver")) return "river";
  return wetness === "marsh" ? "marsh" : null;
}

export function watersAround(world: World): Water[] {
  return DIRECTIONS.flatMap((side) => openWaterAt(world, neighbour(positionsOf(world).at, side)) ?? []);
}

export function terrainHere(world: World): Terrain {
  return terrainAt(world, positionsOf(world).at);
}

export function isInBadlands(world: World): boolean {
  return terrainHere(world).relief === "rough" && figuresOf(HOURS, world.campaign.houseRules).roughIsBadlands;
}

function hexState(world: World): string {
  return `${BUSHCRAFT_PART}.${hexId(positionsOf(world).at)}`;
}

const UNSEARCHED = {
  water: "" as Water | "",
  hasFish: false,
  /** The share of the hex that has been surveyed, and the percent at which what is hidden there comes to light. */
  surveyed: 0,
  foundAt: 0,
  isFound: false,
  /** Hours put into each task here, so that two short spells count as one long one. */
  forage: 0,
  hunt: 0,
  survey: 0,
};

export function knownHere(world: World): typeof UNSEARCHED {
  return stateOf(world, hexState(world), UNSEARCHED);
}

export function learnHere(leg: Leg, change: Partial<typeof UNSEARCHED>): void {
  leg.remember(change, hexState(leg.world));
}

const OPENING = { hoursSinceMishap: 0, daysOfSkins: 7, stalker: "", missing: "" };

export function bushcraftOf(world: World): typeof OPENING {
  return stateOf(world, BUSHCRAFT_PART, OPENING);
}

/** A member for each person who is separated from the rest. They are stored as ids, one a line. */
export function missingOf(world: World): Member[] {
  const people = peopleOf(world);
  return bushcraftOf(world)
    .missing.split("\n")
    .flatMap((id) => people.filter((member) => member.id === id));
}

export function addToPacks(leg: Leg, id: "food" | "water" | "herbs", amount: number): void {
  if (amount <= 0) return;
  const { supplies } = leg.party;
  if (!supplies.some((supply) => supply.id === id)) leg.setParty({ supplies: [...supplies, newSupply(id, "Herbs")] });
  leg.addSupply(id, amount);
}
