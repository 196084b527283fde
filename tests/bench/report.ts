import { availableParallelism, cpus, totalmem, type } from "node:os";
import { LAUNCH, type Subject } from "./measure.ts";
import { BIG_BUTTON } from "./scenarios.ts";
import { SLOWDOWN } from "./stopwatch.ts";

const HEADINGS = ["What", "Campaign", "Median", "Worst", "× baseline", "× new campaign", "Samples"];

const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
const ms = (time: number): string => `${time.toFixed(0)} ms`;

function median(subject: Subject | undefined, what: string | undefined): number | undefined {
  const sorted = subject?.times.get(what ?? "")?.toSorted((a, b) => a - b) ?? [];
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

/** The results as a Markdown table, and the hardware that they come from. */
export function report(baseline: Subject, campaigns: Subject[], browser: string): string {
  const subjects = [baseline, ...campaigns];
  const rows = [...new Set(subjects.flatMap(({ times }) => [...times.keys()]))].flatMap((what) =>
    subjects.flatMap((subject) => {
      const times = subject.times.get(what);
      if (!times) return [];
      const time = median(subject, what);
      if (time === undefined) throw new Error(`"${what}" never showed a result in ${subject.name}.`);
      const over = (other: number | undefined): string => (other ? (time / other).toFixed(2) : "–");
      const fresh = campaigns.find(({ name }) => name === subject.grownFrom);
      return row([
        what,
        subject.name,
        ms(time),
        ms(Math.max(...times)),
        over(median(baseline, what === LAUNCH ? LAUNCH : what.startsWith("Tap ") ? BIG_BUTTON.name : undefined)),
        over(median(fresh, what)),
        String(times.length),
      ]);
    }),
  );
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()}`;
  const method = `Chromium ${browser} at 390×844 and ${SLOWDOWN}× CPU slowdown, offline, restarted for each launch.`;
  return [row(HEADINGS), "|---|---|--:|--:|--:|--:|--:|", ...rows, "", `${method} ${hardware}.`].join("\n");
}
