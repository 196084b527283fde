import { SURPRISE_REFERENCE } from "../../parts/encounters/reference";
import { MARCH_REFERENCE } from "../../parts/march/reference";
import { type Explained, explained, house, makeOutcomes, ruling, source } from "../../rules/reference";
import { span } from "../../words/words";
import {
  CASTLES,
  DISTANCE,
  ENCOUNTER,
  EVASION,
  EVASION_TABLE,
  LOST,
  MOVEMENT,
  PURSUIT,
  RATES,
  REACTION,
  REACTIONS,
  REST,
} from "./rules";

const listOf = (figures: Record<string, number>, say: (figure: number) => string): string =>
  Object.entries(figures)
    .map(([name, figure]) => `${name.toLowerCase()} ${say(figure)}`)
    .join(", ");

export const REFERENCE: Explained[] = [
  explained(RATES, "Hexes a day", (f) => [source(`In clear country: ${listOf(f, String)}.`)]),
  explained(
    MOVEMENT,
    "Movement",
    (f) => [
      ruling(
        `Hexes a day are points. Entering costs ${f.Clear} in clear country, ${f.Woods} in woods, ${f.Desert} in desert, ${f.Mountains} in mountains and ${f.Swamp} in swamp. Hills count as clear.`,
      ),
      source(`By a track or road, mountains cost ${f.mountainTrack}, and woods or swamp ${f.lowlandTrack}.`),
      ruling(
        `Crossing a river costs ${f.riverCrossing} in place of the ground${f.fordsAreFree ? ", except at a ford" : ""}.`,
      ),
      house("A bridge costs nothing."),
      source(`A party of more than ${f.largeOver} loses a hex a day, and one of more than ${f.hugeOver} loses two.`),
      ruling(
        `It never drops under 1. Fliers ignore the ground. Boats keep to water at 1 a hex, and a raft makes ${f.raftHexesInSwamp} hexes of swamp.`,
      ),
    ],
    { heavyHorseMakesSix: "A heavy horse makes 6 hexes", fordsAreFree: "Rivers cost extra only away from a ford" },
  ),
  explained(REST, "Rest", (f) => [
    source(`After ${f.daysOfTravel} days on the move, the party rests for a day.`),
    source("Each hex fled in a chase costs half a day’s rest, with two encounter dice a day while it lasts."),
  ]),
  explained(
    LOST,
    "Getting lost",
    ({ clearIsOne, roadsAreSafe, ...chances }) => [
      source(
        `Roll a d6 for the ground where the day starts. Lost on: ${listOf({ ...chances, Clear: clearIsOne ? 1 : chances.Clear }, (upTo) => (upTo ? span(1, upTo) : "never"))}.`,
      ),
      source("A second d6 gives the direction that the party really takes, and it may turn once that day."),
      ruling(
        "1 is north, then clockwise. The turn is made from the heading that the party believes. It realises at its next passed roll.",
      ),
      house("A hex with a river through it counts as river, and a town as a city."),
      ...(roadsAreSafe ? [house("There is no roll while the party keeps to a road.")] : []),
    ],
    { clearIsOne: "Clear country loses a party on a 1", roadsAreSafe: "No lost roll on a road" },
  ),
  explained(ENCOUNTER, "Wandering monsters", (f) => [
    source(
      `Roll a d6 at the end of the day. An encounter on: ${listOf(f, (from) => span(from, 6))}. Afloat or flying, roll at midday too.`,
    ),
    source("The ground’s own table gives the type: on a d8, or a d6 in desert and a d4 in a city."),
    house("The creatures under each type, their numbers and what they are doing are ours."),
  ]),
  explained(DISTANCE, "Sighting", (f) => [
    source(`Monsters are sighted at ${f.usual} yards, or ${f.surprised} where there is surprise.`),
  ]),
  explained(REACTION, "Reaction", () => [source(`Roll 2d6: ${makeOutcomes(REACTIONS.reactions)}.`)]),
  explained(
    EVASION,
    "Evasion",
    (f) => [
      source(
        `Against few, some or many monsters: ${EVASION_TABLE.map(({ upTo, chances }) => `a party of ${upTo === Infinity ? "more" : `up to ${upTo}`} ${chances.join("/")}%`).join("; ")}.`,
      ),
      ruling(`Few is up to ${f.fewUpTo}% of the most that could appear, and some is up to ${f.someUpTo}%.`),
      source(`Surprising them doubles the chance. Woods add ${f.woods}, and the faster side gains ${f.speed}.`),
      source(`A surprised party can’t evade without magic, except on ${f.surprisedInWoods}% in woods.`),
      ruling("Where both sides are surprised, neither is."),
    ],
    { needsDoubleSpeed: "Speed counts only when it is double" },
  ),
  explained(PURSUIT, "Pursuit", (f) => [
    source(
      `A party that fails to evade flees a hex in a d6 direction. A faster pursuer catches it on ${f.caught}%, or ${f.caughtInCover}% in woods or swamp.`,
    ),
    source(`Otherwise the chase goes on for another hex on ${span(1, f.goesOnUpTo)} on a d6.`),
  ]),
  explained(CASTLES, "Castles", (f) => [
    source(
      `On a d6, the occupants come out on ${span(1, f.inTheHex)} in the castle’s hex, ${span(1, f.oneAway)} a hex away, and ${span(1, f.twoAway)} two hexes away.`,
    ),
    source(
      `A d6 gives the holder. A Patriarch is Lawful and an Evil High Priest Chaotic. Any other is hostile on ${span(1, f.hostileUpTo)}, or else neutral.`,
    ),
    source(
      "A fighter wants a joust or d6×100 gp, a magic-user a magic item or d4×1,000 gp, and a cleric a tenth of all money and jewels.",
    ),
    source(
      `${f.guards} men hold the walls, half with crossbows and half heavy foot, besides special guards and perhaps a retinue.`,
    ),
    ruling("Each castle is checked once a day, at the closest approach. Once rolled, it is kept."),
    house("A castle marked as friendly lets the party pass."),
  ]),
  SURPRISE_REFERENCE,
  ...MARCH_REFERENCE,
];
