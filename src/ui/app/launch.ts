import { openRulebook } from "../../content/registry";
import { Refusal } from "../../engine/refusal";
import { causeOf } from "../../store/writer";
import { warning, warnOf } from "./notices";
import { lastPlayed } from "./preferences";
import { afterPaint, db, openCampaign, session } from "./session";

/** Opens the campaign that was last played. Whatever can wait until after the first paint does. */
export async function launch(): Promise<void> {
  const last = lastPlayed.value;
  // The rules load while the database opens. If they fail to, opening the campaign says so.
  if (last) openRulebook(last.system).catch(() => {});
  try {
    if (!last || !(await openCampaign(last.id))) await openLatest();
  } catch (error) {
    warning.value = error instanceof Refusal ? error.message : `Campaigns can’t be opened. ${causeOf(error)}`;
  }
  afterPaint()
    .then(async () => (await import("./settleIn")).settleIn())
    .catch(warnOf);
}

export async function openLatest(): Promise<void> {
  const { listCampaigns } = await import("../../store/shelf");
  const latest = (await listCampaigns(db)).find((header) => !header.deletedAt);
  if (latest) await openCampaign(latest.id);
  else session.value = null;
}
