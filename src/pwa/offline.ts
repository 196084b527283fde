import { type Signal, signal } from "@preact/signals";

/** "ready" once every file of the app is on the phone. */
export const offlineState: Signal<"unsupported" | "preparing" | "ready"> = signal(
  "serviceWorker" in navigator ? "preparing" : "unsupported",
);

/** A newer build is on the phone, and `applyUpdate` will switch to it. */
export const updateWaiting: Signal<boolean> = signal(false);

let registration: ServiceWorkerRegistration | undefined;

/** Registers the service worker. Call it once, after first paint. */
export async function startOffline(): Promise<void> {
  if (offlineState.value === "unsupported") return;
  try {
    await register();
  } catch {
    offlineState.value = "unsupported";
  }
}

async function register(): Promise<void> {
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("./sw.js");

  workbox.addEventListener("waiting", () => {
    updateWaiting.value = true;
  });
  workbox.addEventListener("controlling", () => {
    // A second worker taking over means that another tab accepted an update. This one may be in mid-day, so it asks.
    if (offlineState.value === "ready") updateWaiting.value = true;
    offlineState.value = "ready";
  });
  workbox.addEventListener("redundant", () => {
    // The first download broke off. The next launch tries again.
    if (offlineState.value === "preparing") offlineState.value = "unsupported";
  });

  registration = await workbox.register();
  if (registration?.active?.state === "activated") offlineState.value = "ready";

  document.addEventListener("visibilitychange", () => {
    // The check fails with no network, which is how the app usually runs.
    if (document.visibilityState === "visible") workbox.update().catch(() => {});
  });
}

/** Switches to the newer build and reloads. Nothing else ever reloads the page. */
export function applyUpdate(): void {
  const worker = registration?.waiting;
  if (!worker) {
    // Another tab has already switched the worker.
    location.reload();
    return;
  }
  worker.addEventListener("statechange", () => {
    if (worker.state === "activated") location.reload();
  });
  worker.postMessage({ type: "SKIP_WAITING" });
}
