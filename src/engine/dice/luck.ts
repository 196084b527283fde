import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Gives the next face of a die with this many sides. */
export type Luck = (sides: number) => number;

/** The same parts always give the same faces, and parts that differ at all give unrelated ones. */
export function luckOf(...parts: (string | number)[]): Luck {
  const key = parts.join("\u001f");
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(key, lane)));
  return (sides) => uniformInt(generator, 1, sides);
}

// The generator's first output is a bare sum of its state, so all 128 bits of that must be well mixed already.
function hash(key: string, lane: number): number {
  let mixed = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < key.length; index++) {
    mixed = Math.imul(mixed ^ key.charCodeAt(index), 0x85ebca6b);
    mixed ^= mixed >>> 15;
  }
  mixed = Math.imul(mixed, 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

export function oneOf<Item>(items: readonly Item[], luck: Luck): Item {
  return items[luck(items.length) - 1] as Item;
}

export function shuffled<Item>(items: readonly Item[], luck: Luck): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(luck(left.length) - 1, 1));
}
