import type { Party } from "./schema";
import { daysOf } from "./supplies";

/** Infinity for a supply that the party doesn't count. */
export function daysLeftOf({ supplies, members }: Party, supplyId: string): number {
  const supply = supplies.find(({ id }) => id === supplyId);
  return (supply && daysOf(supply, members)?.value) ?? Infinity;
}
