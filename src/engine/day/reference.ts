import { OWN_TABLES } from "../parts/encounters/rules";
import { SUPPLIES } from "../party/supplies";
import { count } from "../rules/dial";
import { type Explained, explained, house } from "../rules/reference";
import { counted, span } from "../words/words";
import { STAYING } from "./stay";

export const DAY_REFERENCE: Explained[] = [
  explained(SUPPLIES, "Food, water and fodder", ({ warningDays }) => [
    house("Each person uses a ration and a waterskin a day, and each animal the fodder set for it."),
    house(
      `Supplies are used at the end of each day. With ${counted(warningDays, "day")} left they count as short, and Travel on stops.`,
    ),
    house(
      "The app counts the days that the party goes short. What hunger and thirst do to them is the referee’s call.",
    ),
  ]),
  explained(
    OWN_TABLES,
    "Your own encounter tables",
    ({ nightUpTo }) => [
      house(
        "A table that you assign takes the place of the usual one. A hex outranks its region, and a region outranks its ground. For one place, a table for day or night outranks one for any time.",
      ),
      house(
        `Where the rules give no time of day and the two tables differ, a d6 decides: night on ${span(1, nightUpTo)}.`,
      ),
    ],
    { nightUpTo: count("Night on a d6, up to", 1, 6) },
  ),
  explained(STAYING, "Staying put", () => [
    house("A party can stay for days in camp, in a dungeon or in town. Each of those days counts as a day’s rest."),
    house(
      "Unless the referee says otherwise, a camp uses supplies and has its encounter checks, a dungeon only uses supplies, and a town does neither.",
    ),
  ]),
];
