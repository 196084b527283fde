import * as v from "valibot";
import { id, ordinal, tally, whole } from "../shapes";

/** Axial coordinates. Printed numbers belong to the grid. */
export const hex = v.object({ q: whole, r: whole });

/** Clockwise from 0, which is north on flat-topped hexes and north-west on pointy ones. */
export const direction = v.picklist([0, 1, 2, 3, 4, 5]);

export const grid = v.object({
  top: v.picklist(["flat", "pointy"]),
  /** Which printed columns sit lower or, on pointy hexes, which rows sit further right. */
  shifted: v.picklist(["even", "odd"]),
  /** Hex numbers give the row before the column. */
  isRowFirst: v.optional(v.boolean()),
  milesAHex: ordinal,
  /** The map is on paper, so a blank hex is one not yet tapped in, and not the edge of the world. */
  isOnPaper: v.boolean(),
});

/** A hex's centre, in the picture's pixels. */
const mark = v.object({ hex, x: v.number(), y: v.number() });

/** A picture of the map, and the two marks that line the grid up with it. Its bytes are stored apart from the world. */
export const picture = v.object({ id, marks: v.tuple([mark, mark]) });

const site = v.picklist(["village", "town", "city", "castle", "lair", "ruin", "landmark"]);

/** What anyone who has been there could draw on a map. */
const marker = v.object({ name: v.string(), site: v.nullable(site) });

const key = v.object({
  ...marker.entries,
  aloud: v.string(),
  secret: v.string(),
  /** Entering the hex doesn't find it. */
  isHidden: v.optional(v.boolean()),
  /** A lair's creature, and the dice for how many. */
  dweller: v.optional(v.object({ name: v.string(), count: v.string() })),
  /** A castle that lets the party pass. */
  isFriendly: v.optional(v.boolean()),
  /** Who holds a castle, once that has been rolled. */
  holder: v.optional(
    v.object({ title: v.string(), stance: v.string(), garrison: v.string(), guards: v.string(), guardCount: tally }),
  ),
});

const chunkOfNumbers = v.pipe(v.array(tally), v.length(256));

/** 16×16 hexes: a terrain code for each, 0 for blank, and its roads and rivers as bits. */
export const landChunk = v.object({ ground: chunkOfNumbers, ways: chunkOfNumbers });
export const keyChunk = v.record(v.string(), key);
/** The same stretch as a party has drawn it, rightly or wrongly. */
export const knownChunk = v.object({ ...landChunk.entries, markers: v.record(v.string(), marker) });

/** The region that each hex belongs to, if any. */
export const regionChunk = v.record(v.string(), v.string());
export const drawnHex = v.object({ ground: tally, ways: tally, marker: v.nullable(marker) });

export type Hex = v.InferOutput<typeof hex>;
export type Direction = v.InferOutput<typeof direction>;
export type Grid = v.InferOutput<typeof grid>;
export type Mark = v.InferOutput<typeof mark>;
export type Picture = v.InferOutput<typeof picture>;
export type Site = v.InferOutput<typeof site>;
export type Marker = v.InferOutput<typeof marker>;
export type Key = v.InferOutput<typeof key>;
export type Holder = NonNullable<Key["holder"]>;
export type DrawnHex = v.InferOutput<typeof drawnHex>;
