import { endTheDay } from "../../day/ending";
import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { reactOutOfTurn } from "../../parts/encounters/encounter";
import { confideBearings } from "../../parts/lost/lost";
import { setOut } from "../../parts/march/course";
import { march } from "../../parts/march/march";
import { tellResting } from "../../parts/march/prose";
import { routeAhead } from "../../parts/march/routes";
import { goingHere, hexStanding, restGauge } from "../../parts/march/standing";
import { paceOf } from "../../parts/march/travel";
import { tellCamp } from "../../parts/prose";
import { figuresOf } from "../../rules/rule";
import { makeWorking } from "../../rules/working";
import { counted } from "../../words/words";
import type { World } from "../../world/schema";
import type { Gauge, Standing, System } from "../system";
import { encounters } from "./later";
import { ENCOUNTER, MOVEMENT, RATES, REACTIONS, REST } from "./rules";
import { hexesADay, ODND, odndOf, travel } from "./travel";

function* day(leg: Leg): Procedure {
  const { halfDaysOwed } = odndOf(leg.world);
  const { daysOfTravel } = leg.figures(REST);
  const isRestDue = leg.party.daysSinceRest >= daysOfTravel;
  const course = yield* setOut(leg, travel, {
    restBecause:
      halfDaysOwed > 1
        ? "They owe rest after the chase."
        : isRestDue
          ? `After ${daysOfTravel} days on the move, they must rest.`
          : undefined,
    hint: halfDaysOwed === 1 ? "Half of today goes on rest after the chase." : undefined,
  });
  const isResting = course === "rest";
  const halfDaysRested = isResting ? Math.min(2, halfDaysOwed) : Number(halfDaysOwed === 1);
  leg.remember({ halfDaysOwed: halfDaysOwed - halfDaysRested });
  if (isResting) tellResting(leg);
  else if (isRestDue || halfDaysOwed > 1)
    leg.warn("course", "Marching without the rest that is due", { rule: REST.id });

  const walk = yield* march(leg, travel, course, 1 - halfDaysRested / 2);
  const { passCastles, checkForEncounter, checkAtDusk } = encounters.get();
  const { hasMidday, hasMiddayOnLand } = leg.figures(ENCOUNTER);
  if (walk.hasTravelled && (paceOf(leg.world, travel).medium === "land" ? hasMiddayOnLand : hasMidday)) {
    yield* passCastles(leg, walk, 0.5);
    yield* walk.tellUpTo(0.5);
    yield* checkForEncounter(leg, "midday", { walk, share: 0.5, lead: "It is about midday." });
  }
  yield* passCastles(leg, walk);
  yield* walk.tellUpTo(1);
  yield* checkAtDusk(leg, halfDaysRested > 0);
  tellCamp(leg);
  yield* endTheDay(leg, { hasRested: isResting, usesSupplies: true });
}

/** A day of a stay pays off two half days of rest, whether or not it has checks. */
function* stay(leg: Leg, { makesChecks }: { makesChecks: boolean }): Procedure {
  const { halfDaysOwed } = odndOf(leg.world);
  leg.remember({ halfDaysOwed: Math.max(0, halfDaysOwed - 2) });
  if (!makesChecks) return;
  const { passCastles, checkAtDusk } = encounters.get();
  yield* passCastles(leg);
  yield* checkAtDusk(leg, halfDaysOwed > 0);
}

function makeHalfDays(halves: number): string {
  return halves === 1 ? "Half a day" : counted(halves / 2, "day");
}

function reportRest(leg: Leg): void {
  const { halfDaysOwed } = odndOf(leg.world);
  leg.report("end", restGauge(leg.world, leg.figures(REST).daysOfTravel, REST.id).text, { rule: REST.id });
  if (halfDaysOwed > 0)
    leg.warn("end", `${makeHalfDays(halfDaysOwed)} of rest owed after the chase`, { rule: REST.id });
}

function standing(world: World): Standing {
  const { mount, halfDaysOwed } = odndOf(world);
  const rate = hexesADay(world);
  const gauges: Gauge[] = [
    {
      id: "pace",
      text: `${mount}: ${counted(rate.value, "hex", "hexes")}`,
      meaning: `Hexes a day in clear country, spent as points. ${goingHere(world, travel)}`,
      rule: MOVEMENT.id,
      working: makeWorking(rate),
      picks: [
        {
          key: "mount",
          label: "Travelling",
          value: mount,
          options: Object.keys(RATES.figures).map((value) => ({ value, label: value })),
        },
      ],
    },
    restGauge(world, figuresOf(REST, world.campaign.houseRules).daysOfTravel, REST.id),
  ];
  if (halfDaysOwed > 0) {
    gauges.push({
      id: "restOwed",
      text: `${makeHalfDays(halfDaysOwed)} of rest owed`,
      meaning: "Owed for each hex fled.",
      rule: REST.id,
      isWarning: true,
      corrects: { key: "halfDaysOwed", label: "Half days owed", value: halfDaysOwed, least: 0, most: 99 },
    });
  }
  return hexStanding(world, gauges);
}

export const odnd: System = {
  id: ODND,
  name: "OD&D",
  credit: "Dungeons & Dragons (1974), “The Underworld & Wilderness Adventures”",
  pointMeans: "The hexes that the party enters today, the places in them, and any castle within two hexes.",
  ground: "hexes",
  debts: ["halfDaysOwed"],
  reference: async () => (await import("./reference")).REFERENCE,
  travel: day,
  stay,
  encounter: (leg, id) => encounters.get().encounter(leg, id, { isOutOfTurn: true }),
  reaction: (leg, id) => reactOutOfTurn(leg, id, REACTIONS),
  noticeAtDusk: confideBearings,
  closeDay: reportRest,
  standing,
  route: (world) => routeAhead(world, travel),
};
