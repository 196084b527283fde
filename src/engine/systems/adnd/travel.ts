import type { Leg } from "../../day/leg";
import { type Procedure, roll, rollAmong } from "../../day/prompt";
import type { Hex } from "../../hex/schema";
import type { Stride } from "../../hex/stride";
import { isHilly, isMountainous, isWooded, type Terrain, terrainName } from "../../hex/terrain";
import { positionsOf } from "../../parts/lost/bearings";
import { checkLost, isLostUnawares, lostRoll, rollSide } from "../../parts/lost/lost";
import { terrainAt } from "../../parts/march/meeting";
import { barsWalkers, byMiles, type Going, type Pace, type Travel } from "../../parts/march/travel";
import { headCount } from "../../party/supplies";
import { figuresOf } from "../../rules/rule";
import { atLeast, plus, type Working, workOut } from "../../rules/working";
import { capitalised, span } from "../../words/words";
import type { World } from "../../world/schema";
import { gridOf, partyOf } from "../../world/world";
import { GOINGS, GROUNDS, type Ground, LOST, MOUNTS, MOVEMENT } from "./rules";
import { ADND, adndOf } from "./state";

export function groundOf(terrain: Terrain): Ground {
  if (isMountainous(terrain)) return "mountains";
  if (terrain.wetness === "marsh") return "marsh";
  if (isWooded(terrain)) return "forest";
  if (isHilly(terrain)) return "hills";
  if (terrain.relief === "rough") return "rough";
  return terrain.cover === "desert" || terrain.cover === "scrub" ? terrain.cover : "plain";
}

/** A place in `GOINGS`: the worst that the hex has to offer. */
function goingOf({ terrain, by, crossing }: Stride): 0 | 1 | 2 {
  const { relief, cover, wetness } = terrain;
  const isVeryRugged = isMountainous(terrain) || wetness === "marsh" || cover === "jungle" || cover === "deep snow";
  const isRugged =
    relief === "hills" || relief === "rough" || cover === "forest" || cover === "snow" || crossing === "open water";
  return Math.max(0, (isVeryRugged ? 2 : Number(isRugged)) - Number(by === "road")) as 0 | 1 | 2;
}

export function milesADay(world: World, stride: Stride): Working {
  const { mount } = adndOf(world);
  const going = goingOf(stride);
  const miles = MOUNTS[mount].miles[going];
  const creatures = headCount(partyOf(world).members);
  const hundreds = Math.max(0, Math.ceil((creatures - figuresOf(MOVEMENT, world.campaign.houseRules).largeOver) / 100));
  return workOut(
    "miles",
    plus(miles, `${mount.toLowerCase()}, ${GOINGS[going]} going`),
    plus(-hundreds, `for ${creatures} creatures`),
    atLeast(miles / 2, "(half speed)"),
  );
}

function pace(world: World): Pace {
  const { mount } = adndOf(world);
  const { milesAHex } = gridOf(world);
  const going = (stride: Stride): Going => {
    const { terrain, by } = stride;
    const hasWheels = mount === "Cart" || mount === "Wagon";
    if (hasWheels && (goingOf(stride) === 2 || (!by && isWooded(terrain)))) {
      const needs = goingOf(stride) === 2 ? "a road" : "a road or track";
      return {
        barred: `A ${mount.toLowerCase()} can’t cross ${terrainName(terrain).toLowerCase()} without ${needs}. Go round, or leave it and change how they travel.`,
      };
    }
    return byMiles(milesAHex, milesADay(world, stride));
  };
  return {
    signature: JSON.stringify([ADND, mount, milesAHex, headCount(partyOf(world).members)]),
    leastDays: milesAHex / MOUNTS[mount].miles[0],
    medium: "land",
    going: (stride) => barsWalkers(stride) ?? going(stride),
  };
}

function sureOfTheWay(leg: Leg, _start: Hex, stride: Stride | null): string | null {
  const { hasGuide, hasMap } = adndOf(leg.world);
  if (hasGuide) return "They have a guide";
  if (hasMap) return "They have a correct map";
  if (stride?.by) return `On a ${stride.by}`;
  return stride?.followsRiver ? "Following a river" : null;
}

function* rollLost(leg: Leg, start: Hex): Procedure<number | null> {
  const ground = groundOf(terrainAt(leg.world, start));
  const lostUpTo = leg.figures(LOST)[ground];
  const { keptRoll } = adndOf(leg.world);
  const isLost = keptRoll > 0 ? keptRoll <= lostUpTo : yield* checkLost(10, lostUpTo, capitalised(ground), LOST.id);
  if (keptRoll > 0) {
    const text = isLost ? "Lost" : "They keep their way";
    leg.lines.push({
      kind: "result",
      step: "lost",
      prompt: "lost",
      label: "Rolled yesterday",
      text,
      dice: "d10",
      faces: [keptRoll],
      total: keptRoll,
      rule: LOST.id,
      secret: true,
    });
  }
  return isLost ? yield* rollVeer(ground) : null;
}

const ANY_WAY = [
  { from: 1, to: 1, text: "Right 60°", sixths: 1 },
  { from: 2, to: 2, text: "Right 120°", sixths: 2 },
  { from: 3, to: 4, text: "Straight back", sixths: 3 },
  { from: 5, to: 5, text: "Left 120°", sixths: -2 },
  { from: 6, to: 6, text: "Left 60°", sixths: -1 },
];

const HOW_FAR = [
  { from: 1, to: 3, text: "60°", sixths: 1 },
  { from: 4, to: 6, text: "120°", sixths: 2 },
];

function* rollVeer(ground: Ground): Procedure<number> {
  const { veers } = GROUNDS[ground];
  if (veers === "any way") {
    return (yield* rollAmong("d6", ANY_WAY, {
      ...lostRoll("veer", "Veer", "Which way do they veer?", LOST.id),
      follows: true,
    })).sixths;
  }
  const side = yield* rollSide(LOST.id);
  if (veers === "60°") return side;
  return (
    side *
    (yield* rollAmong("d6", HOW_FAR, { ...lostRoll("veerBy", "By", "How far do they veer?", LOST.id), follows: true }))
      .sixths
  );
}

/** A party that has strayed onto unmapped ground has tomorrow's roll made today. */
export function* rollForTomorrow(leg: Leg): Procedure {
  leg.remember({ keptRoll: 0 });
  if (!leg.isLost || !isLostUnawares(leg.world)) return;
  const ground = groundOf(terrainAt(leg.world, positionsOf(leg.world).at));
  const lostUpTo = leg.figures(LOST)[ground];
  const keptRoll = yield* roll("d10", {
    ...lostRoll("tomorrow", "Tomorrow", "Will they be lost tomorrow too?", LOST.id),
    hint: `${capitalised(ground)}: lost on ${span(1, lostUpTo)} on the d10.`,
    outcomes: [
      { from: 1, to: lostUpTo, text: "Lost tomorrow too" },
      { from: lostUpTo + 1, to: 10, text: "They will realise tomorrow" },
    ],
    follows: true,
    isDetail: false,
  });
  leg.remember({ keptRoll });
}

export const travel: Travel = {
  movementRule: MOVEMENT.id,
  lostRule: LOST.id,
  pace,
  sureOfTheWay,
  rollLost,
  hasTrueMap: (world) => adndOf(world).hasMap,
  readsPopulation: true,
};
