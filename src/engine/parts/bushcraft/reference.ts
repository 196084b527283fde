import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { FISHING, FORAGING, HOURS, HUNTING, MISHAPS, SURVEY, WATER } from "./rules";

export const BUSHCRAFT_REFERENCE: Explained[] = [
  explained(HOURS, "Hours to cross a hex", ({ base, ...more }) => [
    source(
      `${base} hours, and more for the ground entered: ${Object.entries(more)
        .map(([kind, hours]) => `${kind} ${hours}`)
        .join(", ")}.`,
    ),
    ruling("A hex has at most one of wooded and forested, and one of hills, mountain and snow cap."),
    house("Jungle is forested. Rough ground counts as hills, and is the badlands of bushcraft."),
  ]),
  explained(MISHAPS, "Bushcraft and mishaps", (f) => [
    source(
      `Roll a d6 for every ${f.everyHours} hours of bushcraft. On a 1 someone is lost and separated. On a 2 a monster stalks them, and strikes when the referee says.`,
    ),
    house(
      "The hours add up from one spell to the next. A party that splits up rolls for each task. Finding a lost companion is played out at the table.",
    ),
  ]),
  explained(WATER, "Finding water", (f) => [
    source(
      `An hour always finds it in a wet hex. Elsewhere it is ${f.findsUpTo} in 6 each hour: one better beside a wet hex, and one worse at W2 or warmer.`,
    ),
    source(
      "On 2d6: 2 a rain-basin, 3–5 a spring, 6–8 a pond, 9–12 a stream. Go a step down with no wet hex next door, or two in badlands. Half of all ponds have fish.",
    ),
    ruling("The badlands’ two steps replace the one, and a rain-basin is the floor."),
    house(
      "Water, once found, is remembered for the hex. It fills the skins for as many days as the referee says they hold.",
    ),
  ]),
  explained(FISHING, "Fishing", (f) => [
    source(
      `Each hour has ${f.bitesUpTo} in 6 of a fish, or ${f.atTwilight} better within ${f.twilightHours} hours of dawn or dusk.`,
    ),
    source(
      "A d6 gives its size in foodstuff. In a pond a 6 is 1, and in a river a 1 is 6. In a lake roll two, and take the higher, or the sum of doubles.",
    ),
    house("A crew makes one roll an hour. A lake next door can be fished from its shore. One foodstuff is a ration."),
  ]),
  explained(FORAGING, "Foraging", (f) => [
    source(
      `Every ${f.hours} hours, each forager rolls: 1–2 is that many dry rations, 3–4 that much foodstuff, and 5 a useful herb.`,
    ),
    ruling(
      "6 and up is nothing. The die is a d6 from June to August, and a size larger for each month further off, to a d20 in winter.",
    ),
    ruling("The total is doubled in forest, and in desert or badlands is halved, rounding down."),
  ]),
  explained(HUNTING, "Hunting", (f) => [
    source(`A hunt takes ${f.hours} hours, and finds game on ${f.findsUpTo} in 6, for ${f.yields} foodstuff.`),
  ]),
  explained(SURVEY, "Survey", (f) => [
    source(
      "Each group searches a sixth of a hex in half the time that it takes to cross. Each step of sight lost halves that.",
    ),
    source(`Surveyors forage as they go, and roll for water every ${f.waterEveryHours} hours.`),
    ruling("A hidden feature has one secret d100, and is found when that much of the hex has been searched."),
    house("A lair is a hidden feature. With no sight, nothing is searched."),
  ]),
];
