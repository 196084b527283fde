import { type Signal, signal } from "@preact/signals";
import type { Database, HistoryStep, JournalRow, Progress } from "./database";
import type { RowChange } from "./rows";

export interface Write {
  progress: Progress;
  rows: RowChange[];
  written: JournalRow[];
  erased: JournalRow[];
  /** A new step of history. Undo, redo and free rolls have none. */
  step?: HistoryStep;
}

export type SaveState =
  | { is: "saved" | "saving" }
  /** Another tab has written since this one last read. */
  | { is: "stale" }
  | { is: "failed"; cause: string };

export const STALLED: SaveState = { is: "failed", cause: "The phone’s storage has stopped answering." };
const STALLED_AFTER: number = 10_000;

class StaleTab extends Error {}

/** Stores a campaign's writes in order. What cannot be stored waits in memory, and is tried again with the next. */
export class Writer {
  readonly state: Signal<SaveState> = signal({ is: "saved" });
  readonly waiting: Write[] = [];
  private working: Promise<void> = Promise.resolve();

  constructor(
    private readonly db: Database,
    private readonly campaign: string,
    /** Lets the screen paint before the write takes the thread. */
    private readonly afterPaint: () => Promise<void>,
  ) {}

  add(write: Write): void {
    this.waiting.push(write);
    if (this.state.value.is === "saved") this.state.value = { is: "saving" };
    void this.afterPaint().then(() => this.flush());
  }

  /** Resolves when everything waiting has been stored, or has failed to be. A stalled write may still land later. */
  flush(): Promise<void> {
    this.working = this.working.then(() => this.storeWaiting());
    return new Promise((resolve) => {
      const stall = setTimeout(() => {
        if (this.state.value.is === "saving") this.state.value = STALLED;
        resolve();
      }, STALLED_AFTER);
      void this.working.then(() => resolve(clearTimeout(stall)));
    });
  }

  private async storeWaiting(): Promise<void> {
    const writes = [...this.waiting];
    if (writes.length === 0 || this.state.value.is === "stale") return;
    try {
      await this.store(writes).catch((error: unknown) => this.reopenAndStore(writes, error));
      this.waiting.splice(0, writes.length);
      this.state.value = { is: this.waiting.length === 0 ? "saved" : "saving" };
    } catch (error) {
      this.state.value = error instanceof StaleTab ? { is: "stale" } : { is: "failed", cause: causeOf(error) };
    }
  }

  // iOS can drop the connection while the phone is locked.
  private async reopenAndStore(writes: Write[], error: unknown): Promise<void> {
    if (error instanceof StaleTab || this.db.rival.value) throw error;
    this.db.close({ disableAutoOpen: false });
    await this.db.open();
    await this.store(writes);
  }

  private store(writes: Write[]): Promise<void> {
    const { db, campaign } = this;
    return db.transaction("rw", [db.campaigns, db.rows, db.journal, db.history], async () => {
      let header = await db.campaigns.get(campaign);
      for (const { progress, rows, written, erased, step } of writes) {
        if (header?.revision !== progress.revision - 1) throw new StaleTab();
        const kept = rows.filter(({ after }) => after !== undefined);
        const removed = rows.filter(({ after }) => after === undefined);
        const { oldest, done } = progress.history;
        await Promise.all([
          db.rows.bulkPut(kept.map(({ kind, id, after }) => ({ campaign, kind, id, value: after }))),
          db.rows.bulkDelete(removed.map(({ kind, id }) => [campaign, kind, id])),
          db.journal.bulkDelete(erased.map(({ seq }) => [campaign, seq])),
          db.journal.bulkAdd(written),
          step && db.history.put(step),
          step && oldest > header.history.oldest && db.history.delete([campaign, oldest]),
          step &&
            header.history.newest > done &&
            db.history.where(":id").between([campaign, done], [campaign, Infinity], false).delete(),
        ]);
        header = { ...header, ...progress };
      }
      if (header) await db.campaigns.put(header);
    });
  }
}

export function causeOf(error: unknown): string {
  const { name, message, inner } = error as Error & { inner?: Error };
  const isFull = [name, inner?.name].includes("QuotaExceededError");
  return isFull ? "This phone’s storage is full." : `The phone’s storage gave an error: ${inner?.message ?? message}`;
}
