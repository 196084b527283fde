import { type Signal, signal } from "@preact/signals";
import type { Row } from "../../engine/tables/schema";

/** Outlives the list, so that a table opens on the rows that were found. */
export const sought: Signal<string> = signal("");

export function wordsOf({ text, aloud = "", secret = "" }: Row): string {
  return `${text} ${aloud} ${secret}`;
}
