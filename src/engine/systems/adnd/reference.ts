import { DAYS_A_MOON } from "../../calendar/calendar";
import { EVASION_DIE, evasionDieClause, reactionSheet, surpriseSheet } from "../../parts/encounters/reference";
import { MARCH_REFERENCE, speedsSheet, VEERS, veerSheets } from "../../parts/march/reference";
import { faceSpan, facesOn } from "../../rules/bands";
import { count, type Dial, dice, oneOf, percent } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import type { Rule } from "../../rules/rule";
import {
  chanceDials,
  dialsFor,
  either,
  listOf,
  listSheet,
  onAnyDie,
  rolledSheet,
  SIDES,
  signed,
} from "../../rules/sheets";
import { counted, listed, rounded } from "../../words/words";
import {
  DISTANCE,
  ENCOUNTER,
  EVASION,
  FORCING,
  FORTRESS_SIZE,
  FORTRESSES,
  GOING,
  GOINGS,
  GROUNDS,
  type Ground,
  type GroundFigures,
  HOLDINGS,
  LIGHTS,
  LOST,
  MILES,
  MOVEMENT,
  NUMBERS,
  PATROLS,
  PERIODS,
  REACTION,
  REACTIONS,
  SPEEDS,
  SURPRISE,
} from "./rules";

const change = (label: string): Dial => count(`${label}, change to evasion`, -100, 100, 5);
const spares = (isTrusted: boolean): string => `${isTrusted ? "spares" : "doesn’t spare"} the party the roll`;
const headcount = (label: string): Dial => count(label, 1, 1000);

const TAKEN_OFF: Record<string, string> = {
  higher: "The higher face",
  lower: "The lower face",
  difference: "The difference",
};

function groundSheet([name, rule]: [string, Rule<GroundFigures>]): Explained {
  return explained(
    rule,
    `Ground: ${name}`,
    (f) => [
      (name === "rough" ? ruling : source)(
        `Encounter checks: ${listed(PERIODS.filter((period) => f[period])) || "none"}.`,
      ),
      source(`A lost party veers ${f.veers}.`),
      source(`Each die of encounter distance loses 1 on ${faceSpan(f.hidesFrom, 4)}.`),
      source(`Evasion is at ${signed(f.evasion)}.`),
    ],
    {
      ...dialsFor(PERIODS, (period) => `${period} check`),
      veers: VEERS,
      hidesFrom: count("A distance die loses 1 from (5 is never)", 1, 5),
      evasion: change("Ground"),
    },
  );
}

export const REFERENCE: Explained[] = [
  explained(
    MOVEMENT,
    "Movement",
    (f) => [
      source("Miles a day go by the load or mount, and by whether the going is normal, rugged or very rugged."),
      ruling(`A road makes the going ${counted(f.roadImproves, "class", "classes")} better.`),
      source(
        f.woodsBarWheels
          ? "Carts and wagons need a road, a track or open ground."
          : "Carts and wagons can go among trees without a road or track.",
      ),
      source(
        `Over ${f.largeOver} creatures, each further hundred or part of one costs ${counted(f.milesAHundred, "mile")} a day, down to ${f.leastPercent}% of full speed.`,
      ),
    ],
    {
      roadImproves: count("Classes that a road improves", 0, 2),
      woodsBarWheels: "Wheels need a path among trees",
      largeOver: count("A large party is over", 1, 10_000, 10),
      milesAHundred: count("Miles lost for each hundred", 0, 10),
      leastPercent: percent("Least speed", 5),
    },
  ),
  explained(
    GOING,
    "The going",
    ({ snow, "deep snow": deepSnow, river, ford, bridge, ...grounds }) => [
      ruling(`A hex takes the worst that it has: ${listOf(grounds)}. Plains are normal.`),
      source(`Snow is ${snow}, deep snow ${deepSnow}, and crossing a river ${river}.`),
      house(`A ford is ${ford}, and a bridge ${bridge}.`),
    ],
    dialsFor(Object.keys(GOING.figures), (name) => either(name, GOINGS)),
  ),
  ...MILES.map((rule, going) =>
    listSheet<number>(
      rule,
      `Miles in ${GOINGS[going]} going`,
      (list) => source(`Miles a day: ${list}.`),
      (name) => count(name, going === 0 ? 1 : 0, 200),
      (miles) => `${miles || "none"}`,
    ),
  ),
  explained(
    FORCING,
    "Forced movement",
    (f) => [
      source(
        `A party may add up to ${f.limit}% to a day’s move, 10% at a time. When it stops forcing, or has forced ${f.limit}% in all, it must rest.`,
      ),
      source(
        `Each 10% needs ${counted(f.lightHours, "hour")} of rest if the total is up to ${f.lightUpTo}%, ${f.hardHours} if up to ${f.hardUpTo}%, and ${f.utmostHours} beyond. An hour takes ${rounded(100 / f.hoursAMove)}% off a day’s move.`,
      ),
      ruling(`At the limit it ${f.mayPushOn ? "rests unless the referee has it push on" : "can’t push on"}.`),
      source(
        `If it goes on past the limit unrested, each further 10% costs everyone ${counted(f.levelsATenth, "level")}, and adds ${f.beastsRisk * 10}% to each beast’s chance of dropping dead. At level 0, exhaustion kills.`,
      ),
      ruling(`Each beast rolls ${f.beastsRollOnce ? "once a day, at the chance reached" : "at every 10%"}.`),
      source(`Each level lost needs ${counted(f.hoursALevel, "hour")} of rest.`),
      ruling(
        `The levels come back ${f.levelsReturnTogether ? "together" : "one by one"}, after unbroken rest by the clock ${f.restIsOnTop ? "on top of" : "alongside"} the rest owed.`,
      ),
    ],
    {
      limit: count("The limit of forcing, %", 10, 200, 10),
      hoursAMove: count("Hours of rest that take a whole day’s move", 2, 24),
      lightUpTo: count("Light forcing is up to, %", 10, 200, 10),
      hardUpTo: count("Hard forcing is up to, %", 10, 200, 10),
      lightHours: count("Hours for each 10%, light", 1, 9),
      hardHours: count("Hours for each 10%, hard", 1, 9),
      utmostHours: count("Hours for each 10%, beyond", 1, 9),
      mayPushOn: "They may push on past the limit",
      levelsATenth: count("Levels lost for each 10%", 1, 3),
      beastsRisk: count("A beast’s risk for each 10%, in 10", 1, 10),
      beastsRollOnce: "Beasts roll only once a day",
      hoursALevel: count("Hours to regain a level", 1, 168),
      levelsReturnTogether: "Levels come back together",
      restIsOnTop: "Rest owed is paid first",
    },
  ),
  explained(
    LOST,
    "Getting lost",
    ({ sides, trustsGuide, trustsMap, trustsPaths, trustsRivers, rollsAhead, ...chances }) => [
      source(`A guide ${spares(trustsGuide)}.`),
      source(`A correct map ${spares(trustsMap)}.`),
      source(`A road or track ${spares(trustsPaths)}.`),
      source(`Following a river ${spares(trustsRivers)}.`),
      source(
        `Otherwise roll a d${sides} before the day’s move. Lost on: ${listOf(chances, (upTo) => faceSpan(1, upTo))}.`,
      ),
      source("The ground says how far the party veers. Unless that is any way, a roll says to which side."),
      source(
        `A party that strays onto unmapped ground maps what it finds in the wrong place, and tomorrow’s roll ${rollsAhead ? "is made today" : "waits for tomorrow"}.`,
      ),
    ],
    {
      sides: SIDES,
      ...dialsFor(Object.keys(GROUNDS) as Ground[], onAnyDie),
      trustsGuide: "No roll with a guide",
      trustsMap: "No roll with a correct map",
      trustsPaths: "No roll on a road or track",
      trustsRivers: "No roll along a river",
      rollsAhead: "Tomorrow’s roll is made today",
    },
  ),
  ...veerSheets(source),
  explained(
    ENCOUNTER,
    "Encounter checks",
    (f) => [
      source(
        `An encounter is a ${faceSpan(1, f.upTo)}: on a d${f.dense} in dense country, a d${f.sparse} in sparse or patrolled, and a d${f.wilderness} in wilderness.`,
      ),
      source(
        `The ground says which of the day’s six periods are checked. Over ${f.allPeriodsOver} creatures, all are.`,
      ),
      ruling(
        "Each check uses the hex that the party is in at that time. An encounter can be moved to another period on its card.",
      ),
      house("The lists of creatures are ours."),
    ],
    {
      ...dialsFor(["dense", "sparse", "wilderness"], (land) => count(`${land} country, die`, 2, 100)),
      upTo: count("An encounter on up to", 1, 20),
      allPeriodsOver: count("All six for creatures over", 0, 10_000, 10),
    },
  ),
  ...Object.entries(GROUNDS).map(groundSheet),
  surpriseSheet(SURPRISE, source),
  explained(
    DISTANCE,
    "Distance and confrontation",
    (f) => [
      source(`Distance is ${f.dice}d4 inches of ${counted(f.yardsAnInch, "yard")}. In close ground, some dice lose 1.`),
      source(
        `The face that gave surprise is taken off. At ${counted(f.confrontsWithin, "inch", "inches")} or less, it is a confrontation.`,
      ),
      ruling(`${TAKEN_OFF[f.bothTakeOff]} is taken off when both sides are surprised. Distance is never under 0.`),
      source(
        "Intelligent monsters that think themselves weaker avoid a confrontation. A party with surprise may slip away from one.",
      ),
      house(
        "The app supposes that they do if they are of a kind that goes in bands, and are outnumbered. The referee can say otherwise.",
      ),
    ],
    {
      dice: count("How many d4", 1, 12),
      yardsAnInch: count("Yards an inch", 1, 100),
      confrontsWithin: count("Confrontation within, inches", 0, 24),
      bothTakeOff: oneOf("Both surprised: take off", TAKEN_OFF),
    },
  ),
  reactionSheet(REACTION, REACTIONS, source),
  explained(
    EVASION,
    "Evasion",
    (f) => [
      source(
        `Each hour, the party’s chance to evade is ${f.base}%: ${signed(f.faster)} if it is faster, and ${signed(f.slower)} if it is slower. The ground, the light and the numbers on each side change that.`,
      ),
      evasionDieClause(f.die),
      house(
        `The app takes the moon as bright for ${counted(f.moonDays, "night")} either side of full, or in proportion if the moon is not of ${DAYS_A_MOON} days. The referee can say otherwise.`,
      ),
      source("A party with surprise evades, and a surprised one cannot. A chance of 0 or less is a confrontation."),
      source(
        `Dim-witted monsters give chase on ${f.outnumbering}% if they outnumber the party, ${f.even}% if the sides are even, and ${f.outnumbered}% if they are fewer.`,
      ),
      house(
        "Others give chase unless they are friendly, or the referee says not. The pursued are counted without their animals.",
      ),
    ],
    {
      die: EVASION_DIE,
      moonDays: count("Bright nights either side of full moon", 0, 14),
      base: percent("Base chance"),
      faster: change("Faster"),
      slower: change("Slower"),
      outnumbering: percent("The dim chase if more"),
      even: percent("The dim chase if even"),
      outnumbered: percent("The dim chase if fewer"),
    },
  ),
  listSheet<number>(
    LIGHTS,
    "Evasion and light",
    (list) => source(`The light changes the chance: ${list}.`),
    change,
    signed,
  ),
  explained(
    NUMBERS,
    "Evasion and numbers",
    (f) => [
      source(
        `Pursued: under ${f.smallUnder}, ${signed(f.small)}; ${f.largeFrom} or more, ${signed(f.large)}; over ${f.hugeOver}, ${signed(f.huge)} instead.`,
      ),
      source(`Pursuers: under ${f.fewUnder}, ${signed(f.few)}; over ${f.manyOver}, ${signed(f.many)}.`),
    ],
    {
      smallUnder: headcount("A small party is under"),
      small: change("Small party"),
      largeFrom: headcount("A large party is from"),
      large: change("Large party"),
      hugeOver: headcount("A huge party is over"),
      huge: change("Huge party"),
      fewUnder: headcount("Few pursuers are under"),
      few: change("Few pursuers"),
      manyOver: headcount("Many pursuers are over"),
      many: change("Many pursuers"),
    },
  ),
  speedsSheet(SPEEDS),
  explained(
    HOLDINGS,
    "Patrols and fortresses",
    (f) => [
      source(
        `An encounter in inhabited land is a patrol on ${facesOn(f.patrolsUpTo, f.sides)}, and one in wilderness is a fortress on ${facesOn(f.fortressesUpTo, f.sides)}.`,
      ),
      house(`A fortress, once found, ${f.staysOnMap ? "stays on" : "is left off"} the map.`),
    ],
    {
      ...chanceDials({ patrolsUpTo: "A patrol", fortressesUpTo: "A fortress" }, undefined, 100),
      staysOnMap: "A fortress stays on the map",
    },
  ),
  explained(
    PATROLS,
    "Who is in a patrol",
    (f) => [
      source(
        `A patrol has a leader of level ${f.leader}, a lieutenant of ${f.lieutenant}, a serjeant of ${f.serjeant}, ${f.veterans} veterans and ${f.soldiers} soldiers.`,
      ),
      source(
        `With them is a cleric of level ${f.cleric} (${f.hasCleric}%), or else a magic-user of ${f["magic-user"]}.`,
      ),
    ],
    {
      ...dialsFor(["leader", "lieutenant", "serjeant", "cleric", "magic-user"], (who) => dice(`${who}’s level`, 1, 99)),
      ...dialsFor(["veterans", "soldiers"], (who) => dice(who, 0, 1000)),
      hasCleric: percent("A cleric"),
    },
  ),
  rolledSheet(FORTRESS_SIZE, "A fortress’s size", FORTRESSES, source),
  ...FORTRESSES.map(({ text, held, holders }) =>
    rolledSheet(held, `Who holds a ${text.toLowerCase()} fortress`, holders, source),
  ),
  ...MARCH_REFERENCE,
];
