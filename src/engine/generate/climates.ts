import type { Terrain } from "../hex/terrain";

export type ClimateName = "temperate" | "cold" | "arid" | "tropical";

/** The figures are shares of the land, save for `sea`, which is of the whole map. */
export interface Climate {
  sea: number;
  lakes: number;
  rivers: number;
  marsh: number;
  snow: number;
  /** Settlements, against a temperate land's. */
  people: number;
  /** From the driest ground to the wettest, each with the share at which it gives way to the next. */
  covers: Partial<Record<Terrain["cover"], number>>;
}

export const CLIMATES: Record<ClimateName, Climate> = {
  temperate: {
    sea: 0.2,
    lakes: 0.02,
    rivers: 0.1,
    marsh: 0.05,
    snow: 0,
    people: 1,
    covers: { scrub: 0.1, open: 0.52, woods: 0.74, forest: 1 },
  },
  cold: {
    sea: 0.17,
    lakes: 0.05,
    rivers: 0.1,
    marsh: 0.1,
    snow: 0.2,
    people: 0.6,
    covers: { open: 0.1, scrub: 0.22, woods: 0.45, forest: 1 },
  },
  arid: {
    sea: 0.12,
    lakes: 0.005,
    rivers: 0.045,
    marsh: 0.01,
    snow: 0,
    people: 0.65,
    covers: { desert: 0.6, scrub: 0.85, open: 0.97, woods: 1 },
  },
  tropical: {
    sea: 0.28,
    lakes: 0.02,
    rivers: 0.13,
    marsh: 0.1,
    snow: 0,
    people: 0.8,
    covers: { scrub: 0.06, open: 0.24, woods: 0.38, jungle: 1 },
  },
};
