import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { stateOf } from "../system";
import { MOUNTS, type Mount } from "./rules";

export const ADND: string = "adnd";

const OPENING = {
  mount: "Average load" as Mount,
  hasGuide: false,
  hasMap: false,
  /** Tomorrow's lost die, rolled today, or 0. */
  keptRoll: 0,
  /** Percent forced so far, and not yet turned into rest owed. */
  forced: 0,
  /** Each takes a share off a day's move. */
  hoursOwed: 0,
  /** The rest owed is for forcing to the limit, so any move before it is paid does harm. */
  isSpent: false,
  levelsLost: 0,
  /** Unbroken rest by the clock, toward getting the levels back. */
  hoursRecovered: 0,
};

export type AdndState = typeof OPENING;

export function adndOf(world: World): AdndState {
  const state = stateOf(world, ADND, OPENING);
  // A kept roll lapses once the party knows where it is.
  return {
    ...state,
    mount: MOUNTS.includes(state.mount) ? state.mount : OPENING.mount,
    keptRoll: partyOf(world).astray ? state.keptRoll : 0,
  };
}
