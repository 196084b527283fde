import type { LandWish } from "../../engine/generate/generate";

/** Short enough to read out or write down. */
export function freshSeed(): string {
  return `${100_000 + Math.floor(Math.random() * 900_000)}`;
}

export function usualWish(): LandWish {
  return { seed: freshSeed(), size: 20, climate: "temperate" };
}
