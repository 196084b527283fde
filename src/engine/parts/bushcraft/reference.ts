import { faceSpan, facesOn } from "../../rules/bands";
import { count, dice } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { chanceDials, dialsFor, rolledSheet } from "../../rules/sheets";
import { counted } from "../../words/words";
import {
  FISHING,
  FOODSTUFF,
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
    ({ base, jungle, kindsAddUp, roughIsHills, roughIsBadlands, ...more }) => [
      source(
        `${base} hours, and more for the ground entered: ${Object.entries(more)
          .map(([kind, hours]) => `${kind} ${hours}`)
          .join(", ")}.`,
      ),
      ruling(
        kindsAddUp
          ? "Forest counts as wooded too, a mountain as hills too, and a snow cap as both mountain and hills."
          : "A hex has at most one of wooded and forested, and one of hills, mountain and snow cap.",
      ),
      house(`Jungle is forested${jungle ? `, and takes ${jungle} h more` : ""}.`),
      house(
        `Rough ground counts as ${roughIsHills ? "hills" : "flat"}, and ${roughIsBadlands ? "is" : "is not"} the badlands of bushcraft.`,
      ),
    ],
    {
      base: count("Hours on open ground", 1, 24),
      ...dialsFor(["wooded", "forested", "hills", "mountain", "snow cap", "sodden", "jungle"], (name) =>
        count(`${name}: more hours`, 0, 24),
      ),
      kindsAddUp: "Forest is also wooded, and a mountain also hills",
      roughIsHills: "Rough ground counts as hills",
      roughIsBadlands: "Rough ground is badlands",
    },
  ),
  explained(
    MISHAPS,
    "Bushcraft and mishaps",
    (f) => [
      source(
        `Roll a d${f.sides} for every ${f.everyHours} hours of bushcraft. On ${faceSpan(1, f.separatedUpTo)} someone is lost and separated. On any other roll up to ${f.stalkedUpTo} a monster stalks them, and strikes when the referee says.`,
      ),
      house(
        `The hours ${f.hoursAddUp ? "add up from one spell to the next" : "are counted afresh for each spell"}. A party that splits up rolls for each task.`,
      ),
      house(
        `Someone who is missing does no work, but shares the party’s weather and supplies. Each hour’s search finds one on ${facesOn(f.foundUpTo, f.searchSides)}.`,
      ),
    ],
    {
      everyHours: count("Hours between rolls", 1, 24),
      ...chanceDials({ separatedUpTo: "Separated", stalkedUpTo: "Stalked" }, ["sides", "the die for mishaps"]),
      hoursAddUp: "Hours add up between spells",
      ...chanceDials({ foundUpTo: "An hour’s search finds" }, ["searchSides", "the die for a search"]),
    },
  ),
  explained(
    WATER,
    "Finding water",
    (f) => [
      source(
        `An hour always finds it in a wet hex. Elsewhere it is ${f.findsUpTo} in ${f.sides} each hour: ${f.nearWater} better beside a wet hex, and ${f.heat} worse at W2 or warmer.`,
      ),
      source(
        `The source is ${f.drySteps} down the list with no wet hex next door, or ${f.badlandsSteps} in badlands. A pond has fish on ${f.pondHasFishUpTo} in ${f.pondSides}.`,
      ),
      ruling(
        `The badlands’ steps replace those for dry country, and ${f.canRunDry ? "anything under a rain-basin has dried up" : "a rain-basin is the floor"}.`,
      ),
      house(
        "Water, once found, is remembered for the hex. It fills the skins for as many days as the referee says they hold.",
      ),
    ],
    {
      ...chanceDials({ findsUpTo: "Water" }, ["sides", "the die for water"]),
      nearWater: count("Better beside a wet hex by", 0, 6),
      heat: count("Worse in heat by", 0, 6),
      drySteps: count("Steps down in dry country", 0, 3),
      badlandsSteps: count("Steps down in badlands", 0, 3),
      canRunDry: "Under a rain-basin is no water",
      ...chanceDials({ pondHasFishUpTo: "Fish in a pond" }, ["pondSides", "the die for fish"]),
    },
  ),
  rolledSheet(WATER_SOURCES, "Sources of water", SOURCES, source),
  explained(
    FISHING,
    "Fishing",
    (f) => [
      source(
        `Each hour has ${f.bitesUpTo} in ${f.sides} of a fish, or ${f.atTwilight} better within ${f.twilightHours} hours of dawn or dusk.`,
      ),
      source(
        `Roll ${f.size} for its size in foodstuff${f.watersDiffer ? ". In a pond the highest roll counts as the lowest, and in a river the lowest as the highest. In a lake roll twice, and take the higher, or the sum of doubles" : ", whatever the water"}.`,
      ),
      house(
        `A crew makes one roll an hour${f.lines > 1 ? ` for each person, up to ${f.lines}` : ""}. A lake next door ${f.fishesFromShore ? "can" : "can’t"} be fished from its shore.`,
      ),
    ],
    {
      ...chanceDials({ bitesUpTo: "A bite" }),
      atTwilight: count("Better at twilight by", 0, 6),
      twilightHours: count("Hours of twilight", 1, 6),
      lines: count("Most rolls a crew makes an hour", 1, 12),
      size: dice("A fish’s size", 1, 100),
      watersDiffer: "Ponds, rivers and lakes change the size",
      fishesFromShore: "A lake next door can be fished",
    },
  ),
  explained(
    FORAGING,
    "Foraging",
    (f) => [
      source(
        `Every ${f.hours} hours, each forager rolls: ${faceSpan(1, f.dryUpTo)} is that many dry rations, ${faceSpan(f.dryUpTo + 1, f.foodUpTo)} that much foodstuff, and ${faceSpan(Math.max(f.dryUpTo, f.foodUpTo) + 1, f.herbUpTo)} a useful herb.`,
      ),
      ruling(`${Math.max(f.dryUpTo, f.foodUpTo, f.herbUpTo) + 1} and up is nothing.`),
      ruling(
        `The total is × ${f.forestTimes} in forest, and in desert or badlands ÷ ${f.barrenOver}, rounding ${f.roundsUp ? "up" : "down"}.`,
      ),
    ],
    {
      hours: count("Hours to a roll", 1, 12),
      forestTimes: count("In forest, times", 1, 4),
      barrenOver: count("On barren ground, divided by", 1, 4),
      roundsUp: "The total is rounded up",
      dryUpTo: count("Dry rations, up to", 0, 6),
      foodUpTo: count("Foodstuff, up to", 0, 6),
      herbUpTo: count("A herb, up to", 0, 6),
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
    (f) => [
      source(
        `A hunt takes ${f.hours} hours, and finds game on ${f.findsUpTo} in ${f.sides}, for ${f.yields} foodstuff.`,
      ),
    ],
    {
      hours: count("Hours to a hunt", 1, 12),
      ...chanceDials({ findsUpTo: "Game" }),
      yields: dice("Foodstuff", 1, 1000),
    },
  ),
  explained(FOODSTUFF, "Foodstuff", (f) => [house(`One foodstuff is ${counted(f.rations, "ration")}.`)], {
    rations: count("Rations in one foodstuff", 1, 10),
  }),
  explained(
    SURVEY,
    "Survey",
    (f) => [
      source(
        `Each group searches 1 part in ${f.parts} of a hex in half the time that it takes to cross. Each step of sight lost divides that by ${f.sightDivides}.`,
      ),
      source(`Surveyors forage as they go, and roll for water every ${f.waterEveryHours} hours.`),
      ruling(
        `A hidden feature has ${f.rollsEachHour ? "a new secret d100 each hour" : "one secret d100"}, and is found when that much of the hex has been searched.`,
      ),
      house(
        `A lair is ${f.areLairsHidden ? "a hidden feature" : "found in the first hour"}. With no sight, nothing is searched.`,
      ),
    ],
    {
      parts: count("Parts to a hex", 1, 24),
      sightDivides: count("A step of sight lost divides by", 1, 4),
      waterEveryHours: count("Hours between rolls for water", 1, 12),
      areLairsHidden: "Lairs are hidden",
      rollsEachHour: "Roll afresh each hour for what is hidden",
    },
  ),
];
