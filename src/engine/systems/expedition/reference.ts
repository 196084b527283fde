import {
  ENDINGS_REFERENCE,
  REACTION_REFERENCE,
  SURPRISE_REFERENCE,
  sightingSheet,
} from "../../parts/encounters/reference";
import { POINTS_REFERENCE } from "../../parts/points/reference";
import { faceSpan } from "../../rules/bands";
import { count } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { dialsFor, onAnyDie, SIDES } from "../../rules/sheets";
import { counted } from "../../words/words";
import { COUNTDOWN, CROSSING, DISTANCE, ENCOUNTER, LOST, MODES, WATCHES } from "./rules";

const watches = (number: number): string => counted(number, "watch", "watches");

export const REFERENCE: Explained[] = [
  explained(
    WATCHES,
    "Watches",
    (f) => [
      source(`A day has ${watches(f.aDay)}. Each goes on travel, on rest or on some other long task.`),
      ruling(
        `Unless the referee says otherwise, the party travels for ${watches(Math.min(f.aDay, f.forTravel))} and camps for any others.`,
      ),
    ],
    { aDay: count("Watches a day", 1, 6), forTravel: count("Watches of travel", 1, 6) },
  ),
  explained(
    MODES,
    "Three ways to travel",
    (f) => [
      source("The party may follow a known path, blaze a trail to a place where no path goes, or explore a region."),
      house(
        "Regions are linked by no path, a trail or a road. Going to a neighbour means crossing the region that the party is in.",
      ),
      house(`A finished trailblaze leaves ${f.leavesTrail ? "a" : "no"} trail.`),
      ruling(`Exploring reaches one point ${f.exploresEachWatch ? "in each travel watch" : "a day"}.`),
      ruling(`Trailblazing rolls one ${f.crossesEachWatch ? "in each travel watch" : "a day"}.`),
      ruling(
        f.pathsHavePoints
          ? "A trail or road rolls points as trailblazing does."
          : "A trail or road rolls none, unless the referee asks for one.",
      ),
    ],
    {
      leavesTrail: "Trailblazing leaves a trail",
      exploresEachWatch: "Exploring finds a point each watch",
      crossesEachWatch: "Trailblazing finds a point each watch",
      pathsHavePoints: "Trails and roads find points too",
    },
  ),
  explained(
    CROSSING,
    "Crossing a region",
    (f) => [
      source(
        `By trail it takes ${watches(f.small)} to cross a small region, ${f.medium} a medium one and ${f.large} a large one.`,
      ),
      source(`Trailblazing multiplies that by ${f.trailblazingMultiplies}, and a road divides it by ${f.roadDivides}.`),
      house(
        `Progress is kept while the party rests or explores${f.keepsProgress ? ". It counts toward any new course but the way back, though at least one watch is always left" : ", and is given up if it sets out for somewhere else"}.`,
      ),
      house(
        `A party that turns back partway needs ${f.retraces ? "only as many watches as it has come" : "a whole crossing"}.`,
      ),
    ],
    {
      ...dialsFor(["small", "medium", "large"], (size) => count(`${size} region, watches`, 1, 99)),
      trailblazingMultiplies: count("Trailblazing multiplies by", 1, 10, 0.5),
      roadDivides: count("A road divides by", 1, 10, 0.5),
      retraces: "Turning back takes only the way come",
      keepsProgress: "Progress counts toward a new course",
    },
  ),
  explained(
    LOST,
    "Getting lost",
    (f) => [
      source(
        `Once on each day that the party is off trails and roads, roll a d${f.sides}. It is lost on ${faceSpan(1, f.lostUpTo)}.`,
      ),
      ruling(`That uses up ${watches(f.watchesLost)} of the day’s travel, with no progress and no point.`),
    ],
    { sides: SIDES, lostUpTo: onAnyDie("Lost"), watchesLost: count("Watches that it costs", 1, 6) },
  ),
  explained(
    ENCOUNTER,
    "Encounters",
    (f) => [
      source(
        `Each day of travel has one check: a d${f.none} with no trail, a d${f.trail} on a trail, a d${f.road} on a road.`,
      ),
      ruling(
        `The day’s ${f.goesByLastWatch ? "last" : "first"} travel watch sets the die, and a ${faceSpan(1, f.upTo)} is the encounter.`,
      ),
      house(
        `A day without travel has a check ${f.checksAtRest ? "unless the referee turns it off" : "only if the referee asks for one, or during a stay"}. It uses the die for no trail.`,
      ),
    ],
    {
      none: count("Die with no trail", 2, 100),
      trail: count("Die on a trail", 2, 100),
      road: count("Die on a road", 2, 100),
      upTo: count("An encounter on up to", 1, 20),
      goesByLastWatch: "The last travel watch sets the die",
      checksAtRest: "Check on days without travel",
    },
  ),
  sightingSheet(DISTANCE),
  explained(
    COUNTDOWN,
    "Days left",
    (f) => [
      source("At the end of each day, bring the expedition’s remaining days and its progress up to date."),
      ruling("The remaining days are a countdown that the referee sets. It has nothing to do with supplies."),
      house(`Travel on stops with ${counted(f.warningDays, "day")} left, and on the last day.`),
    ],
    { warningDays: count("Warn with days left", 1, 30) },
  ),
  ...POINTS_REFERENCE,
  SURPRISE_REFERENCE,
  REACTION_REFERENCE,
  ENDINGS_REFERENCE,
];
