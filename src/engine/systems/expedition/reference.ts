import { ENDINGS_REFERENCE, REACTION_REFERENCE, SURPRISE_REFERENCE } from "../../parts/encounters/reference";
import { POINTS_REFERENCE } from "../../parts/points/reference";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { counted, span } from "../../words/words";
import { COUNTDOWN, CROSSING, DISTANCE, ENCOUNTER, LOST, MODES, WATCHES } from "./rules";

export const REFERENCE: Explained[] = [
  explained(WATCHES, "Watches", (f) => [
    source(`A day has ${f.aDay} watches. Each goes on travel, on rest or on some other long task.`),
    ruling(`Unless the referee says otherwise, ${f.forTravel} are for travel and the rest for camp.`),
  ]),
  explained(MODES, "Three ways to travel", () => [
    source("The party may follow a known path, blaze a trail to a place where no path goes, or explore a region."),
    house(
      "Regions are linked by no path, a trail or a road. Going to a neighbour means crossing the region that the party is in.",
    ),
    house("A finished trailblaze leaves a trail."),
  ]),
  explained(CROSSING, "Crossing a region", (f) => [
    source(
      `By trail it takes ${f.small} watches to cross a small region, ${f.medium} a medium one and ${f.large} a large one.`,
    ),
    source(`Trailblazing multiplies that by ${f.trailblazingMultiplies}, and a road divides it by ${f.roadDivides}.`),
    house("Progress is kept while the party rests or explores, and is given up if it sets out for somewhere else."),
    house("A party that turns back partway needs only as many watches as it has come."),
  ]),
  explained(LOST, "Getting lost", (f) => [
    source(
      `Once on each day that the party is off trails and roads, roll a d6. On ${span(1, f.lostUpTo)} it is lost for a watch.`,
    ),
    ruling("That watch brings no progress and no point."),
  ]),
  explained(ENCOUNTER, "Encounters", (f) => [
    source(
      `Each day of travel has one check: 1 in ${f.none} with no trail, 1 in ${f.trail} on a trail, 1 in ${f.road} on a road.`,
    ),
    ruling("The day’s first travel watch sets the die, and a 1 is the encounter."),
    house(
      "A day without travel has a check only if the referee asks for one, or during a stay. It uses the die for no trail.",
    ),
  ]),
  explained(DISTANCE, "Encounter distance", (f) => [
    source(`An encounter begins ${f.usual} yards away, or ${f.surprised} yards if a side is surprised.`),
    ruling("The short distance stands as printed, and holds when both sides are surprised."),
  ]),
  explained(COUNTDOWN, "Days left", (f) => [
    source("At the end of each day, bring the expedition’s remaining days and its progress up to date."),
    ruling("The remaining days are a countdown that the referee sets. It has nothing to do with supplies."),
    house(`Travel on stops with ${counted(f.warningDays, "day")} left, and on the last day.`),
  ]),
  ...POINTS_REFERENCE,
  SURPRISE_REFERENCE,
  REACTION_REFERENCE,
  ENDINGS_REFERENCE,
];
