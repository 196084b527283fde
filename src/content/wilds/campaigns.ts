import type { Campaigns } from "../registry";
import { CREATURE_LISTS } from "./creatures";
import { campaignsOn } from "./layOut";
import { SAMPLE_LAND } from "./sampleLand";

/** Mild enough to start in, with autumn soon to come. */
const MID_AUGUST: number = 226;

function countOf(dweller: string): string {
  return CREATURE_LISTS.flatMap((list) => list.creatures).find(([name]) => name === dweller)?.[1] ?? "1";
}

export function campaignsUnder(system: string): Campaigns {
  return campaignsOn(system, { land: SAMPLE_LAND, daysBeforeStart: MID_AUGUST, animals: "Mules", countOf });
}
