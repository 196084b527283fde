import type { DaySpent } from "../../day/ending";
import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import type { Part } from "../../systems/system";
import { todayOf } from "../../world/world";
import { endure, gearOf, harmAhead, saveAgainstHeat, slakeThirst } from "./exposure";
import { skyOn, WEATHER_TRAITS, weatherGauges } from "./gauges";
import { HOUR, midnightOf, sunOn } from "./sky";
import { makeWeather } from "./weather";

/** A system that doesn't count hours is taken to march from sunrise to sunset. */
function* weatherTheDay(leg: Leg, { hasRested, isIndoors }: DaySpent): Procedure {
  if (isIndoors) return;
  const [rise, set] = sunOn(leg.world, leg.day);
  const morning = leg.party.minutes;
  const setClock = (minutes: number): void =>
    leg.changeParty((party) => {
      party.minutes = minutes;
    });
  leg.tell(`The weather today: ${makeWeather(leg.world, midnightOf(leg.day) + 12 * HOUR).toLowerCase()}.`);
  setClock(rise);
  while (leg.party.minutes < set) {
    if (!endure(leg, set, hasRested ? "camping" : "travelling")) continue;
    if (gearOf(leg.world).restsInHeat) endure(leg, Math.min(set, leg.party.minutes + HOUR), "camping");
    else yield* saveAgainstHeat(leg, `heat${leg.party.minutes}`, "No rest in the heat");
  }
  endure(leg, sunOn(leg.world, leg.day + 1)[0], "camping");
  setClock(morning);
  yield* slakeThirst(leg);
}

export const weatherPart: Part = {
  traits: WEATHER_TRAITS,
  reference: async () => (await import("./reference")).WEATHER_REFERENCE,
  beforeDusk: weatherTheDay,
  sky: (world) => skyOn(world, todayOf(world)),
  gauges(world) {
    const [rise, set] = sunOn(world, todayOf(world));
    const harm = harmAhead(world, rise, set, "travelling");
    const gauges = weatherGauges(world, (rise + set) / 2);
    return gauges.map((gauge) =>
      harm && gauge.id === "felt" ? { ...gauge, text: `A day’s march: ${harm}`, isWarning: true } : gauge,
    );
  },
};
