import { type Signal, signal } from "@preact/signals";
import type { Row } from "../../engine/tables/schema";

/** Outlives the list, so that a table opens on the rows that were found. */
export const sought: Signal<string> = signal("");

export function holds(text: string | undefined, words: string): boolean {
  return text?.toLowerCase().includes(words.trim().toLowerCase()) ?? false;
}

export function rowHolds({ text, aloud, secret }: Row, words: string): boolean {
  return [text, aloud, secret].some((part) => holds(part, words));
}
