import {
  EVASION_DIE,
  evasionDieClause,
  reactionSheet,
  SURPRISE_REFERENCE,
  sightingSheet,
} from "../../parts/encounters/reference";
import { VEER_ANY_WAY } from "../../parts/lost/rules";
import { evasionSheets, MARCH_REFERENCE, speedsSheet, veerSheets } from "../../parts/march/reference";
import { faceSpan, facesOn } from "../../rules/bands";
import { count, type Dial, dice, named, percent } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { chanceDials, dialsFor, either, listOf, listSheet, onAnyDie, rolledSheet, SIDES } from "../../rules/sheets";
import { counted } from "../../words/words";
import { guardsIn, HOLDERS, OCCUPANTS, type Occupant } from "./holders";
import {
  CASTLES,
  COLUMNS,
  chaseFaces,
  DISTANCE,
  ENCOUNTER,
  EVASION,
  EVASION_TABLE,
  type Ground,
  LOST,
  MOVEMENT,
  PURSUIT,
  RATES,
  REACTION,
  REACTIONS,
  REST,
  RETINUE_DICE,
  RETINUES,
  SPEEDS,
  TOLLS,
} from "./rules";

const GROUNDS: Ground[] = ["Clear", "Woods", "River", "Swamp", "Mountains", "Desert", "City"];
const cost = (name: string): Dial => count(`${name}, points`, 0.5, 20, 0.5);

function guardsSheet({ text: title, guards }: Occupant): Explained {
  const dials = guardsIn(guards.figures).flatMap(({ from: face }) => [
    [`kind${face}`, named(`On a ${face}`)],
    [`number${face}`, dice(`How many on a ${face}`, 1, 1000)],
  ]);
  return explained(
    guards,
    `Special guards: ${title}`,
    (f) => [
      source(
        `Roll a d4: ${guardsIn(f)
          .map(({ from, dice, text }) => `on a ${from}, ${dice} ${text}`)
          .join("; ")}.`,
      ),
    ],
    Object.fromEntries(dials),
  );
}

export const REFERENCE: Explained[] = [
  listSheet(
    RATES,
    "Hexes a day",
    (list) => source(`In clear country: ${list}.`),
    (name) => count(name, 1, 72),
  ),
  explained(
    MOVEMENT,
    "Movement",
    (f) => [
      ruling(
        `Hexes a day are points. Entering costs ${f.Clear} in clear country, ${f.Woods} in woods, ${f.Desert} in desert, ${f.Mountains} in mountains and ${f.Swamp} in swamp.`,
      ),
      house(`Open hills cost ${f.Hills}, and otherwise count as clear.`),
      source(`By a track or road, mountains cost ${f.mountainTrack}, and woods or swamp ${f.lowlandTrack}.`),
      ruling(
        `Crossing a river costs ${f.riverCrossing} ${f.riverAddsToGround ? "on top" : "in place"} of the ground${f.fordsAreFree ? ", except at a ford" : ""}.`,
      ),
      house(f.bridgesAreFree ? "A bridge costs nothing." : "A bridge costs as much as any crossing."),
      source(
        `A party of more than ${f.largeOver} loses ${counted(f.largeLoses, "hex", "hexes")} a day, and one of more than ${f.hugeOver} loses ${f.hugeLoses}.`,
      ),
      ruling(`Its size never drops it under ${f.leastHexes}.`),
      ruling(f.fliersIgnoreGround ? "Fliers ignore the ground." : "Fliers pay for the ground, but not for rivers."),
      ruling(
        `Boats keep to water at ${f.byWater} a hex, and a raft makes ${counted(f.raftHexesInSwamp, "hex", "hexes")} of swamp.`,
      ),
      ...(f.heavyHorseMakesSix ? [house("A heavy horse makes 6 hexes, as other copies of the rules have it.")] : []),
    ],
    {
      ...dialsFor(["Clear", "Hills", "Woods", "Desert", "Mountains", "Swamp"], cost),
      mountainTrack: cost("Mountains by track"),
      lowlandTrack: cost("Woods or swamp by track"),
      riverCrossing: cost("Crossing a river"),
      byWater: cost("A hex by boat"),
      riverAddsToGround: "A river adds to the ground’s cost",
      fordsAreFree: "Rivers cost extra only away from a ford",
      bridgesAreFree: "Bridges cost nothing",
      largeOver: count("A large party is over", 1, 10_000, 10),
      hugeOver: count("A huge party is over", 1, 10_000, 100),
      largeLoses: count("Hexes that a large party loses", 1, 10),
      hugeLoses: count("Hexes that a huge party loses", 1, 10),
      leastHexes: count("Least hexes for a large party", 1, 10),
      fliersIgnoreGround: "Fliers ignore the ground",
      raftHexesInSwamp: count("A raft’s hexes of swamp", 1, 20),
      heavyHorseMakesSix: "A heavy horse makes 6 hexes",
    },
  ),
  explained(
    REST,
    "Rest",
    (f) => [
      source(`After ${counted(f.daysOfTravel, "day")} on the move, the party rests for a day.`),
      source(
        `Each hex fled in a chase costs ${counted(f.halfDaysAHex, "half day")} of rest, with ${counted(f.diceAfterChase, "encounter die", "encounter dice")} a day while it lasts.`,
      ),
    ],
    {
      daysOfTravel: count("Days between rests", 1, 99),
      halfDaysAHex: count("Half days for each hex fled", 0, 4),
      diceAfterChase: count("Encounter dice after a chase", 1, 4),
    },
  ),
  explained(
    LOST,
    "Getting lost",
    ({ clearIsOne, roadsAreSafe, turns, sides, veers, ...chances }) => [
      source(
        `Roll a d${sides} each day. Lost on: ${listOf({ ...chances, Clear: Math.max(chances.Clear, Number(clearIsOne)) }, (upTo) => faceSpan(1, upTo))}.`,
      ),
      source(
        `${veers === LOST.figures.veers ? "A d6 gives the direction that the party really takes" : `A lost party veers ${veers}`}, and it may make ${counted(turns, "turn")} that day.`,
      ),
      ruling("For a direction, 1 is north, then clockwise. A turn is made from the heading that the party believes."),
      house(
        roadsAreSafe ? "There is no roll while the party keeps to a road." : "A road doesn’t spare the party the roll.",
      ),
    ],
    {
      sides: SIDES,
      ...dialsFor(GROUNDS, onAnyDie),
      veers: either("A lost party goes astray", ["in any direction", "60°", "up to 120°"]),
      clearIsOne: "Clear country loses a party on a 1",
      roadsAreSafe: "No lost roll on a road",
      turns: count("Turns on a day lost", 0, 10),
    },
  ),
  ...veerSheets(house).filter(({ rule }) => rule !== VEER_ANY_WAY),
  explained(
    ENCOUNTER,
    "Wandering monsters",
    ({ sides, hasMidday, hasMiddayOnLand, ...chances }) => [
      source(
        `Roll a d${sides} at the end of the day. An encounter on: ${listOf(chances, (from) => faceSpan(from, sides))}.`,
      ),
      source(`Afloat or flying, ${hasMidday ? "roll at midday too" : "there is no added roll"}.`),
      ...(hasMiddayOnLand ? [house("On the move by land, roll at midday too.")] : []),
      source("The ground’s own table gives the type: on a d8, or a d6 in desert and a d4 in a city."),
      house("The creatures under each type, their numbers and what they are doing are ours."),
    ],
    {
      sides: SIDES,
      ...dialsFor(GROUNDS, (ground) => count(`${ground}: on this or more`, 1, 21)),
      hasMidday: "Midday check afloat or flying",
      hasMiddayOnLand: "Midday check on land",
    },
  ),
  explained(
    COLUMNS,
    "Rivers and towns",
    (f) => [
      house(
        `For getting lost and for monsters, a hex with a river through it counts as ${f.riversCount ? "river" : "its own ground"}.`,
      ),
      house(`A town counts as ${f.townsAreCities ? "a city" : "the ground around it"}.`),
    ],
    { riversCount: "A hex with a river counts as river", townsAreCities: "A town counts as a city" },
  ),
  sightingSheet(DISTANCE),
  reactionSheet(REACTION, REACTIONS, source),
  explained(
    EVASION,
    "Evasion",
    (f) => [
      source("The chance goes by the party’s size, and by whether the monsters are few, some or many."),
      evasionDieClause(f.die),
      ruling(`Few is up to ${f.fewUpTo}% of the most that could appear, and some is up to ${f.someUpTo}%.`),
      source(`Surprising them multiplies the chance by ${f.surpriseMultiplies}. Woods add ${f.woods}.`),
      ruling(`A side that is ${f.needsDoubleSpeed ? "twice as fast" : "faster"} gains ${f.speed}.`),
      source(`A surprised party can’t evade without magic, except on ${f.surprisedInWoods}% in woods.`),
    ],
    {
      die: EVASION_DIE,
      fewUpTo: percent("Few monsters, up to"),
      someUpTo: percent("Some monsters, up to"),
      surpriseMultiplies: count("Surprise multiplies by", 1, 5),
      woods: percent("Gain in woods"),
      speed: percent("Gain for speed"),
      needsDoubleSpeed: "Speed counts only when it is double",
      surprisedInWoods: percent("Surprised in woods"),
    },
  ),
  ...evasionSheets(EVASION_TABLE),
  speedsSheet(SPEEDS),
  explained(
    PURSUIT,
    "Pursuit",
    (f) => [
      source(
        `A party that fails to evade flees a hex in a d6 direction. A faster pursuer catches it on ${f.caught}%, or ${f.caughtInCover}% in woods or swamp.`,
      ),
      source(`Otherwise the chase goes on for another hex on ${facesOn(chaseFaces(f), f.sides)}.`),
    ],
    {
      caught: percent("Caught in the open"),
      caughtInCover: percent("Caught in woods or swamp"),
      ...chanceDials({ goesOnUpTo: "The chase goes on" }),
    },
  ),
  explained(
    CASTLES,
    "Castles",
    (f) => [
      source(
        `The occupants come out on ${facesOn(f.inTheHex, f.sides)} in the castle’s hex, ${facesOn(f.oneAway, f.sides)} a hex away, and ${facesOn(f.twoAway, f.sides)} two hexes away.`,
      ),
      source(
        `A Patriarch is Lawful and an Evil High Priest Chaotic. Any other holder is hostile on ${facesOn(f.hostileUpTo, f.stanceSides)}, or else neutral.`,
      ),
      source(
        `${f.guards} men hold the walls, half with crossbows and half heavy foot, besides special guards and perhaps a retinue.`,
      ),
      ruling(
        `Each castle is checked once a day, ${f.onlyAtDusk ? "from where the move ends" : "at the closest approach"}. ${f.keepsHolder ? "Once rolled, it is kept" : "Its holder is rolled afresh each time"}.`,
      ),
      house("A castle marked as friendly lets the party pass."),
    ],
    {
      ...chanceDials({ inTheHex: "In its hex", oneAway: "A hex away", twoAway: "Two hexes away" }, [
        "sides",
        "the die to come out",
      ]),
      ...chanceDials({ hostileUpTo: "Hostile" }, ["stanceSides", "the die for hostility"]),
      guards: dice("Men on the walls"),
      onlyAtDusk: "Check only where the move ends",
      keepsHolder: "A castle keeps its holder",
    },
  ),
  rolledSheet(HOLDERS, "Who holds a castle", OCCUPANTS, source),
  ...OCCUPANTS.map(guardsSheet),
  explained(
    TOLLS,
    "Castle tolls",
    (f) => [
      source(
        `A fighter wants a joust or ${f.fighter} gp, a magic-user a magic item or ${f["magic-user"]} gp, and a cleric ${f.tithe}% of all money and jewels.`,
      ),
    ],
    {
      ...dialsFor(["fighter", "magic-user"], (holder) => dice(`${holder}’s toll, gp`, 1, 1_000_000)),
      tithe: percent("Cleric’s tithe", 1),
    },
  ),
  listSheet(
    RETINUES,
    "Castle retinues",
    (list) => source(`The chance of each: ${list}.`),
    percent,
    (chance) => `${chance}%`,
  ),
  explained(
    RETINUE_DICE,
    "Levels in a retinue",
    ({ assistants, ...levels }) => [source(`Levels: ${listOf(levels)}. Assistants number ${assistants}.`)],
    {
      ...dialsFor(Object.keys(RETINUES.figures), (who) => dice(who, 1, 99)),
      assistants: dice("How many assistants", 1, 99),
    },
  ),
  SURPRISE_REFERENCE,
  ...MARCH_REFERENCE,
];
