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

/** Splits the day's text into what has yet to be read, which a prompt's card shows, and what it folds away. */
export function passagesFor(
  { leg, heard }: Pick<Replay, "leg" | "heard">,
  prompt: Prompt,
): { shown: Passages; folded: Passages } {
  const unmatched = [...heard];
  const split = (passages: readonly string[]): [fresh: string[], old: string[]] => {
    const [fresh, old]: [string[], string[]] = [[], []];
    for (const text of passages) {
      // The same words may come twice in a day, and then are read twice.
      const place = unmatched.indexOf(text);
      if (place < 0) fresh.push(text);
      else old.push(...unmatched.splice(place, 1));
    }
    return [fresh, old];
  };
  const [[readAloud, oldAloud], [secrets, oldSecrets]] = [split(leg.readAloud), split(leg.secrets)];
  if (prompt.kind === "describe" && prompt.hint) secrets.unshift(prompt.hint);
  return { shown: { readAloud, secrets }, folded: { readAloud: oldAloud, secrets: oldSecrets } };
}
