import { faceSpan } from "../../rules/bands";
import { count, dice } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { bandsSheet, dialsFor, onDie } from "../../rules/sheets";
import {
  FISHING,
  FORAGE_DICE,
  FORAGING,
  HOURS,
  HUNTING,
  MISHAPS,
  SOURCES,
  SURVEY,
  WATER,
  WATER_SOURCES,
} from "./rules";

export const BUSHCRAFT_REFERENCE: Explained[] = [
  explained(
    HOURS,
    "Hours to cross a hex",
    ({ base, ...more }) => [
      source(
        `${base} hours, and more for the ground entered: ${Object.entries(more)
          .map(([kind, hours]) => `${kind} ${hours}`)
          .join(", ")}.`,
      ),
      ruling("A hex has at most one of wooded and forested, and one of hills, mountain and snow cap."),
      house("Jungle is forested. Rough ground counts as hills, and is the badlands of bushcraft."),
    ],
    {
      base: count("Hours on open ground", 1, 24),
      ...dialsFor(["wooded", "forested", "hills", "mountain", "snow cap", "sodden"], (name) =>
        count(`${name}: more hours`, 0, 24),
      ),
    },
  ),
  explained(
    MISHAPS,
    "Bushcraft and mishaps",
    (f) => [
      source(
        `Roll a d6 for every ${f.everyHours} hours of bushcraft. On ${faceSpan(1, f.separatedUpTo)} someone is lost and separated. On any other roll up to ${f.stalkedUpTo} a monster stalks them, and strikes when the referee says.`,
      ),
      house(
        `The hours ${f.hoursAddUp ? "add up from one spell to the next" : "are counted afresh for each spell"}. A party that splits up rolls for each task.`,
      ),
      house(
        `Someone who is missing does no work, but shares the party’s weather and supplies. Each hour’s search finds one on ${faceSpan(1, f.foundUpTo)} on a d6.`,
      ),
    ],
    {
      everyHours: count("Hours between rolls", 1, 24),
      separatedUpTo: onDie("Separated"),
      stalkedUpTo: onDie("Stalked"),
      hoursAddUp: "Hours add up between spells",
      foundUpTo: onDie("An hour’s search finds"),
    },
  ),
  explained(
    WATER,
    "Finding water",
    (f) => [
      source(
        `An hour always finds it in a wet hex. Elsewhere it is ${f.findsUpTo} in 6 each hour: ${f.nearWater} better beside a wet hex, and ${f.heat} worse at W2 or warmer.`,
      ),
      source(
        `The source is ${f.drySteps} down the list with no wet hex next door, or ${f.badlandsSteps} in badlands. A pond has fish on ${f.pondHasFishUpTo} in 6.`,
      ),
      ruling("The badlands’ steps replace those for dry country, and a rain-basin is the floor."),
      house(
        "Water, once found, is remembered for the hex. It fills the skins for as many days as the referee says they hold.",
      ),
    ],
    {
      findsUpTo: onDie("Water"),
      nearWater: count("Better beside a wet hex by", 0, 6),
      heat: count("Worse in heat by", 0, 6),
      drySteps: count("Steps down in dry country", 0, 3),
      badlandsSteps: count("Steps down in badlands", 0, 3),
      pondHasFishUpTo: onDie("Fish in a pond"),
    },
  ),
  bandsSheet(WATER_SOURCES, "Sources of water", SOURCES, (outcomes) => source(`On 2d6: ${outcomes}.`)),
  explained(
    FISHING,
    "Fishing",
    (f) => [
      source(
        `Each hour has ${f.bitesUpTo} in 6 of a fish, or ${f.atTwilight} better within ${f.twilightHours} hours of dawn or dusk.`,
      ),
      source(
        "A d6 gives its size in foodstuff. In a pond a 6 is 1, and in a river a 1 is 6. In a lake roll two, and take the higher, or the sum of doubles.",
      ),
      house(
        `A crew makes one roll an hour. A lake next door ${f.fishesFromShore ? "can" : "can’t"} be fished from its shore. One foodstuff is a ration.`,
      ),
    ],
    {
      bitesUpTo: onDie("A bite"),
      atTwilight: count("Better at twilight by", 0, 6),
      twilightHours: count("Hours of twilight", 1, 6),
      fishesFromShore: "A lake next door can be fished",
    },
  ),
  explained(
    FORAGING,
    "Foraging",
    (f) => [
      source(
        `Every ${f.hours} hours, each forager rolls: 1–2 is that many dry rations, 3–4 that much foodstuff, and 5 a useful herb.`,
      ),
      ruling("6 and up is nothing."),
      ruling(`The total is × ${f.forestTimes} in forest, and in desert or badlands ÷ ${f.barrenOver}, rounding down.`),
    ],
    {
      hours: count("Hours to a roll", 1, 12),
      forestTimes: count("In forest, times", 1, 4),
      barrenOver: count("On barren ground, divided by", 1, 4),
    },
  ),
  explained(
    FORAGE_DICE,
    "The forage die",
    (f) => [
      ruling(
        `${Object.entries(f)
          .map(([months, sides]) => `${months} d${sides}`)
          .join(", ")}.`,
      ),
    ],
    dialsFor(Object.keys(FORAGE_DICE.figures), (name) => count(`${name}: sides`, 6, 30, 2)),
  ),
  explained(
    HUNTING,
    "Hunting",
    (f) => [source(`A hunt takes ${f.hours} hours, and finds game on ${f.findsUpTo} in 6, for ${f.yields} foodstuff.`)],
    {
      hours: count("Hours to a hunt", 1, 12),
      findsUpTo: onDie("Game"),
      yields: dice("Foodstuff", 1, 1000),
    },
  ),
  explained(
    SURVEY,
    "Survey",
    (f) => [
      source(
        `Each group searches 1 part in ${f.parts} of a hex in half the time that it takes to cross. Each step of sight lost halves that.`,
      ),
      source(`Surveyors forage as they go, and roll for water every ${f.waterEveryHours} hours.`),
      ruling("A hidden feature has one secret d100, and is found when that much of the hex has been searched."),
      house(
        `A lair is ${f.areLairsHidden ? "a hidden feature" : "found in the first hour"}. With no sight, nothing is searched.`,
      ),
    ],
    {
      parts: count("Parts to a hex", 1, 24),
      waterEveryHours: count("Hours between rolls for water", 1, 12),
      areLairsHidden: "Lairs are hidden",
    },
  ),
];
