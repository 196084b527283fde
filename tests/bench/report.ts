import { availableParallelism, cpus, totalmem, type } from "node:os";
import { LAUNCH, SLOWDOWN, type Subject } from "./measure.ts";
import { BIG_BUTTON } from "./scenarios.ts";

const HEADINGS = ["What", "Campaign", "Median", "Worst", "× baseline", "× new campaign", "Samples"];

const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
const ms = (time: number): string => `${time.toFixed(0)} ms`;

function median({ name, times }: Subject, what: string): number {
  const sorted = times.get(what)?.toSorted((a, b) => a - b) ?? [];
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  if (low === undefined || high === undefined) throw new Error(`"${what}" never showed a result in ${name}.`);
  return (low + high) / 2;
}

/** The results as a Markdown table, and the hardware that they come from. */
export function report(baseline: Subject, campaigns: Subject[], browser: string): string {
  const rows = [baseline, ...campaigns].flatMap((subject) =>
    [...subject.times].map(([what, times]) => {
      const time = median(subject, what);
      const floor = median(baseline, what === LAUNCH ? LAUNCH : BIG_BUTTON.name);
      const fresh = subject === baseline ? undefined : campaigns[0];
      return row([
        what,
        subject.name,
        ms(time),
        ms(Math.max(...times)),
        (time / floor).toFixed(2),
        fresh ? (time / median(fresh, what)).toFixed(2) : "–",
        String(times.length),
      ]);
    }),
  );
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()}`;
  const method = `Chromium ${browser} at 390×844 and ${SLOWDOWN}× CPU slowdown, offline, restarted for each launch.`;
  return [row(HEADINGS), "|---|---|--:|--:|--:|--:|--:|", ...rows, "", `${method} ${hardware}.`].join("\n");
}
