import { endTheDay } from "../../day/ending";
import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { strideOver } from "../../hex/stride";
import { PLAINS } from "../../hex/terrain";
import { reactOutOfTurn } from "../../parts/encounters/encounter";
import { confideBearings } from "../../parts/lost/lost";
import { setOut } from "../../parts/march/course";
import { march } from "../../parts/march/march";
import { tellResting } from "../../parts/march/prose";
import { routeAhead } from "../../parts/march/routes";
import { goingHere, hexStanding } from "../../parts/march/standing";
import { tellCamp } from "../../parts/prose";
import { makeWorking } from "../../rules/working";
import type { World } from "../../world/schema";
import type { Gauge, Standing, System } from "../system";
import { decideEffort, payForEffort, restForADay, wearinessGauges } from "./forcing";
import { encounters } from "./later";
import { FORCING, MOUNTS, MOVEMENT, PERIODS, REACTIONS } from "./rules";
import { ADND, adndOf } from "./state";
import { milesADay, rollForTomorrow, travel } from "./travel";

function* day(leg: Leg): Procedure {
  const effort = yield* decideEffort(leg);
  const course = yield* setOut(leg, travel, effort);
  const isResting = course === "rest";
  if (isResting) tellResting(leg);

  const walk = yield* march(leg, travel, course, effort.days);
  const { BY_DAY, BY_NIGHT, checkPeriods, meetIn } = encounters.get();
  const due = yield* checkPeriods(leg, "byDay", BY_DAY, walk);
  yield* meetIn(leg, BY_DAY, due, walk);
  yield* walk.tellUpTo(1);
  if (isResting) restForADay(leg);
  else {
    yield* payForEffort(leg, effort, walk.daysSpent);
    yield* rollForTomorrow(leg);
  }

  tellCamp(leg);
  yield* meetIn(leg, BY_NIGHT, [...due, ...(yield* checkPeriods(leg, "byNight", BY_NIGHT))]);
  yield* endTheDay(leg, { hasRested: isResting, usesSupplies: true });
}

function* stay(leg: Leg, { makesChecks }: { makesChecks: boolean }): Procedure {
  restForADay(leg);
  const { checkPeriods, meetIn } = encounters.get();
  if (makesChecks) yield* meetIn(leg, PERIODS, yield* checkPeriods(leg, "campCheck", PERIODS));
}

function reportRestOwed(leg: Leg): void {
  for (const { text } of wearinessGauges(leg.world)) leg.warn("end", text, { rule: FORCING.id });
}

function standing(world: World): Standing {
  const { mount, hasGuide, hasMap } = adndOf(world);
  const miles = milesADay(world, strideOver(PLAINS));
  const pace: Gauge = {
    id: "pace",
    text: `${mount}: ${miles.value} miles`,
    meaning: `Miles a day in normal going. ${goingHere(world, travel)}`,
    rule: MOVEMENT.id,
    working: makeWorking(miles),
    picks: [
      {
        key: "mount",
        label: "Travelling",
        value: mount,
        options: MOUNTS.map((value) => ({ value, label: value })),
      },
      { key: "hasGuide", label: "They have a guide", value: hasGuide },
      { key: "hasMap", label: "They have a correct map", value: hasMap },
    ],
  };
  return hexStanding(world, [pace, ...wearinessGauges(world)]);
}

export const adnd: System = {
  id: ADND,
  name: "AD&D",
  credit: "the Advanced Dungeons & Dragons “Dungeon Masters Guide” (1979)",
  pointMeans: "The hexes that the party enters today, the places in them, and what the pace costs it.",
  ground: "hexes",
  debts: ["forced", "hoursOwed", "isSpent", "levelsLost"],
  levelsLost: (world) => adndOf(world).levelsLost,
  reference: async () => (await import("./reference")).REFERENCE,
  travel: day,
  stay,
  encounter: (leg, id) => encounters.get().encounter(leg, id, "noon", { isOutOfTurn: true }),
  reaction: (leg, id) => reactOutOfTurn(leg, id, REACTIONS),
  noticeAtDusk: confideBearings,
  closeDay: reportRestOwed,
  standing,
  route: (world) => routeAhead(world, travel),
};
