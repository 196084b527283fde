import { adnd } from "../../engine/systems/adnd/adnd";
import type { Rulebook } from "../../engine/systems/system";
import { evenTable } from "../../engine/tables/table";
import { tableOfLists } from "../wilds/tables";
import { TERRAIN_TABLES } from "../wilds/terrainTables";

const MASTERS: string[] = ["fighter", "cleric", "magic-user", "thief"];

export const rulebook: Rulebook = {
  system: adnd,
  tables: [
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
  ],
};
