import type { Header } from "../../store/database";

export function lastBackup({ backedUp }: Header): string {
  if (!backedUp) return "never backed up";
  return `last backed up on ${new Date(backedUp.at).toLocaleDateString(undefined, { dateStyle: "medium" })}, at Day ${backedUp.day}`;
}
