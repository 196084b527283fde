import type { Rulebook } from "../../engine/systems/system";
import { later } from "../../engine/systems/taiga/later";
import { taiga } from "../../engine/systems/taiga/taiga";
import { withLateTables } from "../lateTables";

export const rulebook: Rulebook = withLateTables(taiga, async () => (await import("./tables")).TAIGA_TABLES, later);
