import { rule } from "../../rules/rule";

export const SUN = rule("weather.sun", { midwinter: 8, midsummer: 16, highestAt: 12 });

export const WEATHER = rule("weather.weather", {
  "mostly cloudy": 4,
  overcast: 6,
  doldrum: 0.5,
  calm: 1,
  windy: 1.5,
  gale: 2,
  snowsAt: -2,
  windScalesRain: true,
  fogSides: 8,
  fogUpTo: 1,
  fogHours: 3,
});

/** Cloud and wind each drift on a scale of 100. Each kind holds below its figure. */
export const SKIES = rule("weather.skies", {
  clear: 38,
  cloudy: 68,
  "mostly cloudy": 86,
  doldrum: 15,
  calm: 65,
  windy: 90,
  skyDays: 2,
  warmthDays: 4,
});

export const FELT = rule("weather.felt", {
  coldest: -5,
  warmest: 4,
  furs: 1,
  shelter: 1,
  fire: 1,
  doldrum: 1,
  cloud: 1,
  wind: 1,
  night: 1,
  "snow cap": 1,
  soaked: 1,
  dryingHours: 1,
  driesAtDawn: true,
  doldrumFrom: 1,
  comfortsAtWork: false,
  comfortsOverheat: false,
});

/** Minutes to each point of damage. */
export const COLD = rule("weather.cold", {
  C1: 300,
  C2: 120,
  C3: 60,
  C4: 30,
  C5: 10,
  carriesOver: true,
  stopsAtZero: true,
});

/** Hours of travel to each hour's rest. */
export const HEAT = rule("weather.heat", {
  W2: 8,
  W3: 4,
  W4: 2,
  skinsAStep: 1,
  armourFails: true,
  shelterShades: true,
  restsOnStopping: false,
});

/** Steps of sight lost. */
export const VISIBILITY = rule("weather.visibility", {
  cloud: 1,
  rain: 2,
  woods: 1,
  forest: 2,
  fog: 4,
  night: 4,
  isEvergreen: false,
  addsCloudToRain: false,
  seesByFullMoon: true,
});

/** The temperatures that each season runs between. */
export const SEASONS = rule("weather.seasons", {
  "winter from": -3,
  "winter to": 0,
  "spring from": -2,
  "spring to": 2,
  "summer from": 0,
  "summer to": 3,
  "autumn from": -2,
  "autumn to": 2,
});
