import { type Signal, signal } from "@preact/signals";
import Dexie, { type Table } from "dexie";
import type { Entry } from "../engine/day/schema";
import type { Row, RowChange } from "./rows";

/** The shape of stored campaigns and backups. Data of a later format is refused untouched. */
export const FORMAT: number = 1;

/** What a tap changes in a campaign's header. */
export interface Progress {
  /** Counts writes, so that a tab that has missed one cannot overwrite it. */
  revision: number;
  system: string;
  day: number;
  playedAt: number;
  /** Journal numbers are never reused, even after an undo. */
  nextSeq: number;
  /** History holds the steps after `oldest` up to `newest`. Those up to `done` can be undone, and the rest redone. */
  history: { oldest: number; done: number; newest: number };
}

export interface Header extends Progress {
  id: string;
  format: number;
  name: string;
  backedUp?: { at: number; day: number };
  deletedAt?: number;
}

export type JournalRow = Entry & { campaign: string; seq: number };

/** All that one press of a button did, and so all that undo must take back. */
export interface HistoryStep {
  campaign: string;
  place: number;
  label: string;
  rows: RowChange[];
  written: JournalRow[];
  erased: JournalRow[];
}

export class Database extends Dexie {
  declare readonly campaigns: Table<Header, string>;
  declare readonly rows: Table<Row & { campaign: string }, [string, string, string]>;
  declare readonly journal: Table<JournalRow, [string, number]>;
  declare readonly history: Table<HistoryStep, [string, number]>;
  /** Apart from the rows, which are all read at launch. WebKit mishandles a stored Blob. */
  declare readonly pictures: Table<{ campaign: string; id: string; bytes: ArrayBuffer }, [string, string]>;

  /** Another tab has a newer version of the app, or is holding up this one's. */
  readonly rival: Signal<"newer" | "blocking" | null> = signal(null);

  constructor(name: string = "daymarch") {
    super(name, { chromeTransactionDurability: "strict", cache: "disabled" });
    this.version(1).stores({
      campaigns: "id",
      rows: "[campaign+kind+id]",
      // Only a free roll has a total, so the last index but one holds nothing else, and costs a restore nothing.
      journal: "[campaign+seq], [campaign+party+day], [campaign+seq+total], *trail",
      history: "[campaign+place]",
      pictures: "[campaign+id]",
    });
    const giveWay = (rival: "newer" | "blocking") => (): false => {
      this.close();
      this.rival.value = rival;
      return false;
    };
    // Dexie's own handler would reopen the upgraded database and write old shapes into it.
    this.on("versionchange", giveWay("newer"));
    // A launch would show a blank page for as long as it waited. A connection that is closing blocks for a moment too.
    this.on("blocked", () => setTimeout(() => this.isOpen() || giveWay("blocking")(), 1000));
  }
}

/** The bounds of every key that starts with these parts. */
export function under(...parts: string[]): [unknown[], unknown[]] {
  return [parts, [...parts, []]];
}

export function rowsOf(db: Database, campaign: string): Dexie.Collection<Row & { campaign: string }> {
  return db.rows.where(":id").between(...under(campaign));
}

export function journalOf(db: Database, campaign: string): Dexie.Collection<JournalRow> {
  return db.journal.where(":id").between(...under(campaign));
}

export function historyOf(db: Database, campaign: string): Dexie.Collection<HistoryStep> {
  return db.history.where(":id").between(...under(campaign));
}

export function isWholeHeader({ name, revision, day, nextSeq, history }: Header): boolean {
  const counts = [revision, day, nextSeq, history?.oldest, history?.done, history?.newest];
  return typeof name === "string" && counts.every(Number.isInteger);
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36).padStart(7, "0")).join("");
}
