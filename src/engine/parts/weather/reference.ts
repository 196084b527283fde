import { facesOn } from "../../rules/bands";
import { count } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { chanceDials, dialsFor, listOf } from "../../rules/sheets";
import { counted } from "../../words/words";
import { COLD, FELT, HEAT, SEASONS, SKIES, SUN, VISIBILITY, WEATHER } from "./rules";
import { warmthCode } from "./weather";

export const WEATHER_REFERENCE: Explained[] = [
  explained(
    SUN,
    "Daylight",
    (f) => [
      source(`There are about 12 hours of sun, falling to ${f.midwinter} at midwinter.`),
      ruling(`Midsummer has ${f.midsummer}, and daylight centres on ${f.highestAt}:00.`),
    ],
    {
      midwinter: count("Hours of sun at midwinter", 2, 20),
      midsummer: count("Hours of sun at midsummer", 2, 20),
      // Any further from noon, and the longest day would touch midnight.
      highestAt: count("Hour that daylight centres on", 11, 13),
    },
  ),
  explained(
    SEASONS,
    "Temperature by season",
    (f) => [source(`The temperature runs: ${listOf(f, warmthCode)}.`)],
    dialsFor(Object.keys(SEASONS.figures), (name) => count(`${name}, in steps from normal`, -3, 3)),
  ),
  explained(
    WEATHER,
    "Weather",
    (f) => [
      source(`A mostly cloudy day has ${f["mostly cloudy"]} hours of rain, and an overcast one ${f.overcast}.`),
      ruling(
        `The wind ${f.windScalesRain ? "scales those hours" : "leaves those hours alone. It would scale them"}: × ${f.doldrum} in a doldrum, × ${f.calm} when calm, × ${f.windy} when windy and × ${f.gale} in a gale.`,
      ),
      house(
        `Each date’s weather comes from the campaign’s seed and drifts from day to day. It snows at ${warmthCode(f.snowsAt)} and under, and a still morning has fog on ${facesOn(f.fogUpTo, f.fogSides)}, until ${f.fogHours} h after sunrise.`,
      ),
    ],
    {
      ...dialsFor(["mostly cloudy", "overcast"], (name) => count(`${name}: hours of rain`, 0, 24)),
      windScalesRain: "Wind changes the hours of rain",
      ...dialsFor(["doldrum", "calm", "windy", "gale"], (name) => count(`${name}: rain times`, 0, 4, 0.5)),
      snowsAt: count("Snow at this step and under", -4, 3),
      ...chanceDials({ fogUpTo: "Fog" }, ["fogSides", "the die for fog"]),
      fogHours: count("Hours of fog", 1, 12),
    },
  ),
  explained(
    SKIES,
    "Cloud and wind",
    (f) => [
      house(
        `Cloud and wind each drift on a scale of 100, toward a new level every ${counted(f.skyDays, "day")}. The temperature takes ${f.warmthDays}.`,
      ),
      house(
        `The sky is clear under ${f.clear}, cloudy under ${f.cloudy}, mostly cloudy under ${f["mostly cloudy"]}, and otherwise overcast.`,
      ),
      house(
        `The air is a doldrum under ${f.doldrum}, calm under ${f.calm}, windy under ${f.windy}, and otherwise a gale.`,
      ),
    ],
    {
      ...dialsFor(["clear", "cloudy", "mostly cloudy", "doldrum", "calm", "windy"], (name) =>
        count(`${name}, under`, 0, 100),
      ),
      skyDays: count("Days for cloud and wind to turn", 1, 14),
      warmthDays: count("Days for the temperature to turn", 1, 14),
    },
  ),
  explained(
    FELT,
    "How warm it feels",
    (f) => [
      source(
        `Steps warmer: furs ${f.furs}, a fire ${f.fire}, shelter ${f.shelter}, and a doldrum in warm weather ${f.doldrum}.`,
      ),
      source(
        `Steps colder: grey skies ${f.cloud}, wind ${f.wind}, night ${f.night}, a snow cap ${f["snow cap"]} and being soaked ${f.soaked}.`,
      ),
      ruling(
        `It is worked out for each person, and stops at ${warmthCode(f.coldest)} and ${warmthCode(f.warmest)}. Soaked lasts until ${f.dryingHours} h by a fire${f.driesAtDawn ? ", or dawn" : ""}.`,
      ),
      ruling(`For a doldrum, warm weather is ${warmthCode(f.doldrumFrom)} and warmer.`),
      house(
        `Fire and shelter count ${f.comfortsAtWork ? "in camp and during work in a hex, but not on the march" : "only in camp"}.`,
      ),
      house(
        f.comfortsOverheat
          ? "They and furs add their warmth however hot it is."
          : "Nobody uses them, or furs, to be warmer than normal.",
      ),
    ],
    {
      ...dialsFor(["furs", "shelter", "fire", "doldrum"], (name) => count(`${name}: steps warmer`, 0, 3)),
      ...dialsFor(["cloud", "wind", "night", "snow cap", "soaked"], (name) => count(`${name}: steps colder`, 0, 3)),
      coldest: count("Coldest step", -5, 0),
      warmest: count("Warmest step", 0, 4),
      dryingHours: count("Hours by a fire to dry", 1, 12),
      driesAtDawn: "Everyone is dry by dawn",
      doldrumFrom: count("A doldrum warms from this step", -3, 3),
      comfortsAtWork: "Fire and shelter count during work",
      comfortsOverheat: "Fire, shelter and furs can overheat",
    },
  ),
  explained(
    COLD,
    "Hypothermia",
    ({ carriesOver, stopsAtZero, ...rates }) => [
      source(
        `The cold does 1 damage every so many minutes: ${Object.entries(rates)
          .map(([code, minutes]) => `${minutes} at ${code}`)
          .join(", ")}.`,
      ),
      ruling(`When the rate changes, the share already served ${carriesOver ? "carries over" : "is forgotten"}.`),
      house(`The app takes hit points ${stopsAtZero ? "down to 0, and no further" : "below 0"}.`),
    ],
    {
      ...dialsFor(["C1", "C2", "C3", "C4", "C5"], (name) => count(`${name}: minutes to a wound`, 10, 1440, 10)),
      carriesOver: "Time in the cold carries over",
      stopsAtZero: "Hit points stop at 0",
    },
  ),
  explained(
    HEAT,
    "Heatstroke",
    (f) => [
      source(
        `Travellers need an hour’s rest after ${f.W2} hours at W2, ${f.W3} at W3 and ${f.W4} at W4, and ${f.skinsAStep} more waterskin for each step above W1.`,
      ),
      source("Resting in the shade needs water for one step less."),
      source(
        `Without the rest or the water, save or drop to 0 hit points.${f.armourFails ? " Anyone in heavy armour fails." : ""}`,
      ),
      ruling(
        `A rest that falls due as the party stops is owed ${f.restsOnStopping ? "at once" : "only if it goes on"}.`,
      ),
      house(
        `The water goes by the hottest that the day felt. A camp has shade under trees${f.shelterShades ? " or a shelter" : ""}.`,
      ),
    ],
    {
      ...dialsFor(["W2", "W3", "W4"], (name) => count(`${name}: hours between rests`, 1, 24)),
      skinsAStep: count("Waterskins a step", 0, 4),
      armourFails: "Heavy armour fails the save",
      restsOnStopping: "A rest is owed even on stopping",
      shelterShades: "A shelter gives shade",
    },
  ),
  explained(
    VISIBILITY,
    "What cuts sight",
    (f) => [
      source("Sight falls by steps, and after four there is none."),
      source(
        `Grey skies cost ${f.cloud} step, and rain or snow ${f.rain}. Woods cost ${f.woods} and forest ${f.forest}, or one less when the trees are bare.`,
      ),
      ruling(
        `${f.addsCloudToRain ? "Add cloud to rain" : "Take the worse of cloud and rain"}, then add the trees. Fog costs ${counted(f.fog, "step")}, and night ${f.night}${f.seesByFullMoon ? ", except under a clear full moon" : ""}.`,
      ),
      house(f.isEvergreen ? "Trees are never bare." : "Trees are bare in the three months of winter. Jungle never is."),
    ],
    {
      ...dialsFor(["cloud", "rain", "woods", "forest", "fog", "night"], (name) =>
        count(`${name}: steps of sight lost`, 0, 4),
      ),
      addsCloudToRain: "Cloud and rain add up",
      seesByFullMoon: "A clear full moon gives sight",
      isEvergreen: "The woods are evergreen",
    },
  ),
];
