import { BUSHCRAFT_REFERENCE } from "../../parts/bushcraft/reference";
import { ENDINGS_REFERENCE, REACTION_REFERENCE, SURPRISE_REFERENCE } from "../../parts/encounters/reference";
import { BEING_LOST } from "../../parts/lost/rules";
import { MARCH_REFERENCE } from "../../parts/march/reference";
import { NEW_GROUND } from "../../parts/march/rules";
import { WEATHER_REFERENCE } from "../../parts/weather/reference";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { span } from "../../words/words";
import { CHECKS, CLIMBING, DISTANCE, FORCED, FORDING, HEIGHTS, LOST, NIGHT, SIGHT, TIME } from "./rules";

const { hills, mountains, peaks } = HEIGHTS;

export const REFERENCE: Explained[] = [
  explained(SIGHT, "Sight", (f) => [
    source(
      `On a clear day a party sees 1 hex on the flat. From the slopes and the top, it sees ${hills.sight.join(" and ")} in hills, ${mountains.sight.join(" and ")} in mountains, and ${peaks.sight.join(" and ")} among snow caps.`,
    ),
    source(
      `High ground is seen from as far as its top can see. Climbing a tree takes ${f.treeHours} hour, and gets above the canopy.`,
    ),
    ruling(
      "A hex is in range at the greater of the two ranges, cut by the weather and the trees and rounded down. Ground that rises above the straight line to it hides it.",
    ),
  ]),
  explained(TIME, "Time to enter a hex", (f) => [
    source(
      `The ground entered sets the hours. A road or track takes off ${f.path}, but not to under ${f.leastByPath}.`,
    ),
    source(
      `Each full ${f.rainHoursForMud} hours of yesterday’s rain add an hour for mud, and each ${f.snowHoursForDrifts} of snow an hour for packed snow.`,
    ),
    ruling(
      "Apply the path, then mud or snow, then a forced march. A crossing may run over several days. By default nobody travels by night.",
    ),
    house("Until it has finished a crossing, the party is in the hex that it set out from."),
  ]),
  explained(FORCED, "Forced march", (f) => [
    source(
      `It saves ${f.saves} hour a hex. Every person and animal takes 1 damage after ${f.firstHours} hours of it, then after an hour less each time, down to every ${f.leastHours}, until a full day’s rest.`,
    ),
    source("A 1 on the monsters’ surprise die surprises the party instead."),
    ruling("Their 2 still surprises them."),
  ]),
  explained(LOST, "Getting lost", (f) => [
    source(
      "Roll a d6 on setting out for each hex. A 1 veers anticlockwise, and a 2 clockwise. With sight at a third or a sixth, a 6 is circles, for half the hours of the hex that the party is in.",
    ),
    source("With no sight, roll two dice. Doubles give the direction, and anything else is circles."),
    ruling("There is no roll on a road, a track or a river. On doubles, 1 is north, then clockwise."),
    ruling(
      "The party takes the rolled flank if its ground matches the hex ahead, or else the other if that does, or else keeps its way. The referee may overrule it from the Lost row.",
    ),
    source(
      `All that a lost party is told is turned by its error. ${f.compassHours} hour with a solar compass, or waiting for the north star, finds north again.`,
    ),
    house(
      `Finding north tells a party that it is lost, but not where it is. Taking bearings takes ${f.bearingsHours} hours.`,
    ),
  ]),
  explained(CHECKS, "Encounter checks", (f) => [
    source(
      `There is a check every ${f.hoursApart} hours, in camp too, and they come ${f.laterEachDay} hours later each day. ${span(1, f.upTo)} on a d${f.sides} is an encounter, or on a d${f.coldCampSides} in a cold camp.`,
    ),
    source("A lair in the hex adds a die of its own."),
    ruling(
      "On Day 1 they fall at 0, 8 and 16 o’clock. Each list has eight rows, the first of which is a wilderness incident.",
    ),
    house(
      "The lists and incidents are ours. An incident is rolled from those whose conditions hold. A lair’s die is the same as the main one.",
    ),
  ]),
  explained(NIGHT, "Night visitors and stalkers", (f) => [
    source(
      `By night the list is rolled on ${f.list}, and for a stalker on ${f.stalkers}. What comes to a camp may want something other than a fight.`,
    ),
    house(`Bait sends a night visitor away on ${span(1, f.baitUpTo)} on a d6, at the cost of a ration.`),
  ]),
  explained(DISTANCE, "Distance and ground", (f) => [
    house(`Distance is 2d6 × ${f.yardsAPip} yards.`),
    source(
      "Each die is also read as a feature of the ground: trees, undergrowth, water, shore, height or slope. Mixed ground has more dice.",
    ),
  ]),
  explained(FORDING, "Crossing a river", (f) => [
    source(
      `Someone falls in on ${f.slipsUpTo} in 6. Finding shallows takes ${f.shallowsHours} hours, and takes ${f.shallows} off that.`,
    ),
    ruling("Mud and present rain each add 1 to the chance and an hour to the search."),
    house("A ford is shallows already found, and a bridge needs no roll."),
  ]),
  explained(CLIMBING, "Mountains and climbing", (f) => [
    source(
      `On the move in mountains, each check has another d6, and ${span(1, f.obstacleUpTo)} is a cliff of 3d6 × ${f.feetAPip} feet. Climbing it gains ${f.hours} hours. On an ascent, going round loses ${f.hours} instead.`,
    ),
    source(
      `Roll at the top of each of the first two dice: ${f.base} in 6, with Thews, +1 for a pick, −1 for rain or snowfall, −1 for snow, and −${f.free} without pitons unless a thief.`,
    ),
    source(
      `A fall is the height above the last piton, less ${f.ropeHolds} feet. An ascent takes ${hills.ascent} hour in hills, ${mountains.ascent} in mountains and ${peaks.ascent} on a snow cap.`,
    ),
    ruling("There is a piton at each tested height."),
    house(
      "Heavy armour is −1, and a fall does d6 for each 10 feet. With pitons only the leader rolls. Free, everyone rolls, and falls the whole way. A fall ends the attempt.",
    ),
  ]),
  ...WEATHER_REFERENCE,
  ...BUSHCRAFT_REFERENCE,
  SURPRISE_REFERENCE,
  REACTION_REFERENCE,
  ENDINGS_REFERENCE,
  ...MARCH_REFERENCE.filter(({ rule }) => rule.id === BEING_LOST.id || rule.id === NEW_GROUND.id),
];
