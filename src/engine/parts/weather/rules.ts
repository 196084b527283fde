import { rule } from "../../rules/rule";

export const SUN = rule("weather.sun", { midwinter: 8, midsummer: 16 });

export const WEATHER = rule("weather.weather", {
  "mostly cloudy": 4,
  overcast: 6,
  doldrum: 0.5,
  calm: 1,
  windy: 1.5,
  gale: 2,
  snowsAt: -2,
  windScalesRain: true,
});

export const FELT = rule("weather.felt", { coldest: -5, warmest: 4 });

/** Minutes to each point of damage. */
export const COLD = rule("weather.cold", { C1: 300, C2: 120, C3: 60, C4: 30, C5: 10 });

/** Hours of travel to each hour's rest. */
export const HEAT = rule("weather.heat", { W2: 8, W3: 4, W4: 2 });

/** Steps of sight lost. */
export const VISIBILITY = rule("weather.visibility", { cloud: 1, rain: 2, woods: 1, forest: 2, isEvergreen: false });

export const SEASONS = { winter: [-3, 0], spring: [-2, 2], summer: [0, 3], autumn: [-2, 2] } as const;
