import { loadRulebook, openRulebook } from "../../content/registry";
import { warnOf } from "./notices";
import { lastPlayed } from "./preferences";
import { afterPaint, db, openCampaign, session } from "./session";

/** Opens the campaign that was last played. Whatever can wait until after the first paint does. */
export async function launch(): Promise<void> {
  const last = lastPlayed.value;
  // The rules load while the database opens. If they fail to, opening the campaign says so.
  if (last) (last.isMidDay ? loadRulebook : openRulebook)(last.system).catch(() => {});
  let fault: unknown;
  try {
    if (!last || !(await openCampaign(last.id))) await openLatest();
  } catch (error) {
    fault = error;
  }
  afterPaint()
    .then(async () => (await import("./settleIn")).settleIn(fault))
    .catch(warnOf);
}

export async function openLatest(): Promise<void> {
  const { listCampaigns } = await import("../../store/shelf");
  const latest = (await listCampaigns(db)).find((header) => !header.deletedAt);
  if (latest) await openCampaign(latest.id);
  else session.value = null;
}
