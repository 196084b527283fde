import type { Site } from "../../../engine/hex/schema";
import type { Look } from "../../../engine/hex/terrain";

// SVG path data, drawn in a box 20 units wide around the hex's centre.

const TREE = (x: number, y: number): string => `M${x} ${y + 4}v-2.4m0 0a2.6 2.6 0 1 1 .01 0`;
const FIR = (x: number, y: number): string => `M${x} ${y + 4.5}v-1.5h-2.8l2.8-6.5 2.8 6.5h-2.8`;
const HILL = (x: number, y: number, high: number): string => `M${x - 4.5} ${y}q4.5 ${-high} 9 0`;
const TUFT = (x: number, y: number): string =>
  `M${x - 3} ${y}h6M${x} ${y}v-3.4M${x - 1} ${y}l-1.4-2.6M${x + 1} ${y}l1.4-2.6`;
const MOUNTAIN: string = "M-8 5l5.5-10 3.5 6 2.5-4 4.5 8";

export const GROUND_SYMBOLS: Record<Look, string> = {
  plains: "M-4-1l.4-1.6M-2.8-1l.8-1.2M2.6 3l.4-1.6M3.8 3l.8-1.2",
  scrub: "M-6 2a2 2 0 1 1 4 0zM1-1a2 2 0 1 1 4 0zM0 5a1.6 1.6 0 1 1 3.2 0z",
  woods: TREE(-3, 0) + TREE(3.4, -1.6),
  forest: FIR(-4.4, 1) + FIR(0, -2.6) + FIR(4.4, 1),
  jungle: "M0 6q1-5 0-9m0 0q-4-2-6 1.5M0-3q4-2 6 1.5M0-3q-1.5-3.5-4.5-3M0-3q1.5-3.5 4.5-3",
  "low hills": HILL(-1.5, 0, 3) + HILL(2, 4, 3),
  hills: HILL(-2.5, 1, 8) + HILL(3, 4.5, 7),
  "wooded hills": HILL(-2.5, 4.5, 8) + TREE(3.6, -2.6),
  rough: "M-7 2l2-3 2 3 1.5-2M0-2l2-3 2.5 3M1 5l1.5-2.5 2 2.5 1.5-1.5",
  mountains: MOUNTAIN,
  peaks: "M-8 6l7-13 4 7 1.5-2 3.5 8M-3.8-1.8l1.6 1.2 1.2-1.4 1.8 1.4 1-1",
  impassable: `${MOUNTAIN}M-7 7.5h14`,
  marsh: TUFT(-3.4, 0) + TUFT(3.4, 4),
  swamp: TUFT(-3.4, 4) + TREE(3, -2),
  desert: "M-7 0q3.5-3.5 7 0M0 4q3.5-3.5 7 0M3-3h.1M-4 4h.1",
  snow: "M0-4v8M-3.5-2l7 4M-3.5 2l7-4",
  water: "M-6-1.5q1.5-2 3 0t3 0M0 3q1.5-2 3 0t3 0",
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
