import { partyOf } from "../engine/world/world";
import type { JournalRow } from "./database";
import { readDays } from "./journal";
import type { OpenCampaign } from "./openCampaign";

/** A party's entries for these days, running back through those of the party that it split from. */
export async function readStory(
  campaign: OpenCampaign,
  first: number,
  last: number,
  party: string = campaign.world.peek().campaign.party,
): Promise<JournalRow[]> {
  const origin = partyOf(campaign.world.peek()).origins?.[party];
  const own = await readDays(campaign, first, last, party);
  if (!origin || origin.day < first) return own;
  const shared = await readStory(campaign, first, Math.min(last, origin.day), origin.from);
  const thatDay = shared.filter(({ day, kind }) => day === origin.day && kind === "leg").slice(0, origin.legs);
  return [...shared.filter(({ day }) => day < origin.day), ...thatDay, ...own];
}
