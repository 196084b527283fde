import { directionTo } from "../../hex/hex";
import type { Direction } from "../../hex/schema";
import type { Stride } from "../../hex/stride";
import { hoursToCross } from "../../parts/bushcraft/country";
import { HOURS } from "../../parts/bushcraft/rules";
import { positionsOf } from "../../parts/lost/bearings";
import type { Course } from "../../parts/march/course";
import { directionOf } from "../../parts/march/direction";
import { barsWalkers, type Pace, type Way } from "../../parts/march/travel";
import { HOUR, wakingDayAt } from "../../parts/weather/sky";
import { forecastFor } from "../../parts/weather/weather";
import { figuresOf } from "../../rules/rule";
import { atLeast, plus, type Term, type Working, workOut } from "../../rules/working";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { stateOf } from "../system";
import { FORCED, TIME } from "./rules";

export const MASTERY: string = "mastery";

/** For telling how many days a route will take. */
const HOURS_A_MARCH: number = 12;

const OPENING = {
  /** How far the party's north is from the true one, in sixths of a turn clockwise. */
  error: 0,
  isForced: false,
  /** Minutes of forced march since the last full day's rest. */
  forcedMinutes: 0,
  forcedToday: 0,
  setsBait: false,
  /** The hex whose summit the party is on or making for, and the minutes climbed. */
  summit: "",
  climbed: 0,
  isUpATree: false,
  /** The hex in which the party last walked in circles, and the minutes of them still to walk. */
  circlesIn: "",
  circlesLeft: 0,
  /** A hex that was entered halfway through its crossing, and the minutes of that still to walk. */
  restIn: "",
  restLeft: 0,
  isCamped: false,
  /** The night has been played, and the day waits to be described. */
  isNightOver: false,
};

export function masteryOf(world: World): typeof OPENING {
  const state = stateOf(world, MASTERY, OPENING);
  // Whoever tells the party where it is tells it which way is north.
  const { astray, journey } = partyOf(world);
  return astray || journey.carried ? state : { ...state, error: 0 };
}

/** What yesterday's rain or snow adds to each hex today. */
export function underfoot(world: World): Term {
  const { rainHoursForMud, snowHoursForDrifts } = figuresOf(TIME, world.campaign.houseRules);
  const { fall, hoursOfFall } = forecastFor(world, wakingDayAt(world, partyOf(world).minutes) - 1);
  return fall === "rain"
    ? plus(Math.floor(hoursOfFall / rainHoursForMud), "mud")
    : plus(Math.floor(hoursOfFall / snowHoursForDrifts), "packed snow");
}

function hoursFor(world: World, { terrain, by }: Stride, ground: Term, isForced: boolean): Working {
  const { houseRules } = world.campaign;
  const { path, leastByPath, mudSlowsPaths, mudComesFirst } = figuresOf(TIME, houseRules);
  const offPath = hoursToCross(world, terrain);
  const mud = (!by || mudSlowsPaths) && ground;
  const byPath = by ? [plus(-path, by), atLeast(Math.min(leastByPath, workOut("h", ...offPath).value))] : [];
  return workOut(
    "h",
    ...offPath,
    ...(mudComesFirst ? [mud, ...byPath] : [...byPath, mud]),
    isForced && plus(-figuresOf(FORCED, houseRules).saves, "forced march"),
    atLeast(1),
  );
}

function pace(world: World): Pace {
  const ground = underfoot(world);
  const { isForced } = masteryOf(world);
  const { houseRules } = world.campaign;
  const { leastByPath, mudSlowsPaths, mudComesFirst } = figuresOf(TIME, houseRules);
  const quickest = Math.min(figuresOf(HOURS, houseRules).base, leastByPath) - figuresOf(FORCED, houseRules).saves;
  return {
    signature: `${MASTERY}/${ground.amount}/${ground.label}/${isForced}`,
    leastDays: Math.max(1, quickest + (mudSlowsPaths && !mudComesFirst ? ground.amount : 0)) / HOURS_A_MARCH,
    medium: "land",
    going(stride) {
      const working = hoursFor(world, stride, ground, isForced);
      return barsWalkers(stride) ?? { days: working.value / HOURS_A_MARCH, cost: `${working.value} h`, working };
    },
  };
}

export const way: Way = { movementRule: TIME.id, pace };

/** The direction that the party believes it is taking. */
export function meantBy(world: World, course: Course): Direction | undefined {
  const { destination, carried } = partyOf(world).journey;
  // A crossing that is under way is finished, even if the mud has made another look better.
  const begun =
    course === "route" && destination && carried ? directionTo(positionsOf(world).believed, carried.toward) : undefined;
  return begun ?? directionOf(world, way, course);
}

/** The damage that this much forced marching has done in all: after 8 hours, then 7 more, and so on down to 2. */
export function forcedDamage(world: World, minutes: number): number {
  const { firstHours, leastHours, soonerBy } = figuresOf(FORCED, world.campaign.houseRules);
  let damage = 0;
  for (let due = firstHours * HOUR; due <= minutes; due += Math.max(leastHours, firstHours - damage * soonerBy) * HOUR)
    damage++;
  return damage;
}
