import { bx } from "../../engine/systems/bx/bx";
import { encounters } from "../../engine/systems/bx/later";
import type { Rulebook } from "../../engine/systems/system";
import { withLateTables } from "../lateTables";

export const rulebook: Rulebook = withLateTables(
  bx,
  async () => (await import("../wilds/terrainTables")).TERRAIN_TABLES,
  encounters,
);
