import { bx } from "../../engine/systems/bx/bx";
import type { Rulebook } from "../../engine/systems/system";
import { TERRAIN_TABLES } from "../wilds/terrainTables";

export const rulebook: Rulebook = { system: bx, tables: TERRAIN_TABLES };
