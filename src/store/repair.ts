import { Refusal } from "../engine/refusal";
import { todayOf } from "../engine/world/world";
import { fieldsOf, isEntry, isSound, lostEntry, salvage } from "./damage";
import { type Database, type HistoryStep, historyOf, isWholeHeader, journalOf, rowsOf } from "./database";
import { readCampaign } from "./openCampaign";
import { makeRows, type Row } from "./rows";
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

async function plan(db: Database, campaign: string): Promise<Repair> {
  const [stored, rows, entries, steps] = await Promise.all([
    readCampaign(db, campaign),
    rowsOf(db, campaign).toArray(),
    journalOf(db, campaign).toArray(),
    historyOf(db, campaign).toArray(),
  ]);
  if (!stored) throw new Refusal("That campaign is no longer on this phone.");
  const isWhole = isWholeHeader(stored.header);
  const header = readable(stored.header);
  const whole = new Map(steps.filter(isWholeStep).map((step) => [step.place, step]));
  const [first, last] = [steps[0]?.place ?? 1, steps.at(-1)?.place ?? 0];
  // Without the header there is no telling which steps were undone, so none can be trusted.
  const was = isWhole ? header.history : { oldest: first - 1, done: last, newest: last };
  const history = { oldest: was.done, done: was.done, newest: was.done };
  while (isWhole && history.oldest > was.oldest && whole.has(history.oldest)) history.oldest--;
  while (history.newest < was.newest && whole.has(history.newest + 1)) history.newest++;

  const latestFirst = [...whole.values()].filter(({ place }) => place <= was.done).reverse();
  const earlier = ({ kind, id }: Row): unknown[] => {
    const changes = (step: HistoryStep) => step.rows.filter((row) => row.kind === kind && row.id === id);
    const undone = [...whole.values()].filter(({ place }) => place > was.done);
    return [
      ...undone
        .flatMap(changes)
        .slice(0, 1)
        .map(({ before }) => before),
      ...latestFirst.flatMap(changes).map(({ after }) => after),
    ];
  };
  const damaged = rows.filter((row) => !isSound(row));
  const clues = {
    journal: entries.filter(isEntry),
    earlier,
    ...(isWhole && { system: header.system, day: header.day }),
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
  if (!isWhole) losses.push("The campaign’s label is damaged. It is written afresh, and the undo history is cleared.");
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
        revision: isWhole ? header.revision + 1 : Date.now(),
        system: world.campaign.system,
        day: todayOf(world),
        nextSeq: Math.max(isWhole ? header.nextSeq : 0, (entries.at(-1)?.seq ?? 0) + 1),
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
