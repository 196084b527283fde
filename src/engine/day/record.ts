import type { Leg } from "./leg";
import type { Prompt } from "./prompt";
import type { Replay } from "./runner";
import type { LegEntry, Line } from "./schema";
import { STEP_NAMES, type Step } from "./steps";

function isPlayed(line: Line): boolean {
  return line.kind !== "skip" && line.kind !== "edit" && line.kind !== "setting" && !line.isOutOfTurn;
}

/** What a step's row on the checklist says. */
export function headlinesOf(lines: readonly Line[], step: Step): Line[] {
  const own = lines.filter((line) => line.step === step && !line.isDetail);
  return own.some(isPlayed) ? own.filter((line) => line.kind !== "skip") : own;
}

export function entryOf(leg: Leg): LegEntry {
  const { system } = leg.rulebook;
  const worthKeeping = (line: Line): boolean =>
    line.kind === "skip"
      ? headlinesOf(leg.lines, line.step).includes(line)
      : !(line.kind === "setting" && line.isDetail);
  return {
    kind: "leg",
    party: leg.party.id,
    day: leg.day,
    system: system.id,
    place: system.standing(leg.world).place,
    lines: leg.lines.filter(worthKeeping).map(withoutBlanks),
    readAloud: leg.readAloud,
    secrets: leg.secrets,
    events: leg.events,
    trail: leg.trail,
    believedTrail: leg.believedTrail,
  };
}

function withoutBlanks(line: Line): Line {
  return Object.fromEntries(Object.entries(line).filter(([, value]) => value !== undefined && value !== false)) as Line;
}

export function resultsOf(lines: readonly Line[]): string[] {
  return lines
    .filter((line) => line.kind !== "edit" && line.kind !== "setting")
    .map((line) => `${line.label ?? STEP_NAMES[line.step]}: ${line.text}`);
}

/** Names the results that were shown before and no longer hold, or null if all of them do. */
export function whatChanged(before: readonly string[], after: readonly string[]): string | null {
  const gone = before.filter((result) => !after.includes(result));
  if (gone.length === 0) return null;
  const fresh = after.filter((result) => !before.includes(result));
  const quoted = (results: string[]): string => results.map((result) => `“${result}”`).join(", ");
  return `Today changed. It was ${quoted(gone)}; ${fresh.length > 0 ? `now it is ${quoted(fresh)}` : "that no longer stands"}.`;
}

export interface Passages {
  readAloud: readonly string[];
  secrets: readonly string[];
}

/** Splits the day's text into what a prompt's card shows and what it folds away. An encounter's card shows its own. */
export function passagesFor(
  { leg, heard }: Pick<Replay, "leg" | "heard">,
  prompt: Prompt,
): { shown: Passages; folded: Passages } {
  const isEncounter = prompt.kind === "choice" && prompt.layout === "ending";
  const { readAloud, secrets } = leg.encounterBegins;
  const unheard = leg.readAloud.findIndex((text) => !heard.includes(text));
  // Read-aloud text is shown unbroken from the first passage not yet heard, so that it stays in order.
  const from = Math.max(unheard < 0 ? leg.readAloud.length : unheard, isEncounter ? readAloud : 0);
  const isNew = (secret: string, place: number): boolean =>
    !heard.includes(secret) && (!isEncounter || place >= secrets);
  const rest = leg.readAloud.slice(from);
  return {
    shown: {
      readAloud: isEncounter ? rest.filter((text) => !heard.includes(text)) : rest,
      secrets: leg.secrets.filter(isNew),
    },
    folded: {
      readAloud: leg.readAloud.slice(0, from),
      secrets: leg.secrets.filter((secret, place) => !isNew(secret, place)),
    },
  };
}
