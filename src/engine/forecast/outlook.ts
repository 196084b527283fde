import type { Trial } from "./trial";

/** A column of the histogram. */
export interface Bar {
  from: number;
  to: number;
  share: number;
}

/** What many trials come to. Every share is of all of them, finished or not. */
export interface Outlook {
  /** The days within which half, and nine in ten, are done. Undefined if too few finish. */
  median?: number;
  nineInTen?: number;
  meanEncounters: number;
  anyEncounter: number;
  lost: number;
  shortOf(supply: string): number;
  ending(end: Trial["end"]): number;
  bars: Bar[];
}

/** Each has room for a range of days beneath it on the narrowest phone. */
const MOST_BARS: number = 7;

/** What stopped the trials, if every one was cut short. They then say nothing of the journey's risks. */
export function obstacleOf(trials: readonly Trial[]): "unknown ground" | "no way" | undefined {
  if (trials.length === 0 || trials.some(({ end }) => end === "done" || end === "too long")) return undefined;
  return trials.some(({ end }) => end === "unknown ground") ? "unknown ground" : "no way";
}

export function outlookOf(trials: readonly Trial[]): Outlook {
  const shareThat = (holds: (trial: Trial) => boolean): number => trials.filter(holds).length / trials.length;
  const days = trials.flatMap(({ end, days }) => (end === "done" ? [days] : [])).sort((a, b) => a - b);
  const within = (share: number): number | undefined => days[Math.ceil(trials.length * share) - 1];
  return {
    median: within(0.5),
    nineInTen: within(0.9),
    meanEncounters: trials.reduce((sum, { encounters }) => sum + encounters, 0) / trials.length,
    anyEncounter: shareThat(({ encounters }) => encounters > 0),
    lost: shareThat(({ wasLost }) => wasLost),
    shortOf: (supply) => shareThat(({ wants }) => wants.includes(supply)),
    ending: (wanted) => shareThat(({ end }) => end === wanted),
    bars: barsOf(days, trials.length),
  };
}

/** The last bar takes in the long tail, which would otherwise squash the rest. */
function barsOf(sortedDays: number[], trials: number): Bar[] {
  const [least, most] = [sortedDays[0], sortedDays.at(-1)];
  if (least === undefined || most === undefined) return [];
  const usualMost = sortedDays[Math.floor(sortedDays.length * 0.95)] ?? most;
  const width = Math.ceil((usualMost - least + 1) / MOST_BARS);
  const count = Math.min(MOST_BARS, Math.ceil((most - least + 1) / width));
  return Array.from({ length: count }, (_, place) => {
    const from = least + place * width;
    const to = place === count - 1 ? most : from + width - 1;
    return { from, to, share: sortedDays.filter((days) => from <= days && days <= to).length / trials };
  });
}
