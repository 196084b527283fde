import { Refusal } from "../engine/refusal";
import type { Rulebook } from "../engine/systems/system";
import type { World } from "../engine/world/schema";

export interface CampaignWish {
  people: number;
}

export interface Campaigns {
  SAMPLE_NAME: string;
  sampleCampaign(seed: string): World;
  newCampaign(seed: string, wish: CampaignWish): World;
}

/** What can be said of a system before it is loaded. */
export interface Listing {
  id: string;
  name: string;
  blurb: string;
  rulebook(): Promise<{ rulebook: Rulebook }>;
  campaigns(): Promise<Campaigns>;
}

export const SYSTEMS: Listing[] = [
  {
    id: "expedition",
    name: "Expedition",
    blurb: "Regions and landmarks, watch by watch. No hexes.",
    rulebook: () => import("./expedition/rulebook"),
    campaigns: () => import("./expedition/campaigns"),
  },
];

export async function loadRulebook(systemId: string): Promise<Rulebook> {
  const listing = SYSTEMS.find(({ id }) => id === systemId);
  if (!listing) throw new Refusal(`This version of Daymarch has no rules called “${systemId}”. Update the app.`);
  return (await listing.rulebook()).rulebook;
}
