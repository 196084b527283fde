import { type Signal, signal } from "@preact/signals";
import { journalOf } from "../../store/database";
import { readWholeJournal } from "../../store/journal";
import type { OpenCampaign } from "../../store/openCampaign";
import { readPicture } from "../../store/pictures";
import { closeSheets } from "../controls/Sheet";
import { openLatest } from "./launch";
import { warning } from "./notices";
import { db, hasBeenAway, isLongAgo, openCampaign, session } from "./session";
import { explainFailedLaunch } from "./troubles";

const channel: BroadcastChannel = new BroadcastChannel("daymarch");

/** Goes up whenever the list of campaigns may have changed, here or in another tab. */
export const shelfEdition: Signal<number> = signal(0);

export function tellOtherTabs(): void {
  channel.postMessage(null);
}

export function listenToOtherTabs(): void {
  channel.onmessage = () => {
    shelfEdition.value++;
    // A hidden tab catches up when it is shown, and a lost connection shows itself at the next save.
    if (document.visibilityState === "visible") catchUp().catch(() => {});
  };
}

let catchingUp: Promise<void> = Promise.resolve();

/** Picks up what another tab has done, and notices a long absence. */
export function catchUp(): Promise<void> {
  catchingUp = catchingUp.then(compareWithStorage, compareWithStorage);
  return catchingUp;
}

/** For a campaign that is gone. It closes even if the next won't open. */
export async function leaveCampaign(): Promise<void> {
  await openLatest().catch((error: unknown) => {
    session.value = null;
    return explainFailedLaunch(error);
  });
}

/** Several steps that were played from memory, and can no longer join the campaign, become a campaign of their own. */
async function keepAsCopy(campaign: OpenCampaign): Promise<string> {
  const { entriesOf, shelve } = await import("../../store/shelf");
  const world = campaign.world.value;
  // The other tab's entries have numbers from here on.
  const [first] = campaign.writer.waiting;
  const parting = first ? first.progress.nextSeq - first.written.length : 0;
  const journal = await readWholeJournal(campaign, async () =>
    (await journalOf(db, campaign.id).toArray()).filter(({ seq }) => seq < parting),
  );
  const picture = await readPicture(db, campaign.id, world.campaign.picture);
  const name = `${campaign.header.value.name} (this tab)`;
  const [copy] = await shelve(db, [{ name, world, journal: entriesOf(journal), picture }]);
  return ` What this one had not stored is kept under Campaigns, as “${copy?.name}”.`;
}

async function compareWithStorage(): Promise<void> {
  const campaign = session.value?.campaign;
  if (!campaign) return;
  const { writer, header } = campaign;
  await writer.flush();
  if (writer.state.value.is === "failed") return;
  const stored = await db.campaigns.get(campaign.id);
  if (session.value?.campaign !== campaign) return;
  const isGone = !stored || stored.deletedAt;
  if (!isGone && writer.state.value.is !== "stale" && stored.revision <= header.value.revision) {
    const { name, backedUp } = stored;
    header.value = { ...header.value, name, backedUp };
    hasBeenAway.value ||= isLongAgo(header.value.playedAt);
    return;
  }
  const kept = writer.waiting.length > 1 ? await keepAsCopy(campaign) : "";
  closeSheets();
  if (isGone) {
    await leaveCampaign();
    const fate = stored ? "deleted in another tab. It can be brought back under Campaigns" : "erased in another tab";
    warning.value = `“${header.value.name}” was ${fate}.${kept}`;
    return;
  }
  await openCampaign(campaign.id);
  if (session.value) session.value.campaign.journalEdition.value = campaign.journalEdition.value + 1;
  if (writer.waiting.length > 0)
    warning.value = `This campaign was played in another tab, and this one has caught up.${kept || " Its last tap was not kept."}`;
}
