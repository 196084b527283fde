import {
  EVASION_DIE,
  evasionDieClause,
  REACTION_REFERENCE,
  SURPRISE_REFERENCE,
  sightingSheet,
} from "../../parts/encounters/reference";
import { evasionSheets, MARCH_REFERENCE, VEERS, veerSheets } from "../../parts/march/reference";
import { faceSpan, facesOn } from "../../rules/bands";
import { count, dice, oneOf, percent } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { chanceDials, dialsFor, listOf, listSheet, onAnyDie, SIDES } from "../../rules/sheets";
import { DISTANCE, ENCOUNTER, EVASION, EVASION_TABLE, FOOD, GOING, type Ground, LOST, MOVEMENT, REST } from "./rules";

const GROUNDS = Object.keys(GOING.figures) as Ground[];
const lowFaces = (upTo: number): string => faceSpan(1, upTo);

const WHEN: Record<string, string> = {
  start: "where the day’s move starts",
  midway: "halfway through the day’s move",
  end: "where the day’s move ends",
  twice: "halfway through the day’s move, and again where it ends",
};

export const REFERENCE: Explained[] = [
  explained(
    MOVEMENT,
    "Movement",
    (f) => [
      source(`Miles a day are the base move ÷ ${f.feetAMile}.`),
      source(`A road multiplies them by ${f.road}. Flying multiplies them by ${f.flying}, and ignores the ground.`),
      source(`A forced march multiplies them by ${f.forced}.`),
      ruling(
        `The factors ${f.factorsAdd ? "add up, each gaining or losing its share of the plain miles" : "multiply"}${f.roadIgnoresGround ? ", but the ground doesn’t slow a road" : ""}.`,
      ),
    ],
    {
      feetAMile: count("Feet of base move for each mile", 3, 20),
      road: count("A road multiplies by", 1, 3, 0.25),
      flying: count("Flying multiplies by", 1, 3, 0.25),
      forced: count("A forced march multiplies by", 1, 2, 0.25),
      roadIgnoresGround: "A road ignores the ground",
      factorsAdd: "The factors add up",
    },
  ),
  listSheet(
    GOING,
    "Slow ground",
    (list) => source(`The ground divides a day’s miles: ${list}.`),
    (ground) => count(`${ground} divides by`, 1, 10, 0.25),
    (by) => `by ${by}`,
  ),
  explained(
    REST,
    "Rest",
    (f) => [
      source(
        `One day in ${f.daysOfTravel + 1} is for rest. A party that skips its rest is at −${f.penalty} to hit and to damage until it takes one.`,
      ),
      source(`A forced march ${f.followsForcing ? "must" : "need not"} be followed by a day’s rest.`),
    ],
    {
      daysOfTravel: count("Days between rests", 1, 99),
      penalty: count("Penalty for skipping one", 1, 6),
      followsForcing: "Rest after a forced march",
    },
  ),
  explained(
    LOST,
    "Getting lost",
    ({ sides, veers, trustsGuide, trustsPaths, ...chances }) => [
      source(`Roll a d${sides} each day. Lost on: ${listOf(chances, lowFaces)}.`),
      source(
        `There is ${trustsPaths ? "no roll" : "a roll even"} on a road or trail, and ${trustsGuide ? "none" : "one even"} with a guide.`,
      ),
      ruling(`A lost party veers ${veers}.`),
    ],
    {
      sides: SIDES,
      ...dialsFor(GROUNDS, onAnyDie),
      veers: VEERS,
      trustsGuide: "No roll with a guide",
      trustsPaths: "No roll on a road or trail",
    },
  ),
  ...veerSheets(ruling),
  explained(
    ENCOUNTER,
    "Wandering monsters",
    ({ sides, when, ...chances }) => [
      source(`Roll a d${sides} each day. An encounter on: ${listOf(chances, lowFaces)}.`),
      house(
        `The check is made ${WHEN[when]}. A hex is settled if it has a settlement or is densely peopled. The lists of creatures are ours.`,
      ),
    ],
    {
      sides: SIDES,
      ...dialsFor(["settled", ...GROUNDS], onAnyDie),
      when: oneOf("The check is made", { start: "Start", midway: "Halfway", end: "End", twice: "Halfway and end" }),
    },
  ),
  sightingSheet(DISTANCE),
  explained(
    FOOD,
    "Foraging and hunting",
    (f) => [
      source(
        `Foraging on the move succeeds on ${facesOn(f.findsUpTo, f.sides)}, and feeds ${f.feeds} people for a day.`,
      ),
      source(`Hunting takes the day, and succeeds on ${facesOn(f.huntsUpTo, f.sides)}.`),
      ruling(`A hunt feeds ${f.huntFeeds} people, and ${f.huntIsRest ? "counts as" : "is not"} rest.`),
    ],
    {
      ...chanceDials({ findsUpTo: "Foraging", huntsUpTo: "Hunting" }),
      feeds: dice("Foraging feeds", 1, 1000),
      huntFeeds: dice("A hunt feeds", 1, 1000),
      huntIsRest: "A hunt counts as rest",
    },
  ),
  explained(
    EVASION,
    "Evasion",
    (f) => [
      source(
        `The chance goes by how many flee and how many pursue. A side that is twice as fast gains ${f.speed}. The chance is never under ${f.least}%.`,
      ),
      evasionDieClause(f.die),
      source("A side with surprise escapes, and a surprised one cannot."),
      source(`After a failed evasion, a faster pursuer catches the party on ${f.caught}% each day.`),
      ruling(
        `Each morning of a chase brings a new chance to evade. A pursuer that is no faster ${f.caughtBySlower ? `catches it on ${f.caughtBySlower}%` : "falls behind"}.`,
      ),
    ],
    {
      die: EVASION_DIE,
      speed: percent("Gain for double speed"),
      least: percent("Least chance"),
      caught: percent("Caught by the faster"),
      caughtBySlower: percent("Caught by any other"),
    },
  ),
  ...evasionSheets(EVASION_TABLE),
  SURPRISE_REFERENCE,
  REACTION_REFERENCE,
  ...MARCH_REFERENCE,
];
