import { dayAt, makeDate } from "../../engine/calendar/calendar";
import type { Entry } from "../../engine/day/schema";
import { STEP_NAMES } from "../../engine/day/steps";
import { makeThrow } from "../../engine/day/throws";
import { searchFor } from "../../engine/words/search";
import type { World } from "../../engine/world/schema";
import type { JournalRow } from "../../store/database";
import type { OpenCampaign } from "../../store/openCampaign";
import { readStory } from "../../store/story";

/** Today's open leg is listed too, and has no number in the journal yet. */
export type Listed = JournalRow | Extract<Entry, { kind: "leg" }>;

export interface JournalDay {
  day: number;
  entries: Listed[];
}

export interface Page {
  days: JournalDay[];
  /** Earlier days remain to be looked at. */
  hasMore: boolean;
}

const DAYS_A_SEARCH_READ: number = 120;

/** A party that has joined another has no date of its own, and is no later than the latest. */
export function lastDayOf({ parties }: World, party: string): number {
  return Math.max(
    ...Object.values(parties)
      .filter(({ id }) => id === party || !parties[party])
      .map(({ minutes }) => dayAt(minutes)),
  );
}

function textOf(entry: Listed): string {
  if (entry.kind === "note") return entry.text;
  if (entry.kind === "roll") return `${entry.dice} ${entry.total}`;
  // A step's name is left out, or "lost" would find every day.
  const lines = entry.lines.map(
    (line) => `${line.label === STEP_NAMES[line.step] ? "" : (line.label ?? "")} ${line.text} ${makeThrow(line)}`,
  );
  return [entry.place, ...lines, ...entry.readAloud, ...entry.secrets, ...entry.events].join("\n");
}

/**
 * Reads back from today until `count` days match, giving what it has after each stretch so that a long search shows
 * early results. "Day 12" or "12" starts the journal at that day.
 */
export async function* readPages(
  campaign: OpenCampaign,
  open: Listed,
  party: string,
  query: string,
  count: number,
): AsyncGenerator<Page> {
  const dayAsked = /^\s*(?:day\s*)?(\d+)\s*$/i.exec(query)?.[1];
  const isFound = searchFor(dayAsked ? "" : query);
  const { calendar } = campaign.world.peek().campaign;
  const matches = ({ day, entries }: JournalDay): boolean =>
    isFound(() => [makeDate(calendar, day), ...entries.map(textOf)].join("\n"));
  const found: JournalDay[] = [];
  let last = Math.min(lastDayOf(campaign.world.peek(), party), Number(dayAsked ?? Infinity));
  let stretch = count;
  do {
    const first = Math.max(1, last - stretch + 1);
    const entries: Listed[] = [
      ...(await readStory(campaign, first, last, party)),
      ...(open.party === party ? [open] : []),
    ];
    for (; last >= first && found.length < count; last--) {
      const day = { day: last, entries: entries.filter((entry) => entry.day === last) };
      if (day.entries.length > 0 && matches(day)) found.push(day);
    }
    stretch = DAYS_A_SEARCH_READ;
    yield { days: [...found], hasMore: last >= 1 };
  } while (last >= 1 && found.length < count);
}
