import { directionName, makeHexNumber } from "../../hex/grid";
import { terrainAt } from "../../hex/land";
import { strideOver } from "../../hex/stride";
import { terrainName } from "../../hex/terrain";
import { makeWorking } from "../../rules/working";
import type { Gauge, Standing } from "../../systems/system";
import { capitalised, counted } from "../../words/words";
import type { World } from "../../world/schema";
import { gridOf, partyOf } from "../../world/world";
import { positionsOf } from "../lost/bearings";
import { makeBearings } from "../lost/lost";
import { BEING_LOST } from "../lost/rules";
import { headingOf, placeName } from "./course";
import type { Way } from "./travel";
import { paceOf } from "./travel";

function aimOf(world: World): string {
  const { course, destination } = partyOf(world).journey;
  const heading = headingOf(course);
  if (heading !== undefined) return `Heading ${directionName(gridOf(world), heading)}`;
  if (course === "backtrack") return "Backtracking";
  return destination ? `Making for ${placeName(world, destination)}` : "Not yet chosen";
}

/** What a step costs in the hex where the party stands, or why it can't move there. */
export function goingHere(world: World, travel: Way): string {
  const terrain = terrainAt(world, positionsOf(world).at);
  const going = paceOf(world, travel).going(strideOver(terrain));
  return `${terrainName(terrain)}, off the road: ${"barred" in going ? going.barred : makeWorking(going.working)}`;
}

export function restGauge(world: World, daysBetweenRests: number, rule: string): Gauge {
  const left = daysBetweenRests - partyOf(world).daysSinceRest;
  return {
    id: "rest",
    text: left > 0 ? `Rest in ${counted(left, "day")}` : "Rest is due",
    meaning: "Days of travel left before the party must spend one at rest. The count is corrected on the Party tab.",
    rule,
    isWarning: left <= 0,
  };
}

export function hexStanding(world: World, gauges: Gauge[]): Standing {
  const { at, believed } = positionsOf(world);
  const { astray } = partyOf(world);
  const bearings = makeBearings(world);
  const lost: Gauge = {
    id: "bearings",
    text: astray ? `Lost, in ${makeHexNumber(gridOf(world), at)}` : "Not lost",
    meaning: astray ? bearings : "The party is where it believes it is.",
    rule: BEING_LOST.id,
    secret: true,
    ...(astray && { offers: { label: "Tell them where they are", edit: { kind: "hex", at: null, believed: at } } }),
  };
  const place = astray?.isRealised ? "Lost" : capitalised(placeName(world, believed));
  return { place, aim: aimOf(world), bearings, gauges: [...gauges.slice(0, 1), lost, ...gauges.slice(1)] };
}
