import { chunkOf, placeOf } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import type { World } from "../../world/schema";
import type { HexFinds } from "./schema";

function nothingYet(): HexFinds {
  return { found: [], results: 0, isExplored: false, isHinterland: false, ruledOut: [] };
}

export function keptFindsAt(world: World, hex: Hex): HexFinds | undefined {
  return world.finds[chunkOf(hex)]?.[placeOf(hex)];
}

export function findsAt(world: World, hex: Hex): HexFinds {
  return keptFindsAt(world, hex) ?? nothingYet();
}

/** A hex's finds in a draft of the world, ready to be changed. */
function draftFinds(world: World, hex: Hex): HexFinds {
  world.finds[chunkOf(hex)] ??= {};
  const chunk = world.finds[chunkOf(hex)] ?? {};
  chunk[placeOf(hex)] ??= nothingYet();
  return chunk[placeOf(hex)] as HexFinds;
}

export function setRuledOut(world: World, hex: Hex, what: string, isOut: boolean): void {
  const finds = draftFinds(world, hex);
  finds.ruledOut = [...finds.ruledOut.filter((each) => each !== what), ...(isOut ? [what] : [])];
}
