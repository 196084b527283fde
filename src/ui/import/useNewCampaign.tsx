import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Listing } from "../../content/registry";
import type { World } from "../../engine/world/schema";
import { startCampaign } from "../campaigns/start";
import { Segments } from "../controls/Segments";

const USUAL_PARTY: number = 5;

interface NewCampaign {
  listing: Listing;
  fields: JSX.Element;
  begin(name: string, furnish: (world: World) => World): Promise<void>;
}

/** For an import that starts a campaign under one of these systems. */
export function useNewCampaign(systems: Listing[]): NewCampaign {
  const [listing, setListing] = useState(systems[0] as Listing);
  const options = systems.map((value) => ({ value, label: value.name }));
  return {
    listing,
    fields: <Segments label="Rules for the new campaign" options={options} value={listing} onChange={setListing} />,
    begin: (name, furnish) =>
      startCampaign(listing, name.trim().slice(0, 80) || `${listing.name} campaign`, { people: USUAL_PARTY }, furnish),
  };
}
