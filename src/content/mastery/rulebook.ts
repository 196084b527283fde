import { happenings } from "../../engine/systems/mastery/later";
import { mastery } from "../../engine/systems/mastery/mastery";
import type { Rulebook } from "../../engine/systems/system";
import { withLateTables } from "../lateTables";

export const rulebook: Rulebook = withLateTables(
  mastery,
  async () => (await import("./tables")).MASTERY_TABLES,
  happenings,
);
