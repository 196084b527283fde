import { type Signal, signal } from "@preact/signals";
import { Refusal } from "../../engine/refusal";

/** A passing word on what just happened. */
export const notice: Signal<string | null> = signal(null);

/** Something that must be read. It stays until it is put away. */
export const warning: Signal<string | null> = signal(null);

let warnedAt: string = "";
warning.subscribe(() => {
  warnedAt = location.href;
});

let fading: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string | null): void {
  clearTimeout(fading);
  notice.value = text;
  if (text) fading = setTimeout(() => announce(null), 2000 + text.length * 50);
}

export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return `Something went wrong, and nothing was changed. ${error instanceof Error ? error.message : error}`;
}

export function warnOf(error: unknown): void {
  warning.value = explain(error);
}

// A warning is about the screen on which it was given.
addEventListener("hashchange", ({ oldURL }) => {
  if (warnedAt === oldURL) warning.value = null;
});

/** For when the app itself has just moved on from the screen that gave the warning. */
export function bringWarningAlong(): void {
  warnedAt = location.href;
}
