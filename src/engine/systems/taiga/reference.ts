import { COMMON_CALENDAR } from "../../calendar/calendar";
import { ENDINGS_REFERENCE, REACTION_REFERENCE, SURPRISE_REFERENCE } from "../../parts/encounters/reference";
import { BEING_LOST, REALISING } from "../../parts/lost/rules";
import { MARCH_REFERENCE } from "../../parts/march/reference";
import { LAIRS, NEW_GROUND } from "../../parts/march/rules";
import { facesEachWay, facesOn } from "../../rules/bands";
import { count, type Dial, dice, oneOf, percent } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { chanceDials, either, SIDES } from "../../rules/sheets";
import { capitalised, counted, listed } from "../../words/words";
import {
  ANIMALS,
  BOG,
  CROSSING,
  DUNGEON,
  FORAGE,
  FRIEND,
  HAPPENSTANCE,
  HAVENS,
  HAZARD,
  HINTERLAND,
  HUNT,
  MONSTERS,
  ORIENTATION,
  PACKS,
  PARTY_SKILLS,
  POND,
  RELIEFS,
  SEARCH,
  WILDFIRE,
} from "./rules";

const SEASON = { firstMonth: count("First month", 1, 12), lastMonth: count("Last month", 1, 12) };

const AGAIN: Record<string, string> = {
  nothing: "Nothing",
  passing: "Things that move or run out",
  anything: "Anything",
};

const bonus = (label: string): Dial => count(`${label}, %`, 0, 100);

const upTo = (label: string): Dial => count(`${label} on the d100, up to`, 0, 100);

function months({ firstMonth, lastMonth }: Record<keyof typeof SEASON, number>): string {
  return [firstMonth, lastMonth].map((month) => COMMON_CALENDAR.months[month - 1]?.name).join(" to ");
}

export const REFERENCE: Explained[] = [
  explained(
    HAPPENSTANCE,
    "Happenstance",
    (f) => [
      source(
        "A day has two actions and one happenstance, even for a party that stays put. It is a d100 on the table for the hex’s relief.",
      ),
      source(
        `It falls in the first half of the day on ${facesOn(f.firstUpTo, f.sides)}, failing that in the second on ${facesOn(f.secondUpTo, f.sides)}, and otherwise at the day’s end. It can cancel that half’s action.`,
      ),
      source(
        `${counted(f.resultsToExplore, "result")} make a hex explored. Happenstance stops there, and searches go on.`,
      ),
      ruling(
        "One die settles when it falls, if its faces can be shared out at those odds. A march goes on into the second action unasked, unless something has happened or “Ask each action” is on.",
      ),
      ruling(
        "A fight, a flight, a wildfire or a move into the next hex is what cancels an action. A hex keeps its count, finds and bonuses for the party’s return.",
      ),
      ruling("Rough ground and hills are middle hills, mountains are low mountains, and peaks are high ones."),
      house(
        "A table of your own can be assigned to a place as its happenstance. A row plays a result by naming it: “Bog”, or “Bog: salt pan”. A row with a number met is an encounter, and any other is told and kept as a find. A result that you have ruled out comes to nothing.",
      ),
    ],
    {
      ...chanceDials({ firstUpTo: "In the first half", secondUpTo: "In the second half" }),
      resultsToExplore: count("Results to explore a hex", 1, 100),
    },
  ),
  explained(
    CROSSING,
    "Crossing, and the next hex",
    (f) => [
      source("A “next hex” result takes the party over, and the bonuses of the old hex stay behind."),
      ruling(
        "These rules were made for hexes of 6⅔ miles. Crossing is counted in actions, so your map’s own scale changes nothing.",
      ),
      house(
        `Otherwise, actions to cross the hex that the party is in: ${listed(RELIEFS.map((relief) => `${relief} ${f[relief]}`))}.`,
      ),
      house(`By road, track or footpath it takes at most ${counted(f.byPath, "action")}.`),
      ruling(
        "“Next hex” doesn’t move a party that is resting, halted, fishing or gathering. One that is searching comes to an edge, on its course or by a d6, and may go over or not.",
      ),
    ],
    {
      ...Object.fromEntries(RELIEFS.map((relief) => [relief, count(`${capitalised(relief)}: actions`, 1, 30)])),
      byPath: count("By a path, at most", 1, 30),
    },
  ),
  explained(
    ORIENTATION,
    "Orientation",
    (f) => [
      house(
        `A party that has found no orientation in a hex rolls a d${f.sides} as it leaves: it veers 60° left on ${facesEachWay(f.veerFaces, f.sides)} in ${f.sides}, and right on as many.`,
      ),
      house(
        "There is no roll on a road, track or footpath, or behind a guide, and no veer into ground that can’t be entered. Orientation tells a lost party where it is.",
      ),
    ],
    { sides: SIDES, veerFaces: count("Faces that veer each way", 0, 10) },
  ),
  explained(
    SEARCH,
    "Searches and bonuses",
    (f) => [
      house(
        `A search takes an action. It succeeds on a d100 at or under that result’s share of the table in force${f.base ? `, changed by ${f.base}` : ""}, plus bonuses. What is not on the table can’t be found.`,
      ),
      source("Bonuses add up, and count only in the hex where they were found."),
      source(`Animal sign gives hunters +${f.sign}%.`),
      ruling(`That bonus is in a search for: ${f.signHelps}.`),
      source(
        `Following an animal trail gives +${f.trail}% for a pond, a friend, game, a grazer, the next hex, orientation, a predator or a waterway.`,
      ),
      source(
        `A pool or lake gives +${f.poolOrientation}% for orientation and +${f.poolWaterway}% for a waterway. Fresh water gives +${f.freshWater}% for a waterway.`,
      ),
      source(`A lone adventurer gives +${f.adventurer}% for the next hex.`),
      house(
        `Signs of tool use give +${f.tools}% for an encampment, a footpath or a friend. A waterway gives +${f.waterway}% for a pond or orientation. A pathfinder gives +${f.pathfinder}% for orientation or the next hex. Each of these counts once in a hex.`,
      ),
      source("In an explored hex the party may still search for whatever has been neither found nor ruled out."),
      ruling(`Of what it has found, it may search again for ${AGAIN[f.searchesAgain]?.toLowerCase()}.`),
    ],
    {
      base: count("Added to every search, %", -50, 100),
      sign: bonus("Animal sign"),
      trail: bonus("Animal trail"),
      poolOrientation: bonus("Pool, for orientation"),
      poolWaterway: bonus("Pool, for a waterway"),
      freshWater: bonus("Fresh water"),
      adventurer: bonus("Lone adventurer"),
      tools: bonus("Tool use"),
      waterway: bonus("Waterway"),
      pathfinder: bonus("Pathfinder"),
      signHelps: either("Animal sign helps to find", [
        "game",
        "game, grazer",
        "game, grazer, predator",
        "game, grazer, predator, monster",
      ]),
      searchesAgain: oneOf("In an explored hex, search again for", AGAIN),
    },
  ),
  explained(PARTY_SKILLS, "Party skills", () => [
    house("Each person’s skills and Dexterity are set on the Party tab."),
    source(
      "A forager gathers more at a patch. A hunter takes game in passing, has the initiative on a grazer, and gains from animal sign.",
    ),
    ruling("A tracker can tell which animal left a sign."),
    house(
      "A fisher lands a full catch. A hunter or tracker finds a wounded grazer. A pathfinder helps a search for orientation or the next hex.",
    ),
    house("Dexterity is checked in a hazard or a wildfire."),
  ]),
  explained(
    ANIMALS,
    "Animal sign and trails",
    (f) => [
      source(
        `Half a day on a trail leads to forage, fresh water and shelter, each on ${facesOn(f.trailFaces, f.sides)}.`,
      ),
      ruling("A trail gives its bonus once it has been followed. Only a tracker can tell which animal left a sign."),
      house("The lists of animals are ours."),
    ],
    { sides: SIDES, trailFaces: count("Each find: on up to", 1, 20) },
  ),
  explained(
    BOG,
    "Bogs",
    (f) => [
      source(
        `The first bog in a hex costs ${counted(f.actionsLost, "action")}. Later ones cost none. Its water can’t be drunk.`,
      ),
      ruling(
        `One met at dusk takes ${f.costsAtDusk ? "the next morning’s" : "no"} action. One that was searched for, or met on a day of rest, takes none.`,
      ),
    ],
    { actionsLost: count("Actions lost", 0, 10), costsAtDusk: "A bog at dusk takes the next action" },
  ),
  explained(DUNGEON, "Dungeons", () => [
    source("Roll for the entrance, and for what it leads to."),
    house("Both tables are ours. To go down, begin a stay in the dungeon."),
  ]),
  explained(
    HINTERLAND,
    "Encampments and footpaths",
    (f) => [
      source(
        `An encampment is empty, except that from ${months(f)} there is a ${f.inUse}% chance of hunters. It has a footpath.`,
      ),
      ruling(`They number ${f.hunters}.`),
      source(
        `A footpath, or a meeting with labourers, makes the hex hinterland. A footpath leads to settled land, but has a ${f.pathEnds}% chance of ending as the next hex is entered.`,
      ),
      ruling(
        "It runs toward the nearest settlement on the map, or in a direction given by a d6 if there is none. The roll is made in each new hex.",
      ),
    ],
    { ...SEASON, inUse: percent("In use"), hunters: dice("Hunters", 1), pathEnds: percent("Footpath ends") },
  ),
  explained(
    POND,
    "Fishing ponds",
    (f) => [
      source(
        `On a d100: a large pond up to ${f.largePondUpTo}, a pool up to ${f.poolUpTo}, a small lake up to ${f.smallLakeUpTo}, a large lake up to ${f.largeLakeUpTo}, and otherwise a pond of under an acre.`,
      ),
      ruling(
        `A large pond is ${f.largePond} acres, a pool ${f.pool} acres, a small lake ${f.smallLake} half square miles and a large lake ${f.largeLake} square miles.`,
      ),
      source(`It can be fished on ${counted(f.days, "day")}.`),
      house(
        `An action of fishing lands ${f.landed} rations for each fisher. A party with none lands half of one roll. After its last day the pond is fished out.`,
      ),
    ],
    {
      largePondUpTo: upTo("Large pond"),
      poolUpTo: upTo("Pool"),
      smallLakeUpTo: upTo("Small lake"),
      largeLakeUpTo: upTo("Large lake"),
      largePond: dice("Large pond, acres", 1),
      pool: dice("Pool, acres", 1),
      smallLake: dice("Small lake, half square miles", 1),
      largeLake: dice("Large lake, square miles", 1),
      days: count("Days of fishing", 1, 365),
      landed: dice("Rations a fisher"),
    },
  ),
  explained(
    FORAGE,
    "Forage",
    (f) => [
      source(
        `Forage is found from ${months(f)}. Anyone can gather at a patch, and foragers get ${f.foragerTimes} times as much. It lasts ${f.days} days.`,
      ),
      ruling(f.isAllYear ? "It is found out of season too." : "Out of season the result finds nothing."),
      house(
        `An action of gathering gives each person ${counted(f.rations, "ration")}. Only days on which it is picked count against a patch.`,
      ),
    ],
    {
      ...SEASON,
      isAllYear: "Forage out of season too",
      days: dice("Days in a patch", 1),
      rations: count("Rations a person", 0, 20),
      foragerTimes: count("A forager’s multiple", 1, 10),
    },
  ),
  explained(
    PACKS,
    "Fresh water, waterways and meat",
    (f) => [
      source(
        `From ${months({ firstMonth: f.firstThawMonth, lastMonth: f.lastThawMonth })}, fresh water may be snowmelt.`,
      ),
      house(
        `Fresh water, a waterway, a pond or a mapped river in the hex fills the skins to ${counted(f.days, "day")}. Fishing and gathering are suggested when food is short, until there is as much of that. Fishing is suggested only if an action’s usual catch feeds everyone for a day.`,
      ),
      house(`${f.poundsARation} lb of meat is a ration.`),
    ],
    {
      days: count("Days of food and water to lay in", 0, 60),
      poundsARation: count("Pounds of meat to a ration", 1, 10),
      firstThawMonth: count("First month of thaw", 1, 12),
      lastThawMonth: count("Last month of thaw", 1, 12),
    },
  ),
  explained(
    FRIEND,
    "Friends",
    (f) => [
      source(
        `On ${f.labourers}% it is ${f.howMany} labourers, who will lead the party out. Otherwise it is a lone adventurer, who joins it, and who can lead it out if a pathfinder.`,
      ),
      house(`The adventurer is a pathfinder on ${f.hasPathfinding}%. The party may refuse the company.`),
    ],
    {
      labourers: percent("Labourers"),
      howMany: dice("How many labourers", 1),
      hasPathfinding: percent("A pathfinder"),
    },
  ),
  explained(
    HUNT,
    "Game and grazers",
    (f) => [
      source("A hunter who chances on game takes 2–5 lb of meat, and spends no time on it."),
      ruling(`That is ${f.game} lb. A party that has searched for game takes it without a hunter.`),
      source(
        `A grazer is light on ${facesOn(f.lightUpTo, f.sides)}, and otherwise heavy. A hunter has the initiative, and anyone else must win it to get a shot.`,
      ),
      ruling(`It is ${f.range} combat hexes off.`),
      house(
        `Initiative is won on ${f.initiative}%, and the shot is played at the table. A hunter or tracker finds a wounded animal, and anyone else on ${f.woundedFound}%. A light one gives ${f.lightMeat} lb and a heavy one ${f.heavyMeat} lb.`,
      ),
    ],
    {
      game: dice("Pounds of game"),
      ...chanceDials({ lightUpTo: "A light grazer" }, ["sides", "the grazer’s die"], 100),
      range: dice("Range, combat hexes"),
      initiative: percent("Initiative"),
      woundedFound: percent("Wounded animal found"),
      lightMeat: dice("Pounds on a light grazer"),
      heavyMeat: dice("Pounds on a heavy grazer"),
    },
  ),
  explained(
    HAZARD,
    "Hazards",
    (f) => [
      source(
        `A hazard that is chanced on bars the way to the hex that the party wants. It is ${f.halfDays} half-days across, with a Dexterity check for each, and a malady for each failure.`,
      ),
      source(`Going round takes ${counted(f.daysRound, "day")}, and an action from each.`),
      ruling(
        `Actions spent on a hazard ${f.makesHeadway ? "also make" : "make no"} headway across the hex. The day’s other action counts as usual, and the party leaves once it is past. With no course set, the hazard bars the first way tried.`,
      ),
      house(
        `The check is a d${f.sides} at or under Dexterity, which is ${f.dexterity} unless the Party tab says otherwise. The maladies are ours, and “2 damage” in one is taken from hit points.`,
      ),
    ],
    {
      halfDays: dice("Half-days across", 1, 20),
      daysRound: count("Days to go round", 1, 20),
      makesHeadway: "Actions on a hazard make headway",
      sides: count("Sides of the die for Dexterity", 2, 100),
      dexterity: count("Average Dexterity", 6, 18),
    },
  ),
  explained(
    MONSTERS,
    "Monsters and predators",
    (f) => [
      source("A monster result is an encounter with something unnatural."),
      house(
        `A predator is one with a beast of prey. Either begins ${f.distance} yards away, or ${f.surprised} where there is surprise.`,
      ),
      house("Both lists are ours. A table assigned for encounters takes the place of the monsters."),
    ],
    { distance: dice("Distance, yards"), surprised: dice("With surprise, yards") },
  ),
  explained(
    HAVENS,
    "Sacred places and shelter",
    (f) => [
      house(
        `Finding a sacred place heals each person ${counted(f.sacredHeals, "hit point")}. A day of rest in a hex with shelter heals ${f.shelterHeals}.`,
      ),
    ],
    { sacredHeals: count("A sacred place heals", 0, 20), shelterHeals: count("Rest under shelter heals", 0, 20) },
  ),
  explained(
    WILDFIRE,
    "Wildfire",
    (f) => [
      house(
        `From ${months(f)}, a wildfire takes the action under way and burns the hex’s forage. Whoever fails a Dexterity check takes ${f.damage} damage. In other months it is an old burn.`,
      ),
    ],
    { ...SEASON, damage: dice("Damage") },
  ),
  SURPRISE_REFERENCE,
  REACTION_REFERENCE,
  ENDINGS_REFERENCE,
  ...MARCH_REFERENCE.filter(({ rule }) => [BEING_LOST.id, REALISING.id, NEW_GROUND.id, LAIRS.id].includes(rule.id)),
];
