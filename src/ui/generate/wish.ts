import type { LandWish } from "../../engine/generate/generate";

/** Short enough to read out or write down. */
export function freshSeed(): string {
  return `${100_000 + Math.floor(Math.random() * 900_000)}`;
}

export function usualClimate(system: string): LandWish["climate"] {
  return system === "taiga" ? "cold" : "temperate";
}

export function usualWish(system: string): LandWish {
  return { seed: freshSeed(), size: 20, climate: usualClimate(system) };
}
