import { MARCH_REFERENCE } from "../../parts/march/reference";
import { type Explained, explained, house, makeOutcomes, ruling, source } from "../../rules/reference";
import { listed, span } from "../../words/words";
import {
  DISTANCE,
  ENCOUNTER,
  EVASION,
  FORCING,
  GROUNDS,
  type Ground,
  type GroundFigures,
  HOLDINGS,
  LIGHTS,
  LOST,
  MOUNTS,
  MOVEMENT,
  REACTION,
  REACTIONS,
  SURPRISE,
} from "./rules";

const byGround = (say: (figures: GroundFigures, ground: Ground) => string | false): string =>
  Object.entries(GROUNDS)
    .flatMap(([ground, figures]) => say(figures, ground as Ground) || [])
    .join("; ");

export const REFERENCE: Explained[] = [
  explained(MOVEMENT, "Movement", (f) => [
    source(
      `Miles a day in normal, rugged and very rugged going: ${Object.entries(MOUNTS)
        .map(([name, { miles }]) => `${name.toLowerCase()} ${miles.map((each) => each || "none").join("/")}`)
        .join(", ")}.`,
    ),
    ruling(
      "Forest, rough and hills are rugged, but light woods and low hills are normal. Jungle, mountains and marsh are very rugged. A road makes the going one class better.",
    ),
    source(
      "Snow and river crossings are rugged, and deep snow very rugged. Carts and wagons need a road, a track or open ground.",
    ),
    source(
      `Over ${f.largeOver} creatures, each further hundred or part of one costs a mile a day, down to half speed.`,
    ),
    house("A ford or a bridge makes a river no obstacle."),
  ]),
  explained(FORCING, "Forced movement", (f) => [
    source(
      "A party may add 10% to 100% to a day’s move. When it stops forcing, or has forced 100% in all, it must rest.",
    ),
    source(
      "Each 10% needs 1 hour of rest if the total is up to 30%, 2 hours if up to 60%, and 3 beyond. An hour takes 10% off a day’s move.",
    ),
    source(
      "If it goes on past 100% unrested, each further 10% costs everyone a level, and adds 10% to each beast’s chance of dropping dead. At level 0, exhaustion kills.",
    ),
    source(`Each level lost needs ${f.hoursALevel} more hours of rest.`),
    ruling(
      "Each beast rolls at every 10%. The levels come back together, after unbroken rest by the clock on top of the rest owed.",
    ),
  ]),
  explained(LOST, "Getting lost", (f) => [
    source("There is no roll with a guide, with a correct map, or along a river, a road or the like."),
    source(
      `Otherwise roll a d10 before the day’s move. Lost on: ${byGround(({ veers }, ground) => `${ground} ${span(1, f[ground])}, veering ${veers}`)}.`,
    ),
    source("A party that strays onto ground that it has travelled and mapped sees its mistake at once."),
    source(
      "Anywhere else it maps what it finds in the wrong place, and tomorrow’s roll is made today. When a roll passes, it realises that it has gone wrong, but not where.",
    ),
  ]),
  explained(ENCOUNTER, "Encounter checks", (f) => [
    source(
      `An encounter is a 1: on a d${f.dense} in dense country, a d${f.sparse} in sparse or patrolled, and a d${f.wilderness} in wilderness.`,
    ),
    source(
      `Checks: ${byGround(({ checks }, ground) => `${ground} ${checks.length === 6 ? "all six periods" : listed(checks)}`)}. Over ${f.allPeriodsOver} creatures, all six.`,
    ),
    ruling(
      "Rough is checked as hills. Each check uses the hex that the party is in at that time. An encounter can be moved to another period on its card.",
    ),
    house("The lists of creatures are ours."),
  ]),
  explained(SURPRISE, "Surprise", (f) => [source(`Each side is surprised on ${span(1, f.surprisedUpTo)} on a d6.`)]),
  explained(DISTANCE, "Distance and confrontation", (f) => [
    source(
      `Distance is ${f.dice}d4 inches of ${f.yardsAnInch} yards. Each die loses 1 in: ${byGround(({ hidesFrom }, ground) => hidesFrom !== undefined && `${ground} on ${span(hidesFrom, 4)}`)}.`,
    ),
    source(`The face that gave surprise is taken off. At ${f.confrontsWithin} inch or less, it is a confrontation.`),
    ruling("With both sides surprised, take off the higher face. Distance is never under 0."),
    source(
      "Intelligent monsters that think themselves weaker avoid a confrontation. A party with surprise may slip away from one.",
    ),
    house(
      "The app supposes that they do if they are of a kind that goes in bands, and are outnumbered. The referee can say otherwise.",
    ),
  ]),
  explained(REACTION, "Reaction", () => [source(`Roll d100: ${makeOutcomes(REACTIONS.reactions)}.`)]),
  explained(EVASION, "Evasion", (f) => [
    source(
      `Each hour, the party evades on d100 at or under ${f.base}: ${f.faster} more if it is faster, and ${-f.slower} less if it is slower.`,
    ),
    source(
      `Ground: ${byGround(({ evasion }, ground) => `${ground} ${evasion}`)}. Light: ${Object.entries(LIGHTS)
        .map(([light, change]) => `${light} ${change}`)
        .join("; ")}.`,
    ),
    source("Pursued: under 6, +10; 12–50, −20; over 50, −50. Pursuers: under 12, −20; over 24, +10."),
    source("A party with surprise evades, and a surprised one cannot. A chance of 0 or less is a confrontation."),
    source(
      `Dim-witted monsters give chase on ${f.outnumbering}% if they outnumber the party, ${f.even}% if the sides are even, and ${f.outnumbered}% if they are fewer.`,
    ),
    house(
      "Others give chase unless they are friendly, or the referee says not. The pursued are counted without their animals.",
    ),
  ]),
  explained(HOLDINGS, "Patrols and fortresses", (f) => [
    source(
      `On a d20, an encounter in inhabited land is a patrol on ${span(1, f.patrolsUpTo)}, and one in wilderness is a fortress on ${span(1, f.fortressesUpTo)}.`,
    ),
    source(
      "A patrol has a leader of level 6–8, a lieutenant of 4–5, a serjeant of 2–3, 3–4 veterans, 13–24 soldiers, and a cleric of 6–7 (40%) or else a magic-user of 5–8.",
    ),
    source(
      "One d100 gives a fortress’s size, and another whether it is empty or held by a monster, by common folk or by a character.",
    ),
    house("A fortress, once found, stays on the map."),
  ]),
  ...MARCH_REFERENCE,
];
