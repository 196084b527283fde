import { Refusal } from "../../engine/refusal";
import type { Table } from "../../engine/tables/schema";
import { MOST_ROWS } from "../../engine/tables/table";
import type { Pause } from "../file";
import { quoted } from "../quoted";

export interface ReadTable extends Omit<Table, "id"> {
  /** Each thing that was guessed, in words for the referee. */
  guesses: string[];
}

export interface Reading {
  format: "text" | "Markdown" | "CSV" | "Foundry";
  tables: ReadTable[];
  /** Everything in the text that went into no table. */
  unused: string[];
  /** How several columns of results were read, if there were any. */
  columns?: Columns;
}

export type Columns = "tables" | "details";

export interface Wishes {
  /** For a table that has no heading: the file's name, say. */
  name?: string;
  /** The tables that a `[[link]]` may call, besides those in the text. */
  known?: readonly { name: string }[];
  /** Overrules the guess at what several columns of results mean. */
  columns?: Columns;
  pause?: Pause;
}

/** What the readers fill as they go. */
export interface Harvest extends Omit<Reading, "format"> {
  wishes: Wishes;
  /** Lists that nothing marks as tables. They are taken only from a text that holds nothing better. */
  loose: ReadTable[];
}

export interface Line {
  number: number;
  text: string;
}

const MOST_TABLES: number = 2000;

/** Heads the app's own exports, whose calls stand even where the tables called are absent. */
export const OWN_MARK: string = "<!-- Daymarch tables -->";
export const DRAWS_ALL: string = "Every row that covers the roll is drawn.";

export function keep(harvest: Harvest, table: ReadTable, isLoose: boolean = false): void {
  if (harvest[isLoose ? "loose" : "tables"].push(table) > MOST_TABLES)
    throw new Refusal("This is over the limit of 2,000 tables.");
}

export function leaveOut(harvest: Harvest, { number, text }: Line): void {
  harvest.unused.push(`Line ${number}: ${quoted(text)}`);
}

export function limitRows(rowCount: number, name: string): void {
  if (rowCount > MOST_ROWS) throw new Refusal(`${name ? quoted(name) : "The table"} is over the limit of 10,000 rows.`);
}
