import { createHash } from "node:crypto";

export interface Chance {
  /** From 0 up to 1. */
  next(): number;
  pick<Each>(from: readonly Each[]): Each;
}

/** The same seed makes the same map and the same journeys. */
export function chanceFrom(seed: string): Chance {
  let drawn = 0;
  const next = (): number => createHash("sha1").update(`${seed}/${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  return { next, pick: <Each>(from: readonly Each[]) => from[Math.floor(next() * from.length)] as Each };
}
