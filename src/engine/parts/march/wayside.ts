import type { Leg } from "../../day/leg";
import { lookOf, type Terrain } from "../../hex/terrain";
import { fitting } from "../prose";
import { wording } from "../wording/later";
import { SCENERY } from "./scenery";

/** Something to mention from a day's march. The country and the company take turns, so neither soon repeats. */
export function sightOn(leg: Leg, terrain: Terrain, isOverland: boolean): string {
  const scenery = SCENERY[lookOf(terrain)];
  // Grounds that share their lines share an order too, or woods would repeat what forest said yesterday.
  const topic = scenery[0] ?? "";
  if (!isOverland) return leg.phrase(topic, scenery);
  const turn = Math.floor(leg.day / 2);
  return leg.day % 2
    ? leg.phrase(topic, fitting(leg, scenery), turn)
    : leg.phrase("marching", fitting(leg, wording.get().ON_THE_MARCH), turn);
}
