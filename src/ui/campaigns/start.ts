import type { CampaignWish, Listing } from "../../content/registry";
import type { LandWish } from "../../engine/generate/generate";
import { newId } from "../../store/database";
import { shelve, type Volume } from "../../store/shelf";
import { go } from "../app/route";
import { db, openCampaign } from "../app/session";

/** Stores the campaigns, and opens the first on the Day screen. */
export async function shelveAndOpen(volumes: Volume[]): Promise<void> {
  const [first] = await shelve(db, volumes);
  if (first) await openCampaign(first.id);
  go("day");
}

export async function startSample(listing: Listing): Promise<void> {
  const [{ SAMPLE_NAME, sampleCampaign }] = await Promise.all([listing.campaigns(), listing.rulebook()]);
  await shelveAndOpen([
    {
      name: listing.usesHexes ? `${SAMPLE_NAME}, ${listing.name}` : SAMPLE_NAME,
      world: sampleCampaign(newId()),
      journal: [],
    },
  ]);
}

export async function startCampaign(listing: Listing, name: string, wish: CampaignWish): Promise<void> {
  const { newCampaign } = await listing.campaigns();
  await shelveAndOpen([{ name, world: newCampaign(newId(), wish), journal: [] }]);
}

export async function startOnNewLand(listing: Listing, name: string, people: number, land: LandWish): Promise<void> {
  const [{ newCampaign }, { landFor }, { withNewMap }] = await Promise.all([
    listing.campaigns(),
    import("../generate/landFor"),
    import("../../engine/hex/newMap"),
  ]);
  await shelveAndOpen([{ name, world: withNewMap(newCampaign(newId(), { people }), landFor(land)), journal: [] }]);
}
