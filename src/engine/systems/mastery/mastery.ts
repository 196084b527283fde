import { dayAt } from "../../calendar/calendar";
import { bushcraftGauges } from "../../parts/bushcraft/gauges";
import { reactOutOfTurn } from "../../parts/encounters/encounter";
import { COMMON_REACTIONS } from "../../parts/encounters/rules";
import { confideBearings } from "../../parts/lost/lost";
import { routeAhead } from "../../parts/march/routes";
import { goingHere, hexStanding } from "../../parts/march/standing";
import { skyOn, WEATHER_TRAITS, weatherGauges } from "../../parts/weather/gauges";
import { HOUR, makeSpan, makeTime, midnightOf, sunOn, wakingDayAt } from "../../parts/weather/sky";
import { makeWorking } from "../../rules/working";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import type { Gauge, Standing, System, Trait } from "../system";
import { masteryDay, masteryStay } from "./day";
import { checkHoursOn } from "./hours";
import { happenings } from "./later";
import { FORCED, SIGHT, SIGHT_NAMES, TIME } from "./rules";
import { heightsOf, hexesInSight, rangeFinder, sixthsOfSight, stepsLost } from "./sight";
import { MASTERY, masteryOf, underfoot, way } from "./travel";

const CLIMBING_TRAITS: Trait[] = [
  { key: "thews", label: "Thews modifier", isNumber: true },
  { key: "hasPick", label: "Has a climbing pick" },
  { key: "isThief", label: "Climbs as a thief" },
];

function standing(world: World): Standing {
  const now = partyOf(world).minutes;
  const date = dayAt(now);
  const { forcedMinutes, isForced, isCamped, isNightOver } = masteryOf(world);
  const [steps, rangeOf, ground] = [stepsLost(world), rangeFinder(world), underfoot(world)];
  const ranges = Object.entries(heightsOf(world)).map(
    ([name, height]) => `${name === "flat" ? "low ground" : name} ${rangeOf(height)}`,
  );
  const sunLeft = sunOn(world, wakingDayAt(world, now))[1] - now;
  const forced: Gauge = {
    id: "forced",
    text: isForced ? `Forced ${makeSpan(forcedMinutes)}` : `Not forcing; ${makeSpan(forcedMinutes)} unrested`,
    meaning: "Hours of forced march since the last full day’s rest.",
    rule: FORCED.id,
    isWarning: true,
    corrects: {
      key: "forcedMinutes",
      label: "Minutes forced",
      value: forcedMinutes,
      least: 0,
      most: 99_999,
      step: HOUR,
    },
  };
  const [weather, felt, ...fallen] = weatherGauges(world, now, isCamped) as [Gauge, Gauge, ...Gauge[]];
  const own = hexStanding(world, [
    felt,
    {
      id: "sight",
      text: `Sight: ${SIGHT_NAMES[sixthsOfSight(world, steps.value)]}`,
      meaning: `Hexes off that can be seen: ${ranges.join(", ")}.`,
      rule: SIGHT.id,
      working: `Lost: ${makeWorking(steps)}`,
    },
    ...(forcedMinutes > 0 ? [forced] : []),
    {
      id: "pace",
      text: ground.amount > 0 ? `+${ground.amount} h for ${ground.label}` : "Firm going",
      meaning: goingHere(world, way),
      rule: TIME.id,
    },
    ...bushcraftGauges(world),
  ]);
  return {
    ...own,
    gauges: [...fallen, weather, ...own.gauges],
    time: isNightOver ? "dawn" : makeTime(now),
    aside: isNightOver ? "the night is over" : sunLeft > 0 ? `${makeSpan(sunLeft)} of sun` : "night",
    sky: {
      ...skyOn(world, date),
      checks: checkHoursOn(world, date),
      now: isNightOver ? 24 : (now - midnightOf(date)) / HOUR,
    },
  };
}

export const mastery: System = {
  id: MASTERY,
  name: "Wilderness Mastery",
  credit: "“Wilderness Mastery”",
  pointMeans: "Each hex that the party reaches, what it finds there, and what the hours cost it.",
  ground: "hexes",
  debts: ["forcedMinutes"],
  traits: [...WEATHER_TRAITS, ...CLIMBING_TRAITS],
  ownParts: ["weather", "bushcraft"],
  reference: async () => (await import("./reference")).REFERENCE,
  travel: masteryDay,
  stay: masteryStay,
  *encounter(leg, id) {
    yield* happenings.get().encounter(leg, id, {});
  },
  reaction: (leg, id) => reactOutOfTurn(leg, id, COMMON_REACTIONS),
  noticeAtDusk: confideBearings,
  closeDay: (leg) => leg.remember({ isCamped: false, isNightOver: false }),
  standing,
  route: (world) => routeAhead(world, way),
  sight: (world) => [...hexesInSight(world)],
};
