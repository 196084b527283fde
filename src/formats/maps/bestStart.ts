import { distance } from "../../engine/hex/hex";
import { isSettlement, type MapReader } from "../../engine/hex/land";
import type { Hex, Key } from "../../engine/hex/schema";
import { isMountainous, parseGround } from "../../engine/hex/terrain";
import type { Pause } from "../file";
import { BATCH } from "./reading";

/** The settlement nearest the middle or, failing that, the easiest ground. */
export async function bestStart(land: MapReader, hexes: Hex[], middle: Hex, pause?: Pause): Promise<Hex> {
  let best = { hex: middle, cost: Number.POSITIVE_INFINITY };
  for (const [place, hex] of hexes.entries()) {
    if (place % BATCH === 0) await pause?.(1);
    const terrain = parseGround(land.ground(hex));
    const key = land.marker(hex) as Key | undefined;
    const isHard = terrain.wetness !== "dry" || isMountainous(terrain);
    const drawbacks = [
      !isSettlement(key) || key?.isHidden,
      isHard && !isSettlement(key),
      terrain.wetness === "water" || terrain.relief === "impassable",
      land.ground(hex) === 0 && 4,
    ];
    const cost = drawbacks.reduce<number>((sum, each) => sum + Number(each ?? 0) * 1e5, distance(hex, middle));
    if (cost < best.cost) best = { hex, cost };
  }
  return best.hex;
}
