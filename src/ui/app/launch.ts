import { effect, untracked } from "@preact/signals";
import { openRulebook } from "../../content/registry";
import { Refusal } from "../../engine/refusal";
import { offlineState, startOffline } from "../../pwa/offline";
import { askToKeepStorage } from "../../pwa/persist";
import { keepAwake } from "../../pwa/wakeLock";
import { causeOf } from "../../store/writer";
import { announce, warning, warnOf } from "./notices";
import { keepsScreenOn, lastPlayed } from "./preferences";
import { preloadPlay } from "./screens";
import { afterPaint, catchUp, db, openCampaign, session } from "./session";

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
  void afterPaint().then(settleIn);
}

export async function openLatest(): Promise<void> {
  const { listCampaigns } = await import("../../store/shelf");
  const latest = (await listCampaigns(db)).find((header) => !header.deletedAt);
  if (latest) await openCampaign(latest.id);
  else session.value = null;
}

function settleIn(): void {
  const isFirstVisit = offlineState.value === "preparing" && !navigator.serviceWorker.controller;
  void startOffline();
  effect(() => {
    if (isFirstVisit && offlineState.value === "ready") untracked(() => announce("Ready offline"));
  });
  effect(() => {
    if (session.value) lastPlayed.value = { id: session.value.campaign.id, system: session.value.rulebook.system.id };
  });
  effect(() => keepAwake(session.value !== null && keepsScreenOn.value));
  effect(() => {
    if (session.value) void askToKeepStorage();
  });
  effect(() => {
    if (session.value?.campaign.writer.state.value.is === "stale") untracked(() => catchUp().catch(warnOf));
  });
  document.addEventListener("visibilitychange", () => {
    // A lost connection shows itself at the next save, which says so and retries.
    if (document.visibilityState === "visible") catchUp().catch(() => {});
    else void session.value?.campaign.writer.flush();
  });
  setTimeout(() => {
    preloadPlay();
    if (session.value)
      import("../../store/shelf").then((shelf) => shelf.eraseLongDeleted(db, Date.now())).catch(warnOf);
  }, 400);
}
