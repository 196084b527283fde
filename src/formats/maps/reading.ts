import type { NewMap } from "../../engine/hex/newMap";
import type { Grid, Hex } from "../../engine/hex/schema";
import type { World } from "../../engine/world/schema";
import type { Pause } from "../file";

/** Hexes or lines read between two pauses. */
export const BATCH: number = 500;

/** Something that the file doesn't settle. */
export interface Guess {
  /** Also the name under which the referee's choice is kept. */
  label: string;
  hint?: string;
  options: readonly string[];
  value: string;
  group: "layout" | "columns" | "paths" | "terrain";
}

export interface MapWishes {
  /** Overrules guesses, each under its `choiceName`. */
  choices?: Record<string, string>;
  /** The map that a hex key is to be added to. */
  onto?: Pick<World, "land" | "keys"> & { grid: Grid };
  pause?: Pause;
}

export type PathKind = "road" | "track" | "river";

export interface MapReading {
  map: NewMap;
  /** The map's own name, if it has one. */
  name: string;
  /** All that the file lists, with terrain or without. */
  hexCount: number;
  keyCount: number;
  pathCounts: Record<PathKind, number>;
  /** The first and last column and row. */
  bounds: [left: number, top: number, right: number, bottom: number];
  regions: Map<string, Hex[]>;
  guesses: Guess[];
  /** Everything in the file that went into no hex. */
  unused: string[];
}

export function choiceName({ group, label }: Pick<Guess, "group" | "label">): string {
  return `${group}/${label}`;
}
