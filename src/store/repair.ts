import { Refusal } from "../engine/refusal";
import { todayOf } from "../engine/world/world";
import { fieldsOf, isEntry, isSound } from "./damage";
import {
  type Database,
  type HistoryStep,
  historyOf,
  isWholeHeader,
  journalOf,
  type Progress,
  rowsOf,
} from "./database";
import { readCampaign } from "./openCampaign";
import { makeRows, type Row, type RowChange } from "./rows";
import { lostEntry, salvage } from "./salvage";
import { readable } from "./shelf";

interface Repair {
  /** A sentence on each damaged record, and what would become of it. */
  losses: string[];
  make(): Promise<unknown>;
}

function isWholeStep(step: HistoryStep): boolean {
  const { label, rows, written, erased } = step;
  if (typeof label !== "string" || ![rows, written, erased].every(Array.isArray)) return false;
  const isWholeChange = (change: unknown): boolean => {
    const { kind, id, before, after } = fieldsOf(change);
    const sides = [before, after].filter((value) => value !== undefined);
    return sides.length > 0 && sides.every((value) => isSound({ kind, id, value } as Row));
  };
  return rows.every(isWholeChange) && [...written, ...erased].every(isEntry);
}

/** As far back and as far forward as undo and redo can go by whole steps. */
function unbrokenPartOf({ oldest, done, newest }: Progress["history"], wholeSteps: HistoryStep[]): Progress["history"] {
  const places = new Set(wholeSteps.map(({ place }) => place));
  const history = { oldest: done, done, newest: done };
  while (history.oldest > oldest && places.has(history.oldest)) history.oldest--;
  while (history.newest < newest && places.has(history.newest + 1)) history.newest++;
  return history;
}

/** What the history holds of a row, latest first. The first undone step to change it shows it as it should be now. */
function versionsOf({ kind, id }: Row, latestFirst: HistoryStep[], undone: HistoryStep[]): unknown[] {
  const changesIn = (steps: HistoryStep[]): RowChange[] =>
    steps.flatMap(({ rows }) => rows.filter((row) => row.kind === kind && row.id === id));
  const [next] = changesIn(undone);
  return [...(next ? [next.before] : []), ...changesIn(latestFirst).map(({ after }) => after)];
}

async function plan(db: Database, campaign: string): Promise<Repair> {
  const [stored, rows, entries, steps] = await Promise.all([
    readCampaign(db, campaign),
    rowsOf(db, campaign).toArray(),
    journalOf(db, campaign).toArray(),
    historyOf(db, campaign).toArray(),
  ]);
  if (!stored) throw new Refusal("That campaign is no longer on this phone.");
  const hasWholeHeader = isWholeHeader(stored.header);
  const header = readable(stored.header);
  const wholeSteps = steps.filter(isWholeStep);
  const [first, last] = [steps[0]?.place ?? 1, steps.at(-1)?.place ?? 0];
  // Without the header there is no telling which steps were undone, so none can be trusted.
  const was = hasWholeHeader ? header.history : { oldest: first - 1, done: last, newest: last };
  const history = unbrokenPartOf(was, hasWholeHeader ? wholeSteps : []);
  const latestFirst = wholeSteps.filter(({ place }) => place <= was.done).reverse();
  const undone = wholeSteps.filter(({ place }) => place > was.done);

  const damaged = rows.filter((row) => !isSound(row));
  const clues = {
    journal: entries.filter(isEntry),
    earlier: (row: Row) => versionsOf(row, latestFirst, undone),
    ...(hasWholeHeader && { system: header.system, day: header.day }),
  };
  const { world, losses } = salvage(rows, damaged, clues);

  const written = new Map(latestFirst.flatMap((step) => step.written).map((row) => [row.seq, row]));
  const damagedEntries = entries.filter((row): boolean => !isEntry(row));
  for (const row of damagedEntries) {
    const day = written.get(row.seq)?.day;
    losses.push(
      day ? `A journal entry of Day ${day} is damaged, and goes back to its last good version.` : lostEntry(row),
    );
  }
  if (!hasWholeHeader)
    losses.push("The campaign’s label is damaged. It is written afresh, and the undo history is cleared.");
  else if (history.oldest > was.oldest || history.newest < was.newest)
    losses.push("A step of the undo history is damaged. Undo and redo will stop short of it.");

  const make = (): Promise<unknown> =>
    Promise.all([
      db.rows.bulkDelete(damaged.map(({ kind, id }) => [campaign, kind, id])),
      db.rows.bulkPut(makeRows(world).map((row) => ({ ...row, campaign }))),
      db.journal.bulkDelete(damagedEntries.map(({ seq }) => [campaign, seq])),
      db.journal.bulkPut(damagedEntries.flatMap(({ seq }) => written.get(seq) ?? [])),
      db.history.bulkDelete(
        steps
          .filter(({ place }) => place <= history.oldest || place > history.newest)
          .map(({ place }) => [campaign, place]),
      ),
      db.campaigns.put({
        ...header,
        // Any other tab must find itself behind.
        revision: hasWholeHeader ? header.revision + 1 : Date.now(),
        system: world.campaign.system,
        day: todayOf(world),
        nextSeq: Math.max(hasWholeHeader ? header.nextSeq : 0, (entries.at(-1)?.seq ?? 0) + 1),
        history,
      }),
    ]);
  return { losses, make };
}

/** Reads every record of a campaign, and changes none. */
export function examine(db: Database, campaign: string): Promise<string[]> {
  return db.transaction("r", db.tables, async () => (await plan(db, campaign)).losses);
}

export async function repair(db: Database, campaign: string): Promise<void> {
  await db.transaction("rw", db.tables, async () => (await plan(db, campaign)).make());
}
