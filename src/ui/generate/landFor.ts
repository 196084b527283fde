import { LAND_WORDS } from "../../content/wilds/landWords";
import { generateLand, type LandWish } from "../../engine/generate/generate";
import type { NewMap } from "../../engine/hex/newMap";

let last: { wish: LandWish; land: NewMap } | undefined;

/** The land that was previewed is the one that is used, and is made only once. */
export function landFor(wish: LandWish): NewMap {
  if (last?.wish !== wish) last = { wish, land: generateLand(wish, LAND_WORDS) };
  return last.land;
}
