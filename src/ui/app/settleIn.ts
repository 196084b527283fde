import { effect, untracked } from "@preact/signals";
import { offlineState, startOffline } from "../../pwa/offline";
import { askToKeepStorage } from "../../pwa/persist";
import { keepAwake } from "../../pwa/wakeLock";
import { announce, warnOf } from "./notices";
import { keepsScreenOn, lastPlayed } from "./preferences";
import { preloadPlay } from "./screens";
import { catchUp, db, session } from "./session";

/** All that a launch puts off until after the first paint. */
export function settleIn(): void {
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
