import { type Signal, signal } from "@preact/signals";

/** Whether the browser has promised not to clear the campaigns when space runs short; null until it is asked. */
export const storageKept: Signal<boolean | null> = signal(null);

/** Call it after the first save of a launch. */
export async function askToKeepStorage(): Promise<void> {
  // Plain HTTP has no storage manager.
  storageKept.value = "storage" in navigator && (await navigator.storage.persist());
}
