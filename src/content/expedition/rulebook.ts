import { wording } from "../../engine/parts/wording/later";
import { expedition } from "../../engine/systems/expedition/expedition";
import type { Rulebook } from "../../engine/systems/system";

/** Each region carries its own encounter table, so none ship with the rules. */
export const rulebook: Rulebook = { system: expedition, tables: [], loadTheRest: wording.load };
