import { SUPPLIES } from "../party/supplies";
import { type Explained, explained, house } from "../rules/reference";
import { counted } from "../words/words";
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
  explained(STAYING, "Staying put", () => [
    house("A party can stay for days in camp, in a dungeon or in town. Each of those days counts as a day’s rest."),
    house(
      "Unless the referee says otherwise, a camp uses supplies and has its encounter checks, a dungeon only uses supplies, and a town does neither.",
    ),
  ]),
];
