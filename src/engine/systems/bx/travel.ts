import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { terrainAt } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import type { Stride } from "../../hex/stride";
import { isHilly, isMountainous, isWooded, type Terrain } from "../../hex/terrain";
import { checkLost } from "../../parts/lost/lost";
import { rollVeer } from "../../parts/lost/veer";
import { barsWalkers, byMiles, type Pace, type Travel } from "../../parts/march/travel";
import { figuresOf } from "../../rules/rule";
import { over, plus, type Term, times, type Working, workOut } from "../../rules/working";
import { capitalised, listed } from "../../words/words";
import type { World } from "../../world/schema";
import { gridOf } from "../../world/world";
import { stateOf } from "../system";
import { GOING, type Ground, LOST, MOVEMENT } from "./rules";

export const BX: string = "bx";

const OPENING = {
  baseMove: 120,
  isFlying: false,
  hasGuide: false,
  forages: false,
  /** During a forced march whose factor is added to the others, and so differs from hex to hex. */
  addsForcing: false,
  /** After a forced march. */
  owesRest: false,
  /** A rest that was due has been skipped. */
  isWeary: false,
  /** What is still on the party's heels, or "". */
  pursuer: "",
  pursuerCount: 0,
  pursuerSpeed: 0,
};

export function bxOf(world: World): typeof OPENING {
  return stateOf(world, BX, OPENING);
}

export function groundOf(terrain: Terrain): Ground {
  if (isMountainous(terrain)) return "mountains";
  if (terrain.wetness === "marsh") return "swamp";
  if (terrain.cover === "jungle" || terrain.cover === "desert") return terrain.cover;
  if (isWooded(terrain)) return "forest";
  if (isHilly(terrain)) return "hills";
  return terrain.relief === "rough" || terrain.cover.endsWith("snow") ? "barren" : "clear";
}

export function milesADay(world: World, { terrain, by }: Stride): Working {
  const { baseMove, isFlying, addsForcing } = bxOf(world);
  const figures = figuresOf(MOVEMENT, world.campaign.houseRules);
  const ground = groundOf(terrain);
  const divisor = figuresOf(GOING, world.campaign.houseRules)[ground];
  const factors = [
    isFlying
      ? times(figures.flying, "flying")
      : !(by === "road" && figures.roadIgnoresGround) &&
        over(divisor, divisor === 1.5 ? `${ground} (a third less)` : ground),
    !isFlying && by === "road" && times(figures.road, "road"),
    addsForcing && times(figures.forced, "forced march"),
  ].filter((factor) => factor !== false);
  const terms = figures.factorsAdd ? [added(factors)] : factors;
  return workOut("miles", plus(baseMove, "base move"), over(figures.feetAMile, ""), ...terms);
}

/** One factor in place of several, each of which gains or loses its share of the unchanged miles. */
function added(factors: Term[]): Term {
  const felt = factors.filter(({ amount }) => amount !== 1);
  const sum = felt.reduce((total, { operation, amount }) => total + (operation === "÷" ? 1 / amount : amount) - 1, 1);
  return times(sum, listed(felt.map(({ label }) => label)));
}

function pace(world: World): Pace {
  const { baseMove, isFlying, addsForcing } = bxOf(world);
  const figures = figuresOf(MOVEMENT, world.campaign.houseRules);
  const { milesAHex } = gridOf(world);
  return {
    signature: [BX, baseMove, isFlying, addsForcing, milesAHex].join(),
    leastDays:
      milesAHex /
      ((baseMove / figures.feetAMile) *
        (isFlying ? figures.flying : figures.road) *
        (addsForcing ? figures.forced : 1)),
    medium: isFlying ? "air" : "land",
    going: (stride) => (isFlying ? null : barsWalkers(stride)) ?? byMiles(milesAHex, milesADay(world, stride)),
  };
}

function sureOfTheWay(leg: Leg, _start: Hex, stride: Stride | null): string | null {
  const { trustsGuide, trustsPaths } = leg.figures(LOST);
  if (bxOf(leg.world).hasGuide && trustsGuide) return "They have a guide";
  return stride?.by && trustsPaths ? `On a ${stride.by}` : null;
}

function* rollLost(leg: Leg, start: Hex): Procedure<number | null> {
  const ground = groundOf(terrainAt(leg.world, start));
  const { [ground]: lostUpTo, sides, veers } = leg.figures(LOST);
  return (yield* checkLost(sides, lostUpTo, capitalised(ground), LOST.id)) ? yield* rollVeer(leg, veers) : null;
}

export const travel: Travel = { movementRule: MOVEMENT.id, lostRule: LOST.id, pace, sureOfTheWay, rollLost };
