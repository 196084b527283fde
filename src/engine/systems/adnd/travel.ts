import type { Leg } from "../../day/leg";
import { type Procedure, roll } from "../../day/prompt";
import { terrainAt } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import type { Stride } from "../../hex/stride";
import { isHilly, isMountainous, isWooded, type Terrain, terrainName } from "../../hex/terrain";
import { positionsOf } from "../../parts/lost/bearings";
import { checkLost, isLostUnawares, lostRoll } from "../../parts/lost/lost";
import { rollVeer } from "../../parts/lost/veer";
import { barsWalkers, byMiles, type Going, type Pace, type Travel } from "../../parts/march/travel";
import { headCount } from "../../party/supplies";
import { banded, faceSpan } from "../../rules/bands";
import { figuresOf } from "../../rules/rule";
import { atLeast, plus, type Working, workOut } from "../../rules/working";
import { capitalised } from "../../words/words";
import type { World } from "../../world/schema";
import { gridOf, partyOf } from "../../world/world";
import { GOING, GOINGS, GROUNDS, type Ground, LOST, MILES, MOVEMENT } from "./rules";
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
function goingOf({ campaign: { houseRules } }: World, { terrain, by, crossing }: Stride): 0 | 1 | 2 {
  const goings = figuresOf(GOING, houseRules);
  const relief = isMountainous(terrain) ? "mountains" : terrain.relief;
  const features = [relief, terrain.cover, terrain.wetness, crossing === "open water" ? "river" : crossing];
  const worst = Math.max(...features.map((feature) => GOINGS.indexOf(goings[feature] ?? "normal")));
  return Math.max(0, worst - (by === "road" ? figuresOf(MOVEMENT, houseRules).roadImproves : 0)) as 0 | 1 | 2;
}

export function milesADay(world: World, stride: Stride): Working {
  const { mount } = adndOf(world);
  const { houseRules } = world.campaign;
  const { largeOver, milesAHundred, leastPercent } = figuresOf(MOVEMENT, houseRules);
  const going = goingOf(world, stride);
  const miles = figuresOf(MILES[going], houseRules)[mount];
  const creatures = headCount(partyOf(world).members);
  const hundreds = Math.max(0, Math.ceil((creatures - largeOver) / 100));
  return workOut(
    "miles",
    plus(miles, `${mount.toLowerCase()}, ${GOINGS[going]} going`),
    plus(-hundreds * milesAHundred, `for ${creatures} creatures`),
    atLeast((miles * leastPercent) / 100, `(${leastPercent === 50 ? "half" : `${leastPercent}%`} speed)`),
  );
}

function pace(world: World): Pace {
  const { mount } = adndOf(world);
  const { milesAHex } = gridOf(world);
  const { houseRules } = world.campaign;
  const figures = figuresOf(MOVEMENT, houseRules);
  const rates = MILES.map((miles) => figuresOf(miles, houseRules)[mount]);
  const needsPath = figures.woodsBarWheels && (mount === "Cart" || mount === "Wagon");
  const going = (stride: Stride): Going => {
    const { terrain, by } = stride;
    const miles = milesADay(world, stride);
    if (miles.value > 0 && !(needsPath && !by && isWooded(terrain))) return byMiles(milesAHex, miles);
    const unless =
      miles.value > 0
        ? " without a road or track"
        : milesADay(world, { ...stride, by: "road" }).value > 0
          ? " without a road"
          : "";
    return {
      barred: `${mount === "Average load" ? "An" : "A"} ${mount.toLowerCase()} can’t cross ${terrainName(terrain).toLowerCase()}${unless}. Go round, or leave it and change how they travel.`,
    };
  };
  const creatures = headCount(partyOf(world).members);
  return {
    signature: [ADND, mount, milesAHex, creatures].join(),
    leastDays: milesAHex / Math.max(...rates),
    medium: "land",
    going: (stride) => barsWalkers(stride) ?? going(stride),
  };
}

function sureOfTheWay(leg: Leg, _start: Hex, stride: Stride | null): string | null {
  const { hasGuide, hasMap } = adndOf(leg.world);
  const { trustsGuide, trustsMap, trustsPaths, trustsRivers } = leg.figures(LOST);
  if (hasGuide && trustsGuide) return "They have a guide";
  if (hasMap && trustsMap) return "They have a correct map";
  if (stride?.by && trustsPaths) return `On a ${stride.by}`;
  return stride?.followsRiver && trustsRivers ? "Following a river" : null;
}

function* rollLost(leg: Leg, start: Hex): Procedure<number | null> {
  const ground = groundOf(terrainAt(leg.world, start));
  const { [ground]: lostUpTo, sides } = leg.figures(LOST);
  const { keptRoll } = adndOf(leg.world);
  const isLost = keptRoll > 0 ? keptRoll <= lostUpTo : yield* checkLost(sides, lostUpTo, capitalised(ground), LOST.id);
  if (keptRoll > 0) {
    const text = isLost ? "Lost" : "They keep their way";
    leg.lines.push({
      kind: "result",
      step: "lost",
      prompt: "lost",
      label: "Rolled yesterday",
      text,
      dice: `d${sides}`,
      faces: [keptRoll],
      total: keptRoll,
      rule: LOST.id,
      secret: true,
    });
  }
  return isLost ? yield* rollVeer(leg, leg.figures(GROUNDS[ground]).veers) : null;
}

/** A party that has strayed onto unmapped ground has tomorrow's roll made today. */
export function* rollForTomorrow(leg: Leg): Procedure {
  leg.remember({ keptRoll: 0 });
  if (!leg.isLost || !isLostUnawares(leg.world) || !leg.figures(LOST).rollsAhead) return;
  const ground = groundOf(terrainAt(leg.world, positionsOf(leg.world).at));
  const { [ground]: lostUpTo, sides } = leg.figures(LOST);
  const keptRoll = yield* roll(`d${sides}`, {
    ...lostRoll("tomorrow", "Tomorrow", "Will they be lost tomorrow too?", LOST.id),
    hint: `${capitalised(ground)}: lost on ${faceSpan(1, lostUpTo)} on the d${sides}.`,
    outcomes: banded([
      { from: 1, to: Math.min(sides, lostUpTo), text: "Lost tomorrow too" },
      { from: lostUpTo + 1, to: sides, text: "They will realise tomorrow" },
    ]),
    usesFace: true,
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
