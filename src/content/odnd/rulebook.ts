import { encounters } from "../../engine/systems/odnd/later";
import { odnd } from "../../engine/systems/odnd/odnd";
import type { Rulebook } from "../../engine/systems/system";
import { withLateTables } from "../lateTables";

export const rulebook: Rulebook = withLateTables(odnd, async () => (await import("./tables")).ODND_TABLES, encounters);
