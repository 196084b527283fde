import type { Leg } from "../../day/leg";
import { lookOf, type Terrain } from "../../hex/terrain";
import { SCENERY } from "./scenery";

/** What may happen to a party on the move, in any country. */
const ON_THE_MARCH: string[] = [
  "A strap gives way, and is mended with a bootlace.",
  "You pass the ring of somebody’s old fire.",
  "The talk runs out by noon.",
  "Whoever is last keeps looking back.",
  "You eat at midday without sitting down.",
  "A heap of stones marks a grave, or a boundary.",
  "An argument about the best inn you know lasts for miles.",
  "Birds pass over, very high, going somewhere else.",
  "You find one boot, and no sign of the other.",
  "The loads are shared out again, and everyone’s seems heavier.",
  "You step over the bones of something that you can’t put a name to.",
  "Someone spends the treasure aloud, coin by coin.",
  "Once you all stop to listen, and hear nothing.",
  "A thread of smoke shows far off, and is gone when you look again.",
  "You change the lead every hour, and the miles go by.",
];

/** Something to mention from a day's march. The country and the company take turns, so neither soon repeats. */
export function sightOn(leg: Leg, terrain: Terrain, isOverland: boolean): string {
  const scenery = SCENERY[lookOf(terrain)];
  // Grounds that share their lines share an order too, or woods would repeat what forest said yesterday.
  const topic = scenery[0] ?? "";
  if (!isOverland) return leg.phrase(topic, scenery);
  const turn = Math.floor(leg.day / 2);
  return leg.day % 2 ? leg.phrase(topic, scenery, turn) : leg.phrase("marching", ON_THE_MARCH, turn);
}
