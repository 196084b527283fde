import { dateOf, dayAt, moonOn } from "../../calendar/calendar";
import { luckOf } from "../../dice/luck";
import type { Terrain } from "../../hex/terrain";
import { figuresOf } from "../../rules/rule";
import { atMost, plus, type Working, workOut } from "../../rules/working";
import { capitalised } from "../../words/words";
import { type WhileUnchanged, whileUnchanged } from "../../workedOutOnce";
import type { World } from "../../world/schema";
import { SEASONS, SKIES, VISIBILITY, WEATHER } from "./rules";
import type { Weather } from "./schema";
import { HOUR, isNight, midnightOf, seasonOf, sunOn } from "./sky";

const WARMTH: string[] = [
  "deathly cold",
  "killing cold",
  "dangerously cold",
  "very cold",
  "cold",
  "mild",
  "warm",
  "very warm",
  "dangerously warm",
  "killing heat",
];

/** Steps of sight lost at which there is none left. */
export const BLIND: number = 4;

/** "C2" */
export function warmthCode(steps: number): string {
  return steps === 0 ? "N" : `${steps < 0 ? "C" : "W"}${Math.abs(steps)}`;
}

export function warmthName(steps: number): string {
  return WARMTH[steps + 5] ?? "";
}

/** From 0 to 1, sliding between values drawn every few days, so that any date is known without the ones before it. */
function drift(seed: string, topic: string, day: number, daysApart: number): number {
  const knot = Math.floor(day / daysApart);
  const [before, after] = [knot, knot + 1].map((each) => (luckOf(seed, topic, each)(1000) - 1) / 1000) as [
    number,
    number,
  ];
  return before + (after - before) * (day / daysApart - knot);
}

export function naturalWeather({ campaign: { seed, calendar, houseRules } }: World, day: number): Weather {
  const season = seasonOf(dateOf(calendar, day));
  const { [`${season} from` as const]: from, [`${season} to` as const]: to } = figuresOf(SEASONS, houseRules);
  const [coldest, warmest] = [Math.min(from, to), Math.max(from, to)];
  const skies = figuresOf(SKIES, houseRules);
  const kindOf = <Kind extends keyof typeof skies>(topic: string, kinds: Kind[]): Kind | undefined => {
    const level = drift(seed, topic, day, skies.skyDays);
    return kinds.find((kind) => level < skies[kind] / 100);
  };
  const wind = kindOf("wind", ["doldrum", "calm", "windy"]) ?? "gale";
  const luck = luckOf(seed, "weather", day);
  const { fogSides, fogUpTo } = figuresOf(WEATHER, houseRules);
  return {
    temperature: coldest + Math.floor(drift(seed, "warmth", day, skies.warmthDays) * (warmest - coldest + 1)),
    cloud: kindOf("cloud", ["clear", "cloudy", "mostly cloudy"]) ?? "overcast",
    wind,
    hasFog: luck(fogSides) <= fogUpTo && (wind === "doldrum" || wind === "calm"),
    rainStarts: luck(20) - 1,
  };
}

/** A date's weather with all that follows from it. Times are in the campaign's minutes. */
export interface Forecast extends Weather {
  isGrey: boolean;
  fall: "rain" | "snow";
  hoursOfFall: number;
  falls: [number, number];
  sun: [number, number];
  fogLifts: number;
}

const forecasts: WhileUnchanged<Forecast> = whileUnchanged();

export function forecastFor(world: World, day: number): Forecast {
  return forecasts([world.campaign, world.weather], day, () => workOutForecast(world, day));
}

function workOutForecast(world: World, day: number): Forecast {
  const weather = world.weather[day] ?? naturalWeather(world, day);
  const figures = figuresOf(WEATHER, world.campaign.houseRules);
  const { cloud, wind, temperature, rainStarts } = weather;
  const isGrey = cloud === "mostly cloudy" || cloud === "overcast";
  const usualHours = isGrey ? figures[cloud] * (figures.windScalesRain ? figures[wind] : 1) : 0;
  const hoursOfFall = Math.min(24, weather.rainHours ?? usualHours);
  const sun = sunOn(world, day);
  const starts = midnightOf(day) + Math.min(rainStarts, 24 - hoursOfFall) * HOUR;
  const fall = temperature <= figures.snowsAt ? "snow" : "rain";
  return {
    ...weather,
    isGrey,
    fall,
    hoursOfFall,
    falls: [starts, starts + hoursOfFall * HOUR],
    sun,
    fogLifts: sun[0] + figures.fogHours * HOUR,
  };
}

export function isFalling({ falls }: Forecast, minutes: number): boolean {
  return falls[0] <= minutes && minutes < falls[1];
}

function isFoggy({ hasFog, fogLifts }: Forecast, minutes: number): boolean {
  return hasFog && minutes < fogLifts;
}

/** "Cold, windy, rain" */
export function makeWeather(world: World, minutes: number): string {
  const forecast = forecastFor(world, dayAt(minutes));
  const { temperature, wind, cloud, fall } = forecast;
  const sky = isFoggy(forecast, minutes) ? "fog" : isFalling(forecast, minutes) ? fall : cloud;
  return capitalised(
    [warmthName(temperature), sky, { doldrum: "airless", calm: "", windy: "windy", gale: "a gale" }[wind]]
      .filter(Boolean)
      .join(", "),
  );
}

/** How many steps sight is cut by, from 0 for none to `BLIND`. With no terrain, the watcher is above the trees. */
export function sightLost(world: World, minutes: number, terrain: Terrain | null): Working {
  const { calendar, houseRules } = world.campaign;
  const day = dayAt(minutes);
  const forecast = forecastFor(world, day);
  const steps = figuresOf(VISIBILITY, houseRules);
  const fog = isFoggy(forecast, minutes) && plus(steps.fog, "fog");
  if (fog && steps.fog >= BLIND) return workOut("steps", fog);
  // A night's moon is that of the evening on which it began.
  const isMoonlit =
    steps.seesByFullMoon &&
    moonOn(calendar, minutes < forecast.sun[0] ? day - 1 : day) === "full" &&
    forecast.cloud === "clear";
  const night = isNight(world, minutes) && !isMoonlit && plus(steps.night, "night");
  if (night && steps.night >= BLIND) return workOut("steps", night);

  const cover = terrain?.cover;
  const isBare = cover !== "jungle" && !steps.isEvergreen && seasonOf(dateOf(calendar, day)) === "winter";
  const canopy = cover === "woods" ? steps.woods : cover === "forest" || cover === "jungle" ? steps.forest : 0;
  const greyness = plus(forecast.isGrey ? steps.cloud : 0, forecast.cloud);
  const isWet = isFalling(forecast, minutes);
  return workOut(
    "steps",
    isWet && (steps.addsCloudToRain || steps.rain >= greyness.amount) ? plus(steps.rain, forecast.fall) : greyness,
    isWet && steps.addsCloudToRain && greyness,
    plus(Math.max(0, canopy - Number(isBare)), `${isBare ? "bare " : ""}${cover}`),
    fog,
    night,
    atMost(BLIND),
  );
}
