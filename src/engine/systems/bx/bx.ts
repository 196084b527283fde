import { type DaySpent, endTheDay } from "../../day/ending";
import type { Leg } from "../../day/leg";
import { chance, type Procedure, roll, toggle } from "../../day/prompt";
import { strideOver } from "../../hex/stride";
import { PLAINS } from "../../hex/terrain";
import { reactOutOfTurn } from "../../parts/encounters/encounter";
import { COMMON_REACTIONS } from "../../parts/encounters/rules";
import { confideBearings } from "../../parts/lost/lost";
import { setOut } from "../../parts/march/course";
import { march } from "../../parts/march/march";
import { tellResting } from "../../parts/march/prose";
import { routeAhead } from "../../parts/march/routes";
import { goingHere, hexStanding, restGauge } from "../../parts/march/standing";
import { tellCamp } from "../../parts/prose";
import { facesOn } from "../../rules/bands";
import { figuresOf } from "../../rules/rule";
import { makeWorking } from "../../rules/working";
import { counted, rounded } from "../../words/words";
import type { World } from "../../world/schema";
import type { Gauge, Standing, System } from "../system";
import { encounters } from "./later";
import { ENCOUNTER, EVASION, FOOD, MOVEMENT, REST } from "./rules";
import { BX, bxOf, milesADay, travel } from "./travel";

function makeWeary(world: World): string {
  return `Unrested: −${figuresOf(REST, world.campaign.houseRules).penalty} to hit and damage`;
}

function* day(leg: Leg): Procedure {
  if (bxOf(leg.world).pursuer && (yield* encounters.get().goOnFleeing(leg))) {
    for (const step of ["course", "lost", "point"] as const) leg.skip(step, "On the run", EVASION.id);
    return yield* endTheDay(leg, { hasRested: false, usesSupplies: true });
  }
  const isForced = yield* toggle({ id: "forced", step: "course", label: "Forced march", rule: MOVEMENT.id });
  const forages = yield* toggle(
    { id: "forages", step: "course", label: "Forage", rule: FOOD.id },
    bxOf(leg.world).forages,
  );
  const { daysOfTravel, followsForcing } = leg.figures(REST);
  const isRestDue = leg.party.daysSinceRest >= daysOfTravel;
  const restBecause = bxOf(leg.world).owesRest
    ? "After a forced march, they need a day’s rest."
    : isRestDue
      ? `After ${daysOfTravel} days on the move, they need a day’s rest.`
      : undefined;
  const { forced, factorsAdd } = leg.figures(MOVEMENT);
  const days = isForced && !factorsAdd ? forced : 1;
  if (factorsAdd) leg.remember({ addsForcing: isForced });
  const course = yield* setOut(leg, travel, {
    restBecause,
    days,
    extras: [{ value: "hunt", label: "Hunt", detail: "Takes the whole day" }],
  });
  const isResting = course === "rest" || (course === "hunt" && leg.figures(FOOD).huntIsRest);
  leg.remember({ forages, ...(restBecause && !isResting && { isWeary: true }) });
  if (course === "rest") tellResting(leg);

  const walk = yield* march(leg, travel, course, days);
  if (factorsAdd) leg.remember({ addsForcing: false });
  const { when } = leg.figures(ENCOUNTER);
  if (when !== "end") {
    const share = when === "start" ? 0 : 0.5;
    yield* walk.tellUpTo(share);
    yield* encounters.get().checkForEncounter(leg, "midday", {
      walk,
      share,
      lead: share ? "It is about midday." : "It is still early.",
    });
  }
  yield* walk.tellUpTo(1);
  if (isForced && followsForcing && walk.hasTravelled) leg.remember({ owesRest: true });
  if (course === "hunt") yield* lookForFood(leg, "Hunting", "You spend the day hunting, and");
  else if (forages && walk.hasTravelled) yield* lookForFood(leg, "Foraging", "You forage as you go, and");
  if (when === "end" || when === "twice") yield* encounters.get().checkForEncounter(leg);
  tellCamp(leg);
  yield* endTheDay(leg, { hasRested: isResting, usesSupplies: true });
}

function* lookForFood(leg: Leg, label: string, lead: string): Procedure {
  const food = leg.figures(FOOD);
  const [findsUpTo, feeds] = label === "Hunting" ? [food.huntsUpTo, food.huntFeeds] : [food.findsUpTo, food.feeds];
  const asking = { step: "point", label, rule: FOOD.id } as const;
  const hint = `They do on ${facesOn(findsUpTo, food.sides)}.`;
  if (
    !(yield* chance(food.sides, findsUpTo, ["Food", `${label} finds nothing`], {
      ...asking,
      id: "food",
      question: "Do they find food?",
      hint,
    }))
  ) {
    if (label === "Hunting") leg.tell(lead, "come back with nothing.");
    return;
  }
  const rations = yield* roll(feeds, {
    ...asking,
    id: "rations",
    question: "How many does it feed?",
    unit: "rations",
    follows: true,
  });
  leg.conclude("food", `${label} finds ${counted(rations, "ration")}`);
  leg.tell(lead, `get enough to feed ${counted(rations, "person", "people")} for a day.`);
  leg.changeParty(({ supplies }) => {
    for (const supply of supplies) if (supply.id === "food") supply.amount += rations;
  });
}

function reportRest(leg: Leg, { hasRested }: DaySpent): void {
  if (hasRested) leg.remember({ owesRest: false, isWeary: false });
  const { owesRest, isWeary } = bxOf(leg.world);
  leg.report("end", owesRest ? "Rest is due" : restGauge(leg.world, leg.figures(REST).daysOfTravel, REST.id).text, {
    rule: REST.id,
  });
  if (isWeary) leg.warn("end", makeWeary(leg.world), { rule: REST.id });
}

function standing(world: World): Standing {
  const { baseMove, isFlying, hasGuide, owesRest, isWeary } = bxOf(world);
  const miles = milesADay(world, strideOver(PLAINS));
  const rest = restGauge(world, figuresOf(REST, world.campaign.houseRules).daysOfTravel, REST.id);
  const gauges: Gauge[] = [
    {
      id: "pace",
      text: `${isFlying ? "Flying: " : ""}${rounded(miles.value)} miles a day`,
      meaning: `In clear country, at the slowest member’s base move. ${goingHere(world, travel)}`,
      rule: MOVEMENT.id,
      working: makeWorking(miles),
      picks: [
        {
          key: "baseMove",
          label: "Base move, in feet",
          value: baseMove,
          options: [30, 60, 90, 120, 150, 180, 210, 240, 360, 480].map((value) => ({ value, label: `${value}` })),
        },
        { key: "isFlying", label: "Flying", value: isFlying },
        { key: "hasGuide", label: "They have a guide", value: hasGuide },
      ],
    },
    {
      ...rest,
      ...((owesRest || isWeary) && { text: isWeary ? makeWeary(world) : "Rest is due", isWarning: true }),
      picks: [
        { key: "owesRest", label: "Rest owed for a forced march", value: owesRest },
        { key: "isWeary", label: makeWeary(world), value: isWeary },
      ],
    },
  ];
  return hexStanding(world, gauges);
}

export const bx: System = {
  id: BX,
  name: "B/X",
  credit: "the Dungeons & Dragons Basic and Expert rules (1981)",
  pointMeans: "The hexes that the party enters today, the places in them, and any food that it finds.",
  ground: "hexes",
  debts: ["owesRest", "isWeary"],
  reference: async () => (await import("./reference")).REFERENCE,
  travel: day,
  *stay(leg, { makesChecks }) {
    leg.remember({ pursuer: "" });
    if (makesChecks) yield* encounters.get().checkForEncounter(leg);
  },
  encounter: (leg, id) => encounters.get().encounter(leg, id, { isOutOfTurn: true }),
  reaction: (leg, id) => reactOutOfTurn(leg, id, COMMON_REACTIONS),
  noticeAtDusk: confideBearings,
  closeDay: reportRest,
  standing,
  route: (world) => routeAhead(world, travel),
};
