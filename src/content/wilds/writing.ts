/** The shapes that the hex systems' shipped text is written in. */

export type Doing = "folk" | "brutes" | "beasts" | "fliers" | "swimmers" | "dead" | "shifters" | "dragons" | "fey";

/** `speed` is in inches a turn, where a person on foot makes 12. `aloud` is what the party sees. */
export type Creature = [name: string, count: string, speed: number, wits: "animal" | "dim" | "clever", aloud: string];

export interface CreatureList {
  /** Other tables call it by this name. */
  name: string;
  doing: Doing;
  creatures: Creature[];
}

interface KeyText {
  /** The printed number: column, then row. */
  hex: string;
  site: "village" | "town" | "city" | "castle" | "lair" | "ruin" | "landmark";
  name: string;
  aloud: string;
  secret: string;
  /** A lair's creature, by its name in the lists. */
  dweller?: string;
  /** A castle that lets the party pass. */
  isFriendly?: boolean;
}

export interface LandText {
  name: string;
  premise: string;
  partyName: string;
  people: { name: string; hitPoints: number; level: number; traits?: Record<string, number | boolean> }[];
  start: string;
  destination: string;
  /**
   * One string a row, one letter a hex, on flat-topped hexes with the even columns shifted down:
   * `.` plains, `s` scrub, `w` woods, `F` forest, `l` low hills, `h` hills, `H` wooded hills, `r` rough, `M` mountains,
   * `P` peaks, `m` marsh, `S` swamp, `d` desert, `~` water, `X` impassable, `L` forested low hills.
   */
  rows: string[];
  /** Each is a run of neighbouring hexes: "0304 0305 0405". */
  roads: string[];
  tracks: string[];
  rivers: string[];
  /** Each is the edge between two neighbours: "0304 0405". */
  edgeRivers: string[];
  fords: string[];
  bridges: string[];
  keys: KeyText[];
}
