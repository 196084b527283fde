import type { Wilds } from "../../engine/parts/march/meeting";
import type { Table } from "../../engine/tables/schema";
import { capitalised } from "../../engine/words/words";
import { CREATURE_TABLES, tableOfLists } from "./tables";

/** Each on a d8, with "*" for the animals of that ground. */
const TYPES: Record<Wilds, [animals: string, types: string]> = {
  "settled land": ["plains", "Townsfolk, Townsfolk, Townsfolk, Men, Men, *, Lycanthropes, Undead"],
  plains: ["plains", "Men, Men, *, *, Giants, Giants, Flyers, Dragons"],
  woods: ["woods", "Men, *, *, Giants, Fey, Lycanthropes, Flyers, Dragons"],
  jungle: ["jungle", "Men, *, *, *, Giants, Flyers, Undead, Dragons"],
  hills: ["mountains", "Men, Men, *, Giants, Giants, Fey, Flyers, Dragons"],
  mountains: ["mountains", "Men, *, *, Giants, Giants, Flyers, Flyers, Dragons"],
  marsh: ["swamp", "Men of the water, *, *, Giants, Swimmers, Undead, Undead, Dragons"],
  desert: ["desert", "Men of the desert, Men of the desert, *, *, Giants, Flyers, Undead, Dragons"],
  water: ["river", "Men of the water, Men of the water, *, *, Swimmers, Swimmers, Flyers, Dragons"],
};

/** For the systems whose own lists we don't ship: a table for each kind of ground, and all that those call. */
export const TERRAIN_TABLES: Table[] = [
  ...Object.entries(TYPES).map(([ground, [animals, types]]) =>
    tableOfLists(
      `wilds.${ground}`,
      `${capitalised(ground)} encounters`,
      types.replaceAll("*", `Animals of the ${animals}`).split(", "),
    ),
  ),
  ...CREATURE_TABLES,
];
