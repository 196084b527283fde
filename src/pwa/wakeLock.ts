let awake = false;
let lock: WakeLockSentinel | undefined;
let queue: Promise<void> = Promise.resolve();

/** Keeps the screen on, or lets it sleep again. Does nothing where the browser has no wake lock. */
export function keepAwake(wanted: boolean): void {
  if (!("wakeLock" in navigator)) return;
  awake = wanted;
  // The browser drops the lock whenever the app is hidden. Adding the same listener twice adds it once.
  document.addEventListener("visibilitychange", settleInTurn);
  settleInTurn();
}

function settleInTurn(): void {
  // In turn, so that a quick on and off leaves no lock held. A phone that is saving its battery may refuse.
  queue = queue.then(settle).catch(() => {});
}

async function settle(): Promise<void> {
  const held = lock?.released === false;
  if (!awake) await lock?.release();
  else if (!held && document.visibilityState === "visible") lock = await navigator.wakeLock.request("screen");
}
