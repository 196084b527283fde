import { landOf } from "../../hex/land";
import type { Direction, Hex } from "../../hex/schema";
import { strideFrom } from "../../hex/stride";
import type { Terrain } from "../../hex/terrain";
import { findsAt } from "../../parts/finds/finds";
import type { Find, HexFinds } from "../../parts/finds/schema";
import { positionsOf } from "../../parts/lost/bearings";
import { terrainAt } from "../../parts/march/meeting";
import { barsWalkers, type Way } from "../../parts/march/travel";
import { headCount } from "../../party/supplies";
import { figuresOf } from "../../rules/rule";
import { atMost, plus, type Working, workOut } from "../../rules/working";
import { counted } from "../../words/words";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { stateOf } from "../system";
import { CROSSING, RELIEFS, type Relief, type Result, type Skill } from "./rules";

export const TAIGA: string = "taiga";

const OPENING = {
  /** Actions still to be lost to a bog. */
  owed: 0,
  /** Somebody with them knows the country. */
  hasGuide: false,
  seeks: "",
  /** The course to take up again when a search or other work is done. */
  resumes: "",
  /** The way that a footpath or a guide leads, on a map with no settlement. */
  outward: 0,
};

export function taigaOf(world: World): typeof OPENING {
  return stateOf(world, TAIGA, OPENING);
}

const RELIEF_OF: Record<Terrain["relief"], Relief> = {
  flat: "flat",
  "low hills": "low hills",
  rough: "middle hills",
  hills: "middle hills",
  mountains: "low mountains",
  peaks: "high mountains",
  impassable: "high mountains",
};

export function reliefOf({ relief }: Terrain): Relief {
  return RELIEF_OF[relief];
}

export function countryOf(relief: Relief): string {
  return relief === "flat" ? "flat country" : relief;
}

export function reliefAt(world: World, hex: Hex): Relief {
  return reliefOf(terrainAt(world, hex));
}

export function findsHere(world: World): HexFinds {
  return findsAt(world, positionsOf(world).at);
}

/** What has been found here, the latest first. */
export function findNames(world: World): string[] {
  return [
    ...new Set(
      findsHere(world)
        .found.map(({ what }) => what)
        .reverse(),
    ),
  ];
}

export function pathToward(world: World, direction: Direction, course: string): string | null {
  return strideFrom(landOf(world), positionsOf(world).at, direction)?.by ?? (course === "footpath" ? course : null);
}

/** The first of these in the party's hex that has not run out. */
export function foundHere(world: World, what: Result): Find | undefined {
  return findsHere(world).found.find((find) => find.what === what && find.left !== 0);
}

export function howManyAre(world: World, skill: Skill): number {
  return headCount(
    partyOf(world).members.filter(({ traits }) => traits?.[skill]),
    "person",
  );
}

/** The whole actions that a share of a crossing stands for. Sums of thirds and sixths must still come out even. */
export function actionsDone(share: number, whole: number): number {
  return Math.floor(share * whole + 1e-9);
}

export function actionsToCross(world: World, relief: Relief, path: string | null): Working {
  const figures = figuresOf(CROSSING, world.campaign.houseRules);
  return workOut(
    "actions",
    plus(figures[relief], `to cross ${countryOf(relief)}`),
    path !== null && atMost(figures.byPath, `by ${path}`),
  );
}

export const way: Way = {
  movementRule: CROSSING.id,
  pace(world) {
    const figures = figuresOf(CROSSING, world.campaign.houseRules);
    return {
      signature: TAIGA,
      leastDays: Math.min(figures.byPath, ...RELIEFS.map((relief) => figures[relief])) / 2,
      medium: "land",
      going(stride) {
        const working = actionsToCross(world, reliefOf(stride.terrain), stride.by);
        return barsWalkers(stride) ?? { days: working.value / 2, cost: counted(working.value, "action"), working };
      },
    };
  },
};
