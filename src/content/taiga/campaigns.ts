import type { Campaigns } from "../registry";
import { campaignsOn } from "../wilds/layOut";
import { SAMPLE_LAND } from "./sampleLand";

/** Berries are ripe, and the hunters are in their camps. */
const EARLY_JULY: number = 185;

export const campaigns: Campaigns = campaignsOn("taiga", {
  land: SAMPLE_LAND,
  daysBeforeStart: EARLY_JULY,
  animals: "Reindeer",
  countOf: () => "d3",
});
