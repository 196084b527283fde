import type { Look } from "../../../engine/hex/terrain";
import { GROUND_COLOURS } from "../../controls/groundColours";

const LIGHT = {
  ground: GROUND_COLOURS,
  blank: "#f4eee0",
  paper: "#fffbf2",
  ink: "#2b261c",
  grid: "#5c4f3238",
  number: "#2b261c99",
  /** A symbol's outline, its lit face and its shaded one, each mixed into the ground's own colour. */
  symbol: { line: "#1f2410a8", lit: "#fffdf066", shaded: "#1c2a1647" },
  shore: "#4a7ba3",
  river: "#4a8bc4",
  road: "#6b4a25",
  crown: "#f6e7c1",
  track: "#6b4a25",
  border: "#8d2f5d",
  lair: "#8a1f17",
  unseen: "#1d1b3047",
  truth: "#a63f1b",
  belief: "#553a9e",
  route: "#1d1b16",
};

export type Inks = typeof LIGHT;

const DARK_GROUND: Record<Look, string> = {
  plains: "#4b5033",
  scrub: "#504c30",
  woods: "#37502f",
  forest: "#26432c",
  jungle: "#1c4a3a",
  "low hills": "#595032",
  hills: "#614a2c",
  "wooded hills": "#454726",
  rough: "#594338",
  mountains: "#4a4645",
  peaks: "#6a6a70",
  impassable: "#332f31",
  marsh: "#35504a",
  swamp: "#29423d",
  desert: "#6f5b33",
  snow: "#717d87",
  water: "#1e3850",
};

const DARK: Inks = {
  ground: DARK_GROUND,
  blank: "#171612",
  paper: "#171612",
  ink: "#f6efdf",
  grid: "#f1eadb1c",
  number: "#f1eadb8c",
  symbol: { line: "#f3efd582", lit: "#fffdf021", shaded: "#00000047" },
  shore: "#6b9cc2",
  river: "#69a9dd",
  road: "#1b160d",
  crown: "#dcbf8a",
  track: "#dcbf8a",
  border: "#f09cc4",
  lair: "#ffab9c",
  unseen: "#00000066",
  truth: "#eba54b",
  belief: "#cdbdfb",
  route: "#f6efdf",
};

export const DARK_THEME: string = "(prefers-color-scheme: dark)";

export type Theme = "light" | "dark";

export function phonesTheme(): Theme {
  return matchMedia(DARK_THEME).matches ? "dark" : "light";
}

export function inksFor(theme: Theme = "light"): Inks {
  return theme === "dark" ? DARK : LIGHT;
}
