import type { Header } from "../../store/database";

export function dateOf(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function lastBackup({ backedUp }: Header): string {
  return backedUp ? `last backed up on ${dateOf(backedUp.at)}, at Day ${backedUp.day}` : "never backed up";
}
