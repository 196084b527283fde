import type { Table } from "../../engine/tables/schema";
import { evenTable } from "../../engine/tables/table";
import { tableOfLists } from "../wilds/tables";
import { TERRAIN_TABLES } from "../wilds/terrainTables";

const MASTERS: string[] = ["fighter", "cleric", "magic-user", "thief"];

export const ADND_TABLES: Table[] = [
  ...TERRAIN_TABLES,
  tableOfLists("wilds.fortress monsters", "Fortress monsters", ["Giants", "Undead", "Dragons", "Lycanthropes"]),
  evenTable(
    "wilds.fortress masters",
    "Fortress masters",
    MASTERS.map((calling) => ({
      text: `A ${calling} of level {d4+8}`,
      secret: "With {3d6×10} retainers. [[Doing (folk)]]",
    })),
  ),
];
