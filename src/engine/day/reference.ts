import { FOES, OWN_TABLES, PASSAGES } from "../parts/encounters/rules";
import { SUPPLIES } from "../party/supplies";
import { facesOn } from "../rules/bands";
import { count } from "../rules/dial";
import { type Explained, explained, house } from "../rules/reference";
import { chanceDials } from "../rules/sheets";
import { counted } from "../words/words";
import { STAYING } from "./stay";

export const DAY_REFERENCE: Explained[] = [
  explained(
    SUPPLIES,
    "Food, water and fodder",
    ({ warningDays }) => [
      house(
        "Each person uses a ration and a waterskin a day, and each animal the fodder set for it. The rates are changed on the Party tab.",
      ),
      house(
        `Supplies are used at the end of each day. With ${counted(warningDays, "day")} left they count as short, and Travel on stops.`,
      ),
      house(
        "The app counts the days that the party goes short. What hunger and thirst do to them is the referee’s call.",
      ),
    ],
    { warningDays: count("Days left that count as short", 1, 30) },
  ),
  explained(PASSAGES, "Dice in a key", () => [
    house("Dice and tables written into a place’s text are rolled when the party first comes to it."),
  ]),
  explained(FOES, "What is met, and how many", () => [
    house(
      "The table for the place says what is met. A row may pass the roll on to another table, and gives the dice for how many.",
    ),
    house("To change the creatures or their numbers, edit the table or assign one of your own."),
  ]),
  explained(
    OWN_TABLES,
    "Your own encounter tables",
    ({ sides, nightUpTo }) => [
      house(
        "A table that you assign takes the place of the usual one. A hex outranks its region, and a region outranks its ground. For one place, a table for day or night outranks one for any time.",
      ),
      house(
        `Where the rules give no time of day and the two tables differ, it is night on ${facesOn(nightUpTo, sides)}.`,
      ),
    ],
    chanceDials({ nightUpTo: "Night" }),
  ),
  explained(STAYING, "Staying put", () => [
    house(
      "A party can stay for days in camp, in a dungeon or in town. Each of those days counts as a day’s rest. In town, a lost party learns where it is.",
    ),
    house(
      "Unless the referee says otherwise, a camp uses supplies and has its encounter checks, a dungeon only uses supplies, and a town does neither.",
    ),
  ]),
];
