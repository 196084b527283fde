import type { Site } from "../../../engine/hex/schema";
import type { Look } from "../../../engine/hex/terrain";

// SVG path data, drawn in a box 20 units wide around the hex's centre.

/** A face in the light, one in shade, and the lines over them. Later figures stand in front of earlier ones. */
export type Figure = Partial<Record<"lit" | "shaded" | "line", string>>;

function tree(x: number, y: number): Figure {
  const crown = `M${x} ${y + 2}c-4.4 .4-4.2-3.6-2.2-4c0-3 4.4-3 4.4 0c2 .4 2.2 4.4-2.2 4z`;
  return { shaded: crown, line: `${crown}v2.2` };
}

function fir(x: number, y: number): Figure {
  const boughs = `M${x} ${y + 3}h-3l1.7-3h-.9l2.2-4.4 2.2 4.4h-.9l1.7 3z`;
  return { shaded: boughs, line: `${boughs}v1.6` };
}

function palm(x: number, y: number): Figure {
  const fronds =
    "q-3-2.4-5 1.6q2.4-2 5-1.6q3-2.4 5 1.6q-2.4-2-5-1.6q-.6-3.4-3.8-2.6q2.4.4 3.8 2.6q.6-3.4 3.8-2.6q-2.4.4-3.8 2.6";
  return { shaded: `M${x} ${y}${fronds}`, line: `M${x} ${y}${fronds}q.8 3.4-.2 6.6` };
}

function hill(x: number, y: number, high: number): Figure {
  const brow = `M${x - 5} ${y}q5 ${-high} 10 0`;
  return {
    lit: brow,
    shaded: `M${x} ${y - high / 2}q2.5 0 5 ${high / 2}h-3q0 ${-high / 3} -2 ${-high / 2}`,
    line: brow,
  };
}

function crag(x: number, y: number, wide: number, high: number): Figure {
  const slopes = `M${x - wide} ${y}l${wide} ${-high} ${wide} ${high}`;
  return {
    lit: slopes,
    shaded: `M${x + wide} ${y}L${x} ${y - high}l-.7 ${high * 0.45} 1.5 ${high * 0.2}L${x + 0.3} ${y}`,
    line: slopes,
  };
}

function tuft(x: number, y: number): Figure {
  return { line: `M${x - 3} ${y}h6m-4.6 1.4h3.4M${x} ${y}v-3.4M${x - 1} ${y}l-1.2-2.4M${x + 1} ${y}l1.2-2.4` };
}

function bush(x: number, y: number): Figure {
  const leaves = `M${x - 2.2} ${y}a1.4 1.4 0 0 1 .8-2a1.5 1.5 0 0 1 2.8 0a1.4 1.4 0 0 1 .8 2z`;
  return { shaded: leaves, line: leaves };
}

export const GROUND_SYMBOLS: Record<Look, Figure[]> = {
  plains: [{ line: "M-4.6 0l-.5-1.3M-3.6 0l.3-1.7M3 4l-.4-1.2M4 4l.4-1.5" }],
  scrub: [bush(-4, 2), bush(3, -0.6), bush(2, 5.4)],
  woods: [tree(3.4, -1), tree(-3.2, 2)],
  forest: [fir(0, -1.6), fir(-4.8, 2), fir(4.6, 2.6)],
  jungle: [palm(-2.4, -2), bush(4.6, 5), bush(-6, 6)],
  "low hills": [hill(-2, 0.6, 4), hill(2.4, 5, 4)],
  hills: [hill(-2.6, 1.4, 9), hill(2.6, 5.4, 8)],
  "wooded hills": [tree(4, -1), hill(-2.6, 5, 9)],
  rough: [crag(1, -0.6, 2.6, 3.4), crag(-4.6, 3.4, 2.6, 3.6), crag(3.6, 5.6, 2.8, 3)],
  mountains: [crag(4, 4.6, 4.6, 7), crag(-2, 6, 6.4, 10.6)],
  peaks: [crag(-4.6, 5, 4, 7.4), crag(5, 5.4, 3.8, 6.6), crag(0, 7, 5.6, 13)],
  impassable: [crag(-4.4, 5, 4, 8), crag(4.4, 5, 4, 8), crag(0, 5, 4.4, 10.6), { line: "M-8 7h16" }],
  marsh: [tuft(-3.4, 0), tuft(3.4, 4.4)],
  swamp: [tuft(-3.8, 4), tree(3.2, -0.6)],
  desert: [{ line: "M-7 1q3.5-3.5 7 0M0 5q3.5-3.5 7 0M3-2h.1M-4 5h.1M5.4 0h.1" }],
  snow: [{ line: "M0-2v6M-2.6-.5l5.2 3M-2.6 2.5l5.2-3" }],
  water: [{ line: "M-5.4 0q1.3 1.4 2.6 0q1.3 1.4 2.6 0M.4 4q1.3 1.4 2.6 0q1.3 1.4 2.6 0" }],
};

/** A key with no site. */
export const NOTE_SYMBOL: string = "M-3-4h4l2 2v6h-6z";

export const CROSSING_SYMBOLS = {
  bridge: "M-5 3v-3q5-4 10 0v3h-2.4a2.6 2.8 0 0 0-5.2 0z",
  ford: "M-5.4-1h2.4v2.4h-2.4zM-1.2-1h2.4v2.4h-2.4zM3-1h2.4v2.4H3z",
};

export const SITE_SYMBOLS: Record<Site, string> = {
  village: "M-4 4v-4.5l4-4 4 4V4z",
  town: "M-7 4.5v-4l3-3 2 2v-3l3-3 3 3v4l1.5-1.5L7.5 1v3.5z",
  city: "M-8 5v-7h3v2.5h2V-4l3-4 3 4v4.5h2V-2h3v7z",
  castle: "M-5.5 5v-10h2.4v2h1.9v-2h2.4v2h1.9v-2h2.4V5H1.5V1.5h-3V5z",
  lair: "M-6 5a6 8 0 0 1 12 0H2.6a2.6 4 0 0 0-5.2 0z",
  ruin: "M-6 5v-9h3v9zM-1.5 5V0l3 1.5V5zM3 5v-6l3-2v8z",
  landmark: "M0-6l4.5 6L0 6l-4.5-6z",
};
