import { computed, effect, untracked } from "@preact/signals";
import { openLegOf } from "../../engine/day/runner";
import { offlineState, startOffline } from "../../pwa/offline";
import { askToKeepStorage } from "../../pwa/persist";
import { keepAwake } from "../../pwa/wakeLock";
import { rehearseMap } from "../map/hexes/rehearse";
import { foresee } from "./foresee";
import { announce, notice, warnOf } from "./notices";
import { catchUp, listenToOtherTabs, tellOtherTabs } from "./otherTabs";
import { keepsScreenOn, lastPlayed } from "./preferences";
import { route } from "./route";
import { preloadPlay } from "./screens";
import { db, session } from "./session";
import { explainFailedLaunch, lookOver } from "./troubles";

const RETRY_AFTER: number = 3000;
/** By then the last tap has been painted and stored. */
const FORESEE_AFTER: number = 150;
const REHEARSE_AFTER: number = 500;
const LOOK_AFTER: number = 1500;

/** All that a launch puts off until after the first paint. */
export function settleIn(launchFault?: unknown): void {
  if (launchFault) explainFailedLaunch(launchFault).catch(warnOf);
  let isNewsToTell = offlineState.value === "preparing" && !navigator.serviceWorker.controller;
  void startOffline();
  effect(() => {
    // It waits its turn, or it would wipe out the answer to a tap.
    if (!isNewsToTell || offlineState.value !== "ready" || notice.value) return;
    isNewsToTell = false;
    untracked(() => announce("Ready offline"));
  });
  const isMidDay = computed(() => {
    const world = session.value?.campaign.world.value;
    return world !== undefined && Object.keys(openLegOf(world).answers ?? {}).length > 0;
  });
  effect(() => {
    if (!session.value) return;
    const { campaign, rulebook } = session.value;
    lastPlayed.value = { id: campaign.id, system: rulebook.system.id, isMidDay: isMidDay.value };
  });
  effect(() => keepAwake(session.value !== null && keepsScreenOn.value));
  effect(() => {
    if (session.value) void askToKeepStorage();
  });
  effect(() => {
    const writer = session.value?.campaign.writer;
    const is = writer?.state.value.is;
    if (is === "saved") tellOtherTabs();
    if (is === "stale") untracked(() => catchUp().catch(warnOf));
    if (is !== "failed") return;
    // Each failure is a new state, and so sets the next try.
    const retry = setTimeout(() => writer?.flush(), RETRY_AFTER);
    return () => clearTimeout(retry);
  });
  effect(() => {
    if (!session.value) return;
    // Whatever can't be read now is reported when it is needed.
    const look = setTimeout(() => lookOver().catch(() => {}), LOOK_AFTER);
    return () => clearTimeout(look);
  });
  effect(() => {
    const campaign = session.value?.campaign;
    if (!campaign?.world.value || route.value.screen !== "day") return;
    const thinking = setTimeout(foresee, FORESEE_AFTER);
    return () => clearTimeout(thinking);
  });
  listenToOtherTabs();
  document.addEventListener("visibilitychange", () => {
    // A lost connection shows itself at the next save, which says so and retries.
    if (document.visibilityState === "visible") catchUp().catch(() => {});
    else void session.value?.campaign.writer.flush();
  });
  setTimeout(() => {
    preloadPlay();
    // Or the first passage to read aloud is set twice. Without it, the phone's serif stands in.
    document.fonts.load("italic 1em Literata").catch(() => {});
    if (session.value)
      import("../../store/shelf").then((shelf) => shelf.eraseLongDeleted(db, Date.now())).catch(warnOf);
  }, 400);
  setTimeout(() => {
    try {
      rehearseMap();
    } catch {
      // No campaign is open, or the Map meets the same fault and reports it.
    }
  }, REHEARSE_AFTER);
}
