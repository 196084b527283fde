import type { Look } from "../../engine/hex/terrain";

/** All are light enough for dark ink, in either theme. */
export const GROUND_COLOURS: Record<Look, string> = {
  plains: "#e2e2ac",
  scrub: "#d3d29a",
  woods: "#aecb8c",
  forest: "#83ad7a",
  jungle: "#6fb08b",
  "low hills": "#e0d39e",
  hills: "#d9bd88",
  "wooded hills": "#b3b97d",
  rough: "#cfb49c",
  mountains: "#b3aaa0",
  peaks: "#e4e2e2",
  impassable: "#9a9290",
  marsh: "#a9c8b6",
  swamp: "#8db3a2",
  desert: "#f0d9a0",
  snow: "#f1f4f6",
  water: "#98bedb",
};
