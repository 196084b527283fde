import type { Ground } from "../../engine/systems/odnd/rules";
import type { Table } from "../../engine/tables/schema";
import { CREATURE_TABLES, tableOfLists } from "../wilds/tables";

/** The printed table of types, a column to a line. */
const TYPES: Record<Ground, string> = {
  Clear: "Men, Flyers, Giants, Lycanthropes, Animals of the plains, Men, Animals of the plains, Dragons",
  Woods: "Men, Flyers, Giants, Lycanthropes, Lycanthropes, Men, Animals of the woods, Dragons",
  River: "Men of the water, Flyers, Giants, Lycanthropes, Swimmers, Swimmers, Animals of the river, Dragons",
  Swamp: "Men, Flyers, Giants, Lycanthropes, Swimmers, Undead, Undead, Dragons",
  Mountains: "Men, Flyers, Giants, Lycanthropes, Animals of the mountains, Giants, Dragons, Dragons",
  Desert: "Men of the desert, Flyers, Giants, Men of the desert, Animals of the desert, Dragons",
  City: "Townsfolk, Undead, Undead, Townsfolk",
};

export const ODND_TABLES: Table[] = [
  ...Object.entries(TYPES).map(([ground, types]) =>
    tableOfLists(`odnd.${ground}`, `${ground} encounters`, types.split(", ")),
  ),
  ...CREATURE_TABLES,
];
