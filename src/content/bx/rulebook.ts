import { bx } from "../../engine/systems/bx/bx";
import type { Rulebook } from "../../engine/systems/system";
import { withLateTables } from "../lateTables";

export const rulebook: Rulebook = withLateTables(
  bx,
  async () => (await import("../wilds/terrainTables")).TERRAIN_TABLES,
);
