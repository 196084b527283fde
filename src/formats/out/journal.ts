import { makeDate } from "../../engine/calendar/calendar";
import type { Calendar } from "../../engine/calendar/schema";
import type { Entry, LegEntry } from "../../engine/day/schema";
import { STEP_NAMES, STEPS } from "../../engine/day/steps";
import { makeLedgerLine, makeReckoning } from "../../engine/day/throws";
import { makeHexNumber } from "../../engine/hex/grid";
import { hexOfId } from "../../engine/hex/hex";
import type { Grid } from "../../engine/hex/schema";
import { escaped } from "../markup";

export type Edition = "referee" | "players";

/** At the start of a line, a dash or a number would begin a list. */
function paragraph(text: string): string {
  return escaped(text).replace(/^(\d*)([-+.)=])/, "$1\\$2");
}

function readAloud(leg: LegEntry): string[] {
  return leg.readAloud.map(paragraph);
}

function ledger({ lines }: LegEntry): string {
  const rows = STEPS.flatMap((step) =>
    lines
      .filter((line) => line.step === step)
      .map(
        (line) =>
          `- **${STEP_NAMES[step]}.** ${escaped(makeLedgerLine(line))}${makeReckoning(line) && ` (${escaped(makeReckoning(line))})`}`,
      ),
  );
  return rows.join("\n");
}

function forTheReferee(entry: Entry): string[] {
  if (entry.kind === "note") return [`**Note.** ${escaped(entry.text)}`];
  if (entry.kind === "roll") return [`**Free roll.** ${escaped(entry.dice)}: ${entry.total}`];
  return [
    readAloud(entry)
      .map((passage) => `> ${passage}`)
      .join("\n>\n"),
    ...entry.secrets.map((secret) => `**Referee only.** ${escaped(secret)}`),
    ledger(entry),
  ];
}

/** Given the grid, it says where a lost party truly was. */
function whereItEnded(leg: LegEntry | undefined, grid?: Grid | null): string | undefined {
  const truly = leg?.trail.at(-1);
  if (!grid || !truly || truly === leg?.believedTrail.at(-1)) return leg?.place;
  return `${leg?.place}, they believe; truly hex ${makeHexNumber(grid, hexOfId(truly))}`;
}

/** The players' edition has each day's date, the place where they believed they were, and what was read to them. */
export function makeJournal(
  title: string,
  calendar: Calendar,
  entries: readonly Entry[],
  edition: Edition,
  grid?: Grid | null,
): string {
  const days = new Map<number, Entry[]>();
  for (const entry of entries.toSorted((a, b) => a.day - b.day))
    days.set(entry.day, [...(days.get(entry.day) ?? []), entry]);
  const sections = [...days].flatMap(([day, written]) => {
    const legs = written.filter((entry) => entry.kind === "leg");
    const blocks =
      edition === "players"
        ? legs.flatMap(readAloud)
        : [...legs, ...written.filter(({ kind }) => kind !== "leg")].flatMap(forTheReferee);
    const heading = [
      `Day ${day}`,
      makeDate(calendar, day),
      whereItEnded(legs.at(-1), edition === "referee" ? grid : null),
    ]
      .filter(Boolean)
      .join(" · ");
    return blocks.some(Boolean) ? [`## ${escaped(heading)}`, ...blocks.filter(Boolean)] : [];
  });
  return `${[`# ${escaped(title)}`, ...sections].join("\n\n")}\n`;
}
