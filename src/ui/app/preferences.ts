import { effect, type Signal, signal } from "@preact/signals";

// These belong to the phone and not to a campaign. They are in localStorage because launch needs them at once.

function remembered<Value>(name: string, opening: Value): Signal<Value> {
  const key = `daymarch.${name}`;
  const preference = signal(opening);
  // A browser that blocks storage throws here. Play goes on with the opening values.
  const quietly = (action: () => void): void => {
    try {
      action();
    } catch {}
  };
  quietly(() => {
    preference.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? opening;
  });
  let stored = preference.peek();
  effect(() => {
    if (preference.value === stored) return;
    stored = preference.value;
    quietly(() => localStorage.setItem(key, JSON.stringify(stored)));
  });
  return preference;
}

export const lastPlayed: Signal<{ id: string; system: string; isMidDay: boolean } | null> = remembered(
  "lastPlayed",
  null,
);
export const usesOwnDice: Signal<boolean> = remembered("usesOwnDice", false);
export const coversSecrets: Signal<boolean> = remembered("coversSecrets", false);
export const keepsScreenOn: Signal<boolean> = remembered("keepsScreenOn", true);
export const isShowingPlayers: Signal<boolean> = remembered("isShowingPlayers", false);
export const backupPutOff: Signal<number> = remembered("backupPutOff", 0);
export const daysToFill: Signal<number> = remembered("daysToFill", 14);
export const drafts: Signal<Record<string, unknown>> = remembered("drafts", {});
