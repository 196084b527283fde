import { availableParallelism, cpus, totalmem, type } from "node:os";
import { LAUNCH, type Subject } from "./measure.ts";
import { BIG_BUTTON } from "./scenarios.ts";
import { SLOWDOWN } from "./stopwatch.ts";

const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
const ms = (time: number): string => time.toFixed(0);

function median(subject: Subject | undefined, what: string | undefined): number | undefined {
  const sorted = subject?.times.get(what ?? "")?.toSorted((a, b) => a - b) ?? [];
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

function table(subjects: Subject[], rows: [what: string, cell: (subject: Subject) => string][]): string {
  const lines = rows.map(([what, cell]) => row([what, ...subjects.map(cell)]));
  return [row(["", ...subjects.map(({ name }) => name)]), `|---|${"--:|".repeat(subjects.length)}`, ...lines].join(
    "\n",
  );
}

function timesTable(subjects: Subject[]): string {
  const cell =
    (what: string) =>
    (subject: Subject): string => {
      const [times, time] = [subject.times.get(what), median(subject, what)];
      if (!times) return "";
      if (time === undefined) throw new Error(`"${what}" never showed a result in ${subject.name}.`);
      return times.length > 1 ? `${ms(time)} (${ms(Math.max(...times))})` : ms(time);
    };
  return table(
    subjects,
    [...new Set(subjects.flatMap(({ times }) => [...times.keys()]))].map((what) => [what, cell(what)]),
  );
}

/** The results as Markdown tables, and the hardware that they come from. */
export function report(baseline: Subject, campaigns: Subject[], browser: string): string {
  const isPlayed = ({ times }: Subject): boolean => times.has(BIG_BUTTON.name);
  const ratio =
    (what: string, against: (subject: Subject) => number | undefined) =>
    (subject: Subject): string => {
      const [time, other] = [median(subject, what), against(subject)];
      return time && other ? `${(time / other).toFixed(2)}×` : "";
    };
  const whenNew = (what: string) => (subject: Subject) =>
    median(
      campaigns.find(({ name }) => name === subject.grownFrom),
      what,
    );
  const ratios = table(campaigns.filter(isPlayed), [
    ["Launch, to the baseline", ratio(LAUNCH, () => median(baseline, LAUNCH))],
    ["Big button, to the baseline", ratio(BIG_BUTTON.name, () => median(baseline, BIG_BUTTON.name))],
    ["A d20, to the baseline", ratio("Tap a d20", () => median(baseline, BIG_BUTTON.name))],
    ["Launch, to a new campaign", ratio(LAUNCH, whenNew(LAUNCH))],
    ["Big button, to a new campaign", ratio(BIG_BUTTON.name, whenNew(BIG_BUTTON.name))],
  ]);
  const others = campaigns.filter((subject) => !isPlayed(subject));
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()}`;
  const method = `Chromium ${browser} at 390×844 and ${SLOWDOWN}× CPU slowdown, offline, restarted for each launch.`;
  return [
    "Milliseconds: the median, and the worst in brackets.",
    timesTable([baseline, ...campaigns.filter(isPlayed)]),
    ratios,
    timesTable(others),
    `${method} ${hardware}.`,
  ].join("\n\n");
}
