import { adnd } from "../../engine/systems/adnd/adnd";
import { encounters } from "../../engine/systems/adnd/later";
import type { Rulebook } from "../../engine/systems/system";
import { withLateTables } from "../lateTables";

export const rulebook: Rulebook = withLateTables(adnd, async () => (await import("./tables")).ADND_TABLES, encounters);
