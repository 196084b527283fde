import { BUSHCRAFT_REFERENCE } from "../../parts/bushcraft/reference";
import { ENDINGS_REFERENCE, REACTION_REFERENCE, SURPRISE_REFERENCE } from "../../parts/encounters/reference";
import { BEING_LOST, REALISING } from "../../parts/lost/rules";
import { MARCH_REFERENCE } from "../../parts/march/reference";
import { NEW_GROUND } from "../../parts/march/rules";
import { WEATHER_REFERENCE } from "../../parts/weather/reference";
import { faceSpan, facesEachWay, facesOn } from "../../rules/bands";
import { count, dice, oneOf, percent } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { chanceDials, dialsFor, onAnyDie } from "../../rules/sheets";
import { counted } from "../../words/words";
import {
  CHECKS,
  CLIMBING,
  DISTANCE,
  FORCED,
  FORDING,
  HEIGHTS,
  LOST,
  MARCHES,
  NIGHT,
  SIGHT,
  SIGHT_NAMES,
  TIME,
} from "./rules";

const NORTH_TELLS: Record<string, string> = {
  nothing: "nothing, though it goes straight from then on",
  lost: "that it is lost, but not where it is",
  where: "where it is",
};

function veering(faces: number): string {
  return `anticlockwise on ${faceSpan(1, faces)}, and clockwise on ${faceSpan(faces + 1, 2 * faces)}`;
}

export const REFERENCE: Explained[] = [
  explained(
    SIGHT,
    "Sight",
    (f) => [
      source(
        `On a clear day a party sees ${counted(f.flatSight, "hex", "hexes")} on the flat, with its eyes ${f.eyeFeet} feet up.`,
      ),
      source(
        `One step of sight lost leaves ${SIGHT_NAMES[f.sixths1]}, two leave ${SIGHT_NAMES[f.sixths2]}, three ${SIGHT_NAMES[f.sixths3]} and four none.`,
      ),
      source(`Climbing a tree takes ${f.treeHours} h, and gets above the canopy.`),
      ruling(
        `A hex is in range at ${f.seesPeaksAfar ? "the greater of the party’s range and that of its own top" : "the party’s range"}, cut by the weather and the trees and rounded ${f.roundsUp ? "up" : "down"}.`,
      ),
      ruling(`Ground that rises above the straight line to it ${f.groundHides ? "hides" : "doesn’t hide"} it.`),
    ],
    {
      flatSight: count("Hexes seen on the flat", 1, 20),
      eyeFeet: count("Eye height, feet", 1, 100),
      treeHours: count("Hours to climb a tree", 1, 8),
      sixths1: count("Sixths of sight after one step", 0, 6),
      sixths2: count("Sixths after two steps", 0, 6),
      sixths3: count("Sixths after three steps", 0, 6),
      roundsUp: "Range is rounded up",
      seesPeaksAfar: "High ground is seen from afar",
      groundHides: "Ground hides what is behind it",
    },
  ),
  ...Object.entries(HEIGHTS).map(([name, rule]) =>
    explained(
      rule,
      `Height of ${name}`,
      (f) => [
        source(
          `The slopes are ${f.slopeFeet} feet up, and see ${counted(f.slopeSight, "hex", "hexes")}. The top is ${f.topFeet} feet up, sees ${f.topSight}, and takes ${f.ascent} h to climb to.`,
        ),
      ],
      {
        slopeFeet: count("Slopes, feet", 0, 30_000, 25),
        slopeSight: count("Hexes seen from the slopes", 1, 20),
        topFeet: count("Top, feet", 0, 30_000, 25),
        topSight: count("Hexes seen from the top", 1, 20),
        ascent: count("Hours to the top", 1, 48),
      },
    ),
  ),
  explained(
    TIME,
    "Time to enter a hex",
    (f) => [
      source(
        `The ground entered sets the hours. A road or track takes off ${f.path}, but not to under ${f.leastByPath}.`,
      ),
      source(
        `Each full ${f.rainHoursForMud} hours of yesterday’s rain add an hour for mud, and each ${f.snowHoursForDrifts} of snow an hour for packed snow.`,
      ),
      ruling(
        `Apply ${f.mudComesFirst ? "" : "the path, then "}mud or snow${f.mudSlowsPaths ? "" : " if there is no path"}, then ${f.mudComesFirst ? "the path, then " : ""}a forced march. A crossing may run over several days.`,
      ),
      ruling(
        f.marchesFor === "dusk"
          ? "By default nobody travels by night."
          : `By default the party marches for ${f.marchesFor} hours from sunrise, dark or not.`,
      ),
      house(
        f.entersHalfway
          ? "The party enters the next hex halfway through a crossing, and walks the rest there."
          : "Until it has finished a crossing, the party is in the hex that it set out from.",
      ),
    ],
    {
      path: count("Hours that a path saves", 0, 12),
      leastByPath: count("Fewest hours by path", 1, 12),
      rainHoursForMud: count("Hours of rain to an hour of mud", 1, 24),
      snowHoursForDrifts: count("Hours of snow to an hour’s delay", 1, 24),
      mudSlowsPaths: "Mud and snow slow paths too",
      mudComesFirst: "Mud and snow are added before the path",
      entersHalfway: "A hex is entered halfway through its crossing",
      marchesFor: oneOf(
        "A day’s march",
        Object.fromEntries(MARCHES.map((hours) => [hours, hours === "dusk" ? "To dusk" : `${hours} h`])),
      ),
    },
  ),
  explained(
    FORCED,
    "Forced march",
    (f) => [
      source(
        `It saves ${f.saves} h a hex. Every person and animal takes 1 damage after ${f.firstHours} hours of it, then after ${f.soonerBy} h less each time, down to every ${f.leastHours}, until a full day’s rest.`,
      ),
      source(`Where the monsters would be surprised on ${faceSpan(1, f.turnsSurpriseUpTo)}, the party is instead.`),
      ruling("Any higher face that would surprise them still does."),
    ],
    {
      saves: count("Hours saved a hex", 1, 6),
      firstHours: count("Hours to the first wound", 1, 24),
      soonerBy: count("Each comes sooner by, hours", 0, 8),
      leastHours: count("Fewest hours between wounds", 1, 24),
      turnsSurpriseUpTo: onAnyDie("Their surprise is turned"),
    },
  ),
  explained(
    LOST,
    "Getting lost",
    (f) => [
      source(
        `Roll a d${f.sides} on setting out for each hex. They veer ${veering(facesEachWay(f.veerFaces, f.sides - 1))}. With ${counted(f.poorSightFrom, "step")} of sight lost or more, ${f.sides} is circles, for ${f.circlesPercent}% of the hours of the hex that the party is in.`,
      ),
      house(
        "Circles that the day has no room for are walked when the party next sets out across country, unless it finds north first.",
      ),
      source("With no sight, roll two d6. Doubles give the direction, and anything else is circles."),
      ruling(
        `There is ${f.rollsOnPaths ? "a roll even" : "no roll"} on a road, a track or a river. On doubles, 1 is north, then clockwise.`,
      ),
      ruling(
        `The party takes the rolled flank ${f.needsLikeGround ? "if its ground matches the hex ahead, or else the other if that does, or else keeps its way" : "whatever its ground"}. The referee may overrule it from the Lost row.`,
      ),
      source(
        `All that a lost party is told is turned by its error. ${f.compassHours} h with a solar compass, or waiting for the north star, finds north again.`,
      ),
      house(
        `Finding north tells a party that has gone astray ${NORTH_TELLS[f.northTells]}. Taking bearings takes ${f.bearingsHours} hours.`,
      ),
    ],
    {
      sides: count("Sides of the die", 3, 20),
      veerFaces: count("Faces that veer each way", 0, 9),
      poorSightFrom: count("Steps of sight lost for circles", 1, 3),
      circlesPercent: percent("Circles, of the hex’s hours", 5),
      rollsOnPaths: "Roll on paths and rivers too",
      needsLikeGround: "A veer needs like ground",
      northTells: oneOf("Finding north tells them", {
        nothing: "Nothing",
        lost: "They are lost",
        where: "Where they are",
      }),
      compassHours: count("Hours for a solar compass", 1, 8),
      bearingsHours: count("Hours to take bearings", 1, 12),
    },
  ),
  explained(
    CHECKS,
    "Encounter checks",
    (f) => [
      source(
        `There is a check every ${f.hoursApart} hours, in camp too, and they come ${f.laterEachDay} hours later each day. ${faceSpan(1, f.upTo)} on a d${f.sides} is an encounter, or on a d${f.coldCampSides} in a cold camp.`,
      ),
      source("A lair in the hex adds a die of its own."),
      ruling(
        `On Day 1 one falls at ${f.firstHour}:00. Each list has eight rows, the first of which is a wilderness incident.`,
      ),
      house(
        `The lists and incidents are ours. An incident is rolled from those whose conditions hold. A lair’s die is ${f.lairSides ? `a d${f.lairSides}` : "the size of the main one"}, and hits on ${faceSpan(1, f.lairUpTo)}.`,
      ),
    ],
    {
      hoursApart: count("Hours between checks", 2, 24),
      laterEachDay: count("Hours later each day", 0, 12),
      firstHour: count("Hour of a check on Day 1", 0, 23),
      upTo: count("An encounter on up to", 1, 4),
      sides: count("Sides of the die", 4, 20, 2),
      coldCampSides: count("Sides in a cold camp", 4, 20, 2),
      lairSides: count("Sides of the lair’s die (0 is as the main one)", 0, 20, 2),
      lairUpTo: count("The lair’s die hits on up to", 0, 4),
    },
  ),
  explained(
    NIGHT,
    "Night visitors and stalkers",
    (f) => [
      source(
        `By night the list is rolled on ${f.list}, and for a stalker on ${f.stalkers}. What comes to a camp may want something other than a fight.`,
      ),
      house(
        `Bait sends a night visitor away on ${facesOn(f.baitUpTo, f.sides)}, at the cost of ${counted(f.baitRations, "ration")}.`,
      ),
      house("A table that you assign, or a list whose die is no longer a d8, is always rolled whole on its own dice."),
    ],
    {
      list: dice("The list by night", 1, 8),
      stalkers: dice("The list for a stalker", 1, 8),
      ...chanceDials({ baitUpTo: "Bait is taken" }, ["sides", "the die for bait"]),
      baitRations: count("Rations of bait", 0, 20),
    },
  ),
  explained(
    DISTANCE,
    "Distance and ground",
    (f) => [
      house(`Distance is ${f.dice}d6 × ${f.yardsAPip} yards.`),
      source(
        "Each die is also read as a feature of the ground: trees, undergrowth, water, shore, height or slope. Mixed ground has more dice.",
      ),
    ],
    {
      dice: count("How many d6", 1, 6),
      yardsAPip: count("Yards a pip", 1, 100),
    },
  ),
  explained(
    FORDING,
    "Crossing a river",
    (f) => [
      source(
        `Someone falls in on ${f.slipsUpTo} in ${f.sides}. Finding shallows takes ${f.shallowsHours} hours, and takes ${f.shallows} off that.`,
      ),
      ruling(`Mud adds ${f.mud}, and present rain ${f.rain}, to the chance and to the hours of the search.`),
      house(
        `A ford is ${f.fordIsShallows ? "shallows already found" : "like any other stretch"}, and a bridge needs no roll.`,
      ),
    ],
    {
      ...chanceDials({ slipsUpTo: "Someone falls in" }),
      shallows: count("Shallows take off", 0, 6),
      shallowsHours: count("Hours to find shallows", 1, 12),
      mud: count("Mud adds", 0, 3),
      rain: count("Rain adds", 0, 3),
      fordIsShallows: "A ford is shallows",
    },
  ),
  explained(
    CLIMBING,
    "Mountains and climbing",
    (f) => [
      source(
        `On the move in mountains, each check has another die, and ${facesOn(f.obstacleUpTo, f.obstacleSides)} is a cliff of ${f.pitches}d6 × ${f.feetAPip} feet. Climbing it gains ${f.hours} hours. On an ascent, going round loses ${f.hours} instead.`,
      ),
      source(
        `Roll at the top of each die but the last: ${f.base} in ${f.sides}, with Thews, +${f.pick} for a pick, −${f.weather} for rain or snowfall, −${f.snow} for snow, and −${f.free} without pitons unless a thief.`,
      ),
      source(`A fall is the height above the last piton, less ${f.ropeHolds} feet.`),
      ruling(f.hasPitonsBetween ? "There is a piton at each tested height." : "The only piton is at the foot."),
      house(
        `Heavy armour is −${f.armour}, and a fall does d${f.fallSides} for each ${f.feetADie} feet. With pitons ${f.allRollRoped ? "everyone" : "only the leader"} rolls. Free, everyone rolls, and falls the whole way. ${f.fallEndsClimb ? "A fall ends the attempt" : "Whoever falls climbs back, and the attempt goes on"}.`,
      ),
    ],
    {
      ...chanceDials({ obstacleUpTo: "A cliff" }, ["obstacleSides", "the die for a cliff"]),
      pitches: count("Dice of height", 2, 6),
      feetAPip: count("Feet a pip", 5, 40, 5),
      hours: count("Hours at stake", 0, 6),
      ...chanceDials({ base: "A climber holds" }, ["sides", "a climber’s die"]),
      pick: count("A pick adds", 0, 6),
      ...dialsFor(["weather", "snow", "free", "armour"], (name) =>
        count(`${name === "Free" ? "No pitons" : name}: takes off`, 0, 6),
      ),
      ropeHolds: count("Feet that the rope saves", 0, 100, 5),
      hasPitonsBetween: "A piton at each tested height",
      feetADie: count("Feet to a die of damage", 5, 50, 5),
      fallSides: count("Sides of that die", 2, 12),
      allRollRoped: "Everyone rolls with pitons too",
      fallEndsClimb: "A fall ends the attempt",
    },
  ),
  ...WEATHER_REFERENCE,
  ...BUSHCRAFT_REFERENCE,
  SURPRISE_REFERENCE,
  REACTION_REFERENCE,
  ENDINGS_REFERENCE,
  ...MARCH_REFERENCE.filter(({ rule }) => [BEING_LOST.id, REALISING.id, NEW_GROUND.id].includes(rule.id)),
];
