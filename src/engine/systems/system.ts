import type { DaySpent } from "../day/ending";
import type { Leg } from "../day/leg";
import type { Procedure } from "../day/prompt";
import type { Hex } from "../hex/schema";
import type { PartyEdit, Stay, SystemState } from "../party/schema";
import type { Explained } from "../rules/reference";
import type { Figure } from "../rules/rule";
import type { Working } from "../rules/working";
import type { Table } from "../tables/schema";
import { workedOutOnce } from "../workedOutOnce";
import type { World } from "../world/schema";
import { partyOf } from "../world/world";

export interface Picker {
  /** The name that it is kept under, if not the system's. */
  under?: string;
  key: string;
  label: string;
  value: Figure;
  /** Without options it is yes or no. */
  options?: { value: Figure; label: string }[];
}

/** A counter on the Day screen. */
export interface Gauge {
  id: string;
  text: string;
  /** What it counts, in a sentence. */
  meaning: string;
  rule: string;
  working?: string;
  isWarning?: boolean;
  secret?: boolean;
  /** The number in the system's state that the referee can correct. */
  corrects?: { under?: string; key: string; label: string; value: number; least: number; most: number; step?: number };
  /** Something in the system's state that the referee can switch. */
  switches?: { key: string; label: string; isOn: boolean };
  /** Choices that are kept in the system's state. */
  picks?: Picker[];
  /** The hex whose finds and searches it lists. */
  findsIn?: Hex;
  /** One thing that the referee can do about it. */
  offers?: { label: string; edit: PartyEdit };
}

/** Something that a system asks to know of each person. It is yes or no unless it is a number. */
export interface Trait {
  key: string;
  label: string;
  isNumber?: boolean;
}

/** A date as the strip on the Day screen draws it, in hours from midnight. */
export interface Sky {
  sun: number[];
  falls: number[];
  fall: "rain" | "snow";
  checks?: number[];
  now?: number;
}

export interface Standing {
  /** The time of day, and a word on it, under a system that counts hours. */
  time?: string;
  aside?: string;
  sky?: Sky;
  /** Where the party believes that it is. */
  place: string;
  aim: string;
  /** For the referee alone. */
  bearings: string;
  gauges: Gauge[];
  /** A journey between two regions, and the share of it that is done. */
  underWay?: { toward: string; share: number };
}

/** Something that a party can look for in a hex, and today's percentage chance. */
export interface Search {
  what: string;
  chance: Working;
}

/** All that the rest of the app knows of a set of travel rules. */
export interface System {
  id: string;
  /** The keys of its state that a party owes. Parties that join keep the worse of each. */
  debts?: string[];
  name: string;
  /** The game or text that the rules come from. */
  credit: string;
  /** What the checklist's Point row means here. */
  pointMeans: string;
  /** What the party travels over. */
  ground: "regions" | "hexes";
  /** Given by a system under which people have levels to lose. */
  levelsLost?(world: World): number;
  reference(): Promise<Explained[]>;
  /** One leg. It must ask at least one question, and its last leg of the day ends with `endTheDay`. */
  travel(leg: Leg): Procedure;
  /** Credits a day of a stay as rest, and makes its checks if it has them. */
  stay(leg: Leg, stay: Stay): Procedure;
  encounter(leg: Leg, id: string): Procedure;
  reaction(leg: Leg, id: string): Procedure<unknown>;
  /** A last chance to stop Travel on before the day is described. */
  noticeAtDusk?(leg: Leg): void;
  closeDay?(leg: Leg, spent: DaySpent): void;
  standing(world: World): Standing;
  /** The hexes that the party can see, under a system with rules of sight. */
  sight?(world: World): Hex[];
  searches?(leg: Leg, hex: Hex): Search[];
  traits?: Trait[];
  /** The parts that it has built in. */
  ownParts?: string[];
  /** The hexes of the way that the party would take to its destination. */
  route?(world: World): Hex[];
  /** The id of the region that the party is making for, or exploring. */
  aimedAt?(world: World): string | undefined;
}

/** Rules that one system has, and any other hex system can switch on. */
export interface Part {
  traits: Trait[];
  reference(): Promise<Explained[]>;
  /** Plays its share of the day, before the day is described. */
  beforeDusk(leg: Leg, spent: DaySpent): Procedure;
  gauges(world: World): Gauge[];
  sky?(world: World): Sky;
}

/** A system with the tables that it ships with. */
export interface Rulebook {
  system: System;
  tables: readonly Table[];
  parts?: readonly Part[];
  /** Fetches whatever the rulebook has left out of the launch. */
  loadTheRest?(): Promise<unknown>;
}

/** The system's standing, with what its switched-on parts add. */
export function standingOf({ system, parts = [] }: Rulebook, world: World): Standing {
  const own = system.standing(world);
  const sky = own.sky ?? parts.find((part) => part.sky)?.sky?.(world);
  return { ...own, sky, gauges: [...own.gauges, ...parts.flatMap((part) => part.gauges(world))] };
}

/** A day reads each state many times for each time that it changes. */
const lastRead: (systemId: string) => { stored?: SystemState; opening?: SystemState; state?: SystemState } =
  workedOutOnce(() => ({}));

/** A system's own state, with its opening values wherever nothing of the right kind is stored. */
export function stateOf<State extends SystemState>(world: World, systemId: string, opening: State): Readonly<State> {
  const stored = partyOf(world).systems[systemId];
  if (!stored) return opening;
  const last = lastRead(systemId);
  if (last.stored !== stored || last.opening !== opening) {
    const state: SystemState = { ...opening };
    for (const key in stored) if (typeof stored[key] === typeof opening[key]) state[key] = stored[key] ?? null;
    Object.assign(last, { stored, opening, state });
  }
  return last.state as State;
}
