import type { World } from "../../world/schema";
import { stateOf } from "../system";

export const EXPEDITION: string = "expedition";

export type ExpeditionState = {
  hasDeadline: boolean;
  daysLeft: number;
  watch: number;
  /** The `key` of the course being followed, or "" when the party has none. */
  aim: string;
  /** The crossing under way, how far it has got, and how long the whole of it was then reckoned to take. */
  crossing: string;
  watchesDone: number;
  watchesInAll: number;
  /** The region that the party last came from, while it is still on its way across this one. */
  cameFrom: string;
  /** The length of the way back, once the party has turned round. */
  watchesBack: number;
  lastLostOn: number;
};

const OPENING: ExpeditionState = {
  hasDeadline: true,
  daysLeft: 30,
  watch: 1,
  aim: "",
  crossing: "",
  watchesDone: 0,
  watchesInAll: 0,
  cameFrom: "",
  watchesBack: 0,
  lastLostOn: 0,
};

export function expeditionOf(world: World): ExpeditionState {
  return stateOf(world, EXPEDITION, OPENING);
}
