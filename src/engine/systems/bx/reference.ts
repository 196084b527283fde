import { REACTION_REFERENCE, SURPRISE_REFERENCE } from "../../parts/encounters/reference";
import { MARCH_REFERENCE } from "../../parts/march/reference";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { span } from "../../words/words";
import { DISTANCE, ENCOUNTER, EVASION, EVASION_TABLE, FOOD, type Ground, LOST, MOVEMENT, REST } from "./rules";

const chances = (figures: Record<Ground, number>): string =>
  Object.entries(figures)
    .map(([ground, upTo]) => `${ground} ${span(1, upTo)}`)
    .join(", ");

export const REFERENCE: Explained[] = [
  explained(MOVEMENT, "Movement", (f) => [
    source(
      `Miles a day are the base move ÷ ${f.feetAMile}: a third less in broken land, desert, forest and hills, and half in jungle, mountains and swamp.`,
    ),
    source(`A road multiplies them by ${f.road}. Flying multiplies them by ${f.flying}, and ignores the ground.`),
    source(`A forced march multiplies them by ${f.forced}, and must be followed by a day’s rest.`),
    ruling("The factors multiply."),
  ]),
  explained(REST, "Rest", (f) => [
    source(
      `One day in ${f.daysOfTravel + 1} is for rest. A party that skips its rest is at −1 to hit and to damage until it takes one.`,
    ),
  ]),
  explained(LOST, "Getting lost", (f) => [
    source(`Roll a d6 each day. Lost on: ${chances(f)}. There is no roll with a road, a trail or a guide.`),
    ruling("A lost party veers 60°, to the left on 1–3 on a d6. It realises at its next passed roll."),
  ]),
  explained(ENCOUNTER, "Wandering monsters", (f) => [
    source(`Roll a d6 each day. An encounter on: ${chances(f)}. Settled land counts as clear.`),
    house(
      "The check is made where the day’s move ends. A hex is settled if it has a settlement or is densely peopled. The lists of creatures are ours.",
    ),
  ]),
  explained(DISTANCE, "Encounter distance", (f) => [
    source(`An encounter begins ${f.usual} yards away, or ${f.surprised} where there is surprise.`),
  ]),
  explained(FOOD, "Foraging and hunting", (f) => [
    source(
      `Foraging on the move succeeds on ${span(1, f.findsUpTo)} on a d6, and feeds ${f.feeds} people for a day. Hunting has the same chance, and takes the day.`,
    ),
    ruling("A hunt feeds as many as foraging does, and is not rest."),
  ]),
  explained(EVASION, "Evasion", (f) => [
    ...EVASION_TABLE.map(({ upTo, few, some, chances: [a, b, c] }) =>
      source(
        `${upTo === Infinity ? "More" : `Up to ${upTo}`} fleeing: ${a}% against up to ${few} pursuers, ${b}% against up to ${some}, ${c}% against more.`,
      ),
    ),
    source(`A side that is twice as fast gains ${f.speed}. The chance is never under ${f.least}%.`),
    source("A side with surprise escapes, and a surprised one cannot."),
    source(`After a failed evasion, a faster pursuer catches the party on ${f.caught}% each day.`),
    ruling(
      "Where both sides are surprised, neither is. Each morning of a chase brings a new chance to evade. A pursuer that is no faster falls behind.",
    ),
  ]),
  SURPRISE_REFERENCE,
  REACTION_REFERENCE,
  ...MARCH_REFERENCE,
];
