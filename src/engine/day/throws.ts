import type { How, Line } from "./schema";
import { STEP_NAMES } from "./steps";

const HOW: Record<How, string> = { rolled: "", rerolled: "rerolled", table: "own dice", picked: "picked" };

/** "2d6: 3, 4 = 7, rerolled" */
export function makeThrow({ dice, faces, total, how }: Line): string {
  if (!dice) return "";
  const isPlain = faces?.length === 1 && (total === undefined || total === faces[0]);
  const shown = [faces?.join(", "), !isPlain && how !== "picked" && total?.toString()].filter(Boolean).join(" = ");
  return [shown ? `${dice}: ${shown}` : dice, how && HOW[how]].filter(Boolean).join(", ");
}

/** A line as the journal gives it, under the name of its step. */
export function makeLedgerLine({ kind, label, step, text }: Line): string {
  if (kind === "edit" && !label) return `Changed by hand. ${text}`;
  return label && label !== STEP_NAMES[step] && !text.startsWith(label) ? `${label}: ${text}` : text;
}

export function makeReckoning(line: Line): string {
  return [makeThrow(line), line.working].filter(Boolean).join("; ");
}
