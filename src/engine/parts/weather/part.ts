import type { DaySpent } from "../../day/ending";
import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import type { Part } from "../../systems/system";
import { partyOf, todayOf } from "../../world/world";
import { endure, reportCold, saveAgainstHeat, slakeThirst } from "./endure";
import { gearOf } from "./exposure";
import { skyOn, WEATHER_TRAITS, weatherGauges } from "./gauges";
import { HOUR, midnightOf, sunOn } from "./sky";
import { harmOfDay, warnOfDay } from "./warnings";
import { forecastFor, makeWeather } from "./weather";

/** A system that doesn't count hours is taken to march from sunrise to sunset. */
function* weatherTheDay(leg: Leg, { hasRested, isIndoors }: DaySpent): Procedure {
  if (isIndoors) return;
  const doing = hasRested ? "camping" : "travelling";
  yield* warnOfDay(leg, doing);
  const [rise, set] = sunOn(leg.world, leg.day);
  const morning = leg.party.minutes;
  const setClock = (minutes: number): void => leg.setParty({ minutes });
  leg.tell(`The weather today: ${makeWeather(leg.world, midnightOf(leg.day) + 12 * HOUR).toLowerCase()}.`);
  setClock(rise);
  while (leg.party.minutes < set) {
    if (!endure(leg, set, doing)) continue;
    if (gearOf(leg.world).restsInHeat) endure(leg, Math.min(set, leg.party.minutes + HOUR), "camping");
    else yield* saveAgainstHeat(leg, `heat${leg.party.minutes}`, "No rest in the heat");
  }
  reportCold(leg);
  endure(leg, sunOn(leg.world, leg.day + 1)[0], "camping", "end");
  reportCold(leg, "end");
  setClock(morning);
  yield* slakeThirst(leg);
}

export const weatherPart: Part = {
  traits: WEATHER_TRAITS,
  reference: async () => (await import("./reference")).WEATHER_REFERENCE,
  beforeDusk: weatherTheDay,
  sky: (world) => skyOn(world, todayOf(world)),
  gauges(world) {
    const today = todayOf(world);
    const isCamped = partyOf(world).stay?.place === "camp";
    const { cold } = harmOfDay(world, today, isCamped ? "camping" : "travelling");
    return weatherGauges(world, midnightOf(today) + 12 * HOUR, isCamped).map((gauge) => {
      if (gauge.id === "weather" && forecastFor(world, today).hasFog)
        return { ...gauge, text: `${gauge.text}, morning fog` };
      return cold && gauge.id === "felt"
        ? { ...gauge, text: `A day${isCamped ? " in camp" : "’s march"} and the night: ${cold}`, isWarning: true }
        : gauge;
    });
  },
};
