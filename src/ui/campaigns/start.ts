import type { CampaignWish, Listing } from "../../content/registry";
import type { LandWish } from "../../engine/generate/generate";
import type { World } from "../../engine/world/schema";
import { newId } from "../../store/database";
import { type OnProgress, shelve, type Volume } from "../../store/shelf";
import { tellOtherTabs } from "../app/otherTabs";
import { go } from "../app/route";
import { db, openCampaign } from "../app/session";
import { inPlainWords, refuseIfUnstored } from "../app/troubles";

/** Stores the campaigns, and opens the first on the Day screen. */
export async function shelveAndOpen(volumes: Volume[], onProgress?: OnProgress): Promise<void> {
  await refuseIfUnstored();
  const [first] = await shelve(db, volumes, onProgress).catch((error: unknown) => Promise.reject(inPlainWords(error)));
  tellOtherTabs();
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

/** `furnish` gives the new campaign its map or its tables. */
export async function startCampaign(
  listing: Listing,
  name: string,
  wish: CampaignWish,
  furnish: (world: World) => World = (world) => world,
): Promise<void> {
  const { newCampaign } = await listing.campaigns();
  await shelveAndOpen([{ name, world: furnish(newCampaign(newId(), wish)), journal: [] }]);
}

export async function startOnNewLand(listing: Listing, name: string, people: number, land: LandWish): Promise<void> {
  const [{ landFor }, { withNewMap }] = await Promise.all([
    import("../generate/landFor"),
    import("../../engine/hex/newMap"),
  ]);
  await startCampaign(listing, name, { people }, (world) => withNewMap(world, landFor(land)));
}
