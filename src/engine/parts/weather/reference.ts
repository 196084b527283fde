import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { COLD, FELT, HEAT, SEASONS, SUN, VISIBILITY, WEATHER } from "./rules";
import { warmthCode } from "./weather";

export const WEATHER_REFERENCE: Explained[] = [
  explained(SUN, "Daylight", (f) => [
    source(`There are about 12 hours of sun, falling to ${f.midwinter} at midwinter.`),
    ruling(`Midsummer has ${f.midsummer}, and daylight centres on noon.`),
  ]),
  explained(
    WEATHER,
    "Weather",
    (f) => [
      source(
        `The temperature runs: ${Object.entries(SEASONS)
          .map(([season, range]) => `${season} ${range.map(warmthCode).join(" to ")}`)
          .join(", ")}.`,
      ),
      source(`A mostly cloudy day has ${f["mostly cloudy"]} hours of rain, and an overcast one ${f.overcast}.`),
      ruling(
        `The wind scales those hours: × ${f.doldrum} in a doldrum, × ${f.windy} when windy and × ${f.gale} in a gale.`,
      ),
      house(
        `Each date’s weather comes from the campaign’s seed and drifts from day to day. It snows at ${warmthCode(f.snowsAt)} and under, and some still mornings have fog for three hours.`,
      ),
    ],
    { windScalesRain: "Wind changes the hours of rain" },
  ),
  explained(FELT, "How warm it feels", (f) => [
    source("One step warmer for each of furs, a fire and shelter, and for a doldrum in warm weather."),
    source("One step colder for each of grey skies, wind, night, a snow cap and being soaked."),
    ruling(
      `It is worked out for each person, and stops at ${warmthCode(f.coldest)} and ${warmthCode(f.warmest)}. Soaked lasts until an hour by a fire, or dawn.`,
    ),
    house("Fire and shelter count only in camp. Nobody uses them, or furs, to be warmer than normal."),
  ]),
  explained(COLD, "Hypothermia", (f) => [
    source(
      `The cold does 1 damage every so many minutes: ${Object.entries(f)
        .map(([code, minutes]) => `${minutes} at ${code}`)
        .join(", ")}.`,
    ),
    ruling("When the rate changes, the share already served carries over."),
    house("The app takes hit points down to 0, and no further."),
  ]),
  explained(HEAT, "Heatstroke", (f) => [
    source(
      `Travellers need an hour’s rest after ${f.W2} hours at W2, ${f.W3} at W3 and ${f.W4} at W4, and a further waterskin for each step above W1.`,
    ),
    source("Resting in the shade needs water for one step less."),
    source("Without the rest or the water, save or drop to 0 hit points. Anyone in heavy armour fails."),
    house("The water goes by the hottest that the day felt. A camp has shade under trees or a shelter."),
  ]),
  explained(
    VISIBILITY,
    "What cuts sight",
    (f) => [
      source("Sight falls by steps: full, two thirds, one third, one sixth, none."),
      source(
        `Grey skies cost ${f.cloud} step, and rain or snow ${f.rain}. Woods cost ${f.woods} and forest ${f.forest}, or one less when the trees are bare.`,
      ),
      ruling(
        "Take the worse of cloud and rain, then add the trees. Fog leaves no sight, and nor does night, except under a clear full moon.",
      ),
      house("Trees are bare in the three months of winter. Jungle never is."),
    ],
    { isEvergreen: "The woods are evergreen" },
  ),
];
