import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { isSameHex } from "../../hex/hex";
import type { Direction, Hex } from "../../hex/schema";
import type { Stride } from "../../hex/stride";
import type { Party } from "../../party/schema";
import type { Working } from "../../rules/working";
import { rounded } from "../../words/words";
import { type WhileUnchanged, whileUnchanged, workedOutOnce } from "../../workedOutOnce";
import type { World } from "../../world/schema";

/** What a step costs, as a share of a day's move and in the system's own terms, or why it can't be made. */
export type Going = { days: number; cost: string; working: Working } | { barred: string };

/** How a party moves, as it is now mounted and loaded. */
export interface Pace {
  /** Equal for paces that price and word every step alike under the same house rules. */
  signature: string;
  /** The cheapest step that there can be. */
  leastDays: number;
  medium: "land" | "water" | "air";
  going(stride: Stride): Going;
}

/** What any hex system needs to offer a course and plan a route. */
export interface Way {
  movementRule: string;
  pace(world: World): Pace;
  /** The party has a correct map, so it plans over the true land. */
  hasTrueMap?(world: World): boolean;
}

/** What a system that moves by the day gives the shared march. */
export interface Travel extends Way {
  lostRule: string;
  /** Why this step needs no lost roll, if it doesn't. `stride` is null while the hex ahead is blank. */
  sureOfTheWay(leg: Leg, start: Hex, stride: Stride | null): string | null;
  /** Gives the day's error in sixths of a turn clockwise, or null if the party keeps its way. */
  rollLost(leg: Leg, start: Hex, meant: Direction): Procedure<number | null>;
  /** How often a party may change its heading on a day that it is lost. */
  turnsWhenLost?(leg: Leg): number;
  readsPopulation?: boolean;
}

const paces: WhileUnchanged<Pace> = whileUnchanged();

/** The party's pace, which prices each kind of stride only once. */
export function paceOf(world: World, way: Way): Pace {
  const pace = way.pace(world);
  return paces([world.campaign.houseRules], pace.signature, () => ({ ...pace, going: workedOutOnce(pace.going) }));
}

/** What stops anyone who goes by land. */
export function barsWalkers({ terrain }: Stride): Going | null {
  if (terrain.wetness === "water") return { barred: "Open water can’t be crossed without boats or wings." };
  return terrain.relief === "impassable" ? { barred: "That ground is impassable." } : null;
}

/** The cost of a hex, for a system that counts miles a day. */
export function byMiles(milesAHex: number, milesADay: Working): Going {
  return {
    days: milesAHex / milesADay.value,
    cost: `${rounded(milesADay.value)} mi/day`,
    working: { ...milesADay, unit: "miles a day" },
  };
}

/** The share of a crossing toward this hex that is already behind the party. */
export function shareToward({ journey: { carried } }: Party, hex: Hex): number {
  return carried && isSameHex(carried.toward, hex) ? carried.share : 0;
}
