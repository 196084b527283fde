import type { Stride } from "../../hex/stride";
import { hoursToCross } from "../../parts/bushcraft/country";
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
  const { path, leastByPath } = figuresOf(TIME, houseRules);
  const byPath = by ? [plus(-path, by), atLeast(leastByPath)] : [];
  return workOut(
    "h",
    ...hoursToCross(world, terrain),
    ...byPath,
    ground,
    isForced && plus(-figuresOf(FORCED, houseRules).saves, "forced march"),
  );
}

function pace(world: World): Pace {
  const ground = underfoot(world);
  const { isForced } = masteryOf(world);
  return {
    signature: [MASTERY, ground.amount, isForced].join(),
    leastDays: (3 + ground.amount) / HOURS_A_MARCH,
    medium: "land",
    going(stride) {
      const working = hoursFor(world, stride, ground, isForced);
      return barsWalkers(stride) ?? { days: working.value / HOURS_A_MARCH, cost: `${working.value} h`, working };
    },
  };
}

export const way: Way = { movementRule: TIME.id, pace };

/** The damage that this much forced marching has done in all: after 8 hours, then 7 more, and so on down to 2. */
export function forcedDamage(world: World, minutes: number): number {
  const { firstHours, leastHours } = figuresOf(FORCED, world.campaign.houseRules);
  let damage = 0;
  for (let due = firstHours * HOUR; due <= minutes; due += Math.max(leastHours, firstHours - damage) * HOUR) damage++;
  return damage;
}
