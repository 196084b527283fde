import { batch, type Signal, signal } from "@preact/signals";
import type { Entry } from "../engine/day/schema";
import { Refusal } from "../engine/refusal";
import type { World } from "../engine/world/schema";
import { todayOf } from "../engine/world/world";
import {
  type Database,
  FORMAT,
  type Header,
  type HistoryStep,
  type JournalRow,
  type Progress,
  rowsOf,
} from "./database";
import { changesBetween, parseRows, reversed, withChanges } from "./rows";
import { type Write, Writer } from "./writer";

export const UNDO_STEPS: number = 2000;
const STEPS_IN_MEMORY: number = 40;

export interface Change {
  /** Finishes "Undo …". */
  label: string;
  world?: World;
  written?: Entry[];
  erased?: JournalRow[];
}

/** Gives a promise only while there is something to wait for. */
type GetReady = (world: World) => Promise<unknown> | undefined;

export async function readCampaign(db: Database, id: string): Promise<{ header: Header; world: World } | null> {
  const [header, rows] = await db.transaction("r", [db.campaigns, db.rows], () =>
    Promise.all([db.campaigns.get(id), rowsOf(db, id).toArray()]),
  );
  if (!header) return null;
  if (header.format > FORMAT) {
    throw new Refusal(
      `“${header.name}” was saved by a newer Daymarch. Update the app to open it. Nothing was changed.`,
    );
  }
  return { header, world: parseRows(rows) };
}

/** The campaign being played. Each change shows at once, and is stored behind it. */
export class OpenCampaign {
  readonly id: string;
  readonly header: Signal<Header>;
  readonly world: Signal<World>;
  readonly writer: Writer;
  /** What undo and redo would do, once that has been read. */
  readonly nextLabels: Signal<{ undo?: string; redo?: string }> = signal({});
  /** Goes up whenever the journal changes. */
  readonly journalEdition: Signal<number> = signal(0);
  private readonly steps: Map<number, HistoryStep> = new Map();

  constructor(
    readonly db: Database,
    { header, world }: { header: Header; world: World },
    afterPaint: () => Promise<void> = async () => {},
  ) {
    this.id = header.id;
    this.header = signal(header);
    this.world = signal(world);
    this.writer = new Writer(db, header.id, afterPaint);
  }

  get canUndo(): boolean {
    const { oldest, done } = this.header.value.history;
    return done > oldest;
  }

  get canRedo(): boolean {
    const { done, newest } = this.header.value.history;
    return done < newest;
  }

  commit({ label, world = this.world.value, written = [], erased = [] }: Change): void {
    const rows = changesBetween(this.world.value, world);
    if (rows.length + written.length + erased.length === 0) return;
    const { oldest, done } = this.header.value.history;
    const place = done + 1;
    const step: HistoryStep = { campaign: this.id, place, label, rows, written: this.numbered(written), erased };
    this.steps.set(place, step);
    this.apply(world, { ...step, step }, { oldest: Math.max(oldest, place - UNDO_STEPS), done: place, newest: place });
  }

  /** Writes in the journal without a step of history. Like a real die, a free roll can't be taken back. */
  log(entry: Entry): void {
    this.apply(this.world.value, { rows: [], written: this.numbered([entry]), erased: [] }, this.header.value.history);
  }

  /** Gives the label of what was undone. `getReady` may hold the step up until its world can be shown. */
  undo(getReady?: GetReady): Promise<string | null> {
    return this.travelInHistory(-1, getReady);
  }

  redo(getReady?: GetReady): Promise<string | null> {
    return this.travelInHistory(1, getReady);
  }

  /** Reads the steps on either side of now, so that undo and redo can be named and need not wait for the disk. */
  async readAhead(): Promise<void> {
    const { done } = this.header.value.history;
    // The labels are a courtesy: a read that fails here is reported if the button is pressed.
    await Promise.allSettled([this.canUndo && this.fetchStep(done), this.canRedo && this.fetchStep(done + 1)]);
    this.nameNextSteps();
  }

  private async travelInHistory(direction: 1 | -1, getReady?: GetReady): Promise<string | null> {
    if (!(direction < 0 ? this.canUndo : this.canRedo)) return null;
    const { history } = this.header.value;
    const place = direction < 0 ? history.done : history.done + 1;
    const step = this.steps.get(place);
    if (!step) {
      await this.fetchStep(place);
      return this.travelInHistory(direction, getReady);
    }
    const { rows, written, erased } =
      direction > 0 ? step : { rows: reversed(step.rows), written: step.erased, erased: step.written };
    const world = withChanges(this.world.value, rows);
    const wait = getReady?.(world);
    if (wait) return wait.then(() => this.travelInHistory(direction, getReady));
    this.apply(world, { rows, written, erased }, { ...history, done: history.done + direction });
    void this.readAhead();
    return step.label;
  }

  private async fetchStep(place: number): Promise<void> {
    if (this.steps.has(place)) return;
    const step = await this.db.history.get([this.id, place]);
    if (![step?.rows, step?.written, step?.erased].every(Array.isArray) || !step)
      throw new Refusal("That step of the undo history is damaged. Check for damage, under Campaigns.");
    // A new step may have taken this place while the old one was being read.
    if (!this.steps.has(place)) this.steps.set(place, step);
  }

  private numbered(entries: Entry[]): JournalRow[] {
    const { nextSeq } = this.header.value;
    return entries.map((entry, offset) => ({ ...entry, campaign: this.id, seq: nextSeq + offset }));
  }

  private apply(world: World, write: Omit<Write, "progress">, history: Progress["history"]): void {
    const header = this.header.value;
    const progress: Progress = {
      revision: header.revision + 1,
      system: world.campaign.system,
      day: todayOf(world),
      playedAt: Date.now(),
      nextSeq: write.written.reduce((next, { seq }) => Math.max(next, seq + 1), header.nextSeq),
      history,
    };
    if (this.writer.waiting.length === 0) {
      for (const place of this.steps.keys())
        if (Math.abs(place - history.done) > STEPS_IN_MEMORY) this.steps.delete(place);
    }
    batch(() => {
      this.writer.add({ ...write, progress });
      this.header.value = { ...header, ...progress };
      this.world.value = world;
      if (write.written.length + write.erased.length > 0) this.journalEdition.value++;
      this.nameNextSteps();
    });
  }

  private nameNextSteps(): void {
    const { done } = this.header.value.history;
    this.nextLabels.value = {
      undo: this.canUndo ? this.steps.get(done)?.label : undefined,
      redo: this.canRedo ? this.steps.get(done + 1)?.label : undefined,
    };
  }
}
