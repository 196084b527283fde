import { endTheDay } from "../../day/ending";
import type { Leg } from "../../day/leg";
import { chance, choose, type Option, type Procedure, toggle } from "../../day/prompt";
import { USUAL_STAY } from "../../day/stay";
import { type Find, findAt, rollPoint, visit } from "../../parts/points/points";
import { isExplored, isSacred, pointIn, regionOf } from "../../parts/points/regions";
import { POINT_COUNTS, POINT_ROLL } from "../../parts/points/rules";
import type { Path, Region } from "../../parts/points/schema";
import { tellCamp } from "../../parts/prose";
import { faceSpan } from "../../rules/bands";
import { unrolled } from "../../tables/table";
import { partyOf } from "../../world/world";
import { type Course, type Crossing, coursesFrom, standingCourse } from "./courses";
import { checkForEncounter } from "./encounters";
import { haltIn, tellArrival, tellAstray, tellSettingOut } from "./prose";
import { CROSSING, ENCOUNTER, LOST, MODES } from "./rules";
import { type Plan, planTheDay, setCourse, stayPut } from "./setCourse";

/** What is settled once a day, however many watches are travelled. */
interface Today {
  plan: Plan;
  /** Where the travel watch that sets the encounter check was spent. */
  setOut?: { path: Path; region: Region };
  hasCheckedLost: boolean;
  watchesAstray: number;
  hasExplored: boolean;
  hasRolledOnTheWay: boolean;
}

export function* expeditionDay(leg: Leg): Procedure {
  const start = regionOf(leg.world);
  const plan = yield* planTheDay(leg, start);
  const today: Today = { plan, hasCheckedLost: false, watchesAstray: 0, hasExplored: false, hasRolledOnTheWay: false };

  if (!start) yield* stayPut("The party is in no region. Put it in one from the Map.");
  else if (!plan.watches.includes("travel")) yield* stayPut("No watch is set to travel.");
  else yield* travelWatches(leg, today);

  if (today.setOut) {
    leg.skip("point", "Lost: no point reached", LOST.id);
    yield* checkForEncounter(leg, today.setOut.path, today.setOut.region);
  } else {
    yield* spendTheDayInCamp(leg, start);
  }
  if (today.setOut && plan.watches.at(-1) === "travel") leg.tell("Dawn finds you still on your feet.");
  else tellCamp(leg);
  yield* endTheDay(leg, { hasRested: !today.setOut, usesSupplies: true });
}

function* travelWatches(leg: Leg, today: Today): Procedure {
  const { plan } = today;
  for (let watch = 1; watch <= plan.watches.length; watch++) {
    const here = regionOf(leg.world);
    if (plan.watches[watch - 1] !== "travel" || !here) continue;
    leg.remember({ watch });

    const following = (): Course | undefined =>
      standingCourse(leg.world, coursesFrom(leg.world, here, plan.shunsPaths));
    const isFirst = !today.setOut;
    const needsCourse = isFirst || !following();
    const course = needsCourse && !(yield* setCourse(leg, here, plan, watch, isFirst)) ? undefined : following();
    if (!course) {
      plan.watches.fill("rest", watch - 1);
      return;
    }
    if (needsCourse) tellSettingOut(leg, here, course, isFirst);
    if (isFirst || leg.figures(ENCOUNTER).goesByLastWatch) today.setOut = { path: course.path, region: here };

    if (yield* isLostThisWatch(leg, today, course.path)) continue;
    if (course.kind === "explore") yield* explore(leg, today, here, watch);
    else yield* cross(leg, today, here, course, watch);
  }
}

function* isLostThisWatch(leg: Leg, today: Today, path: Path): Procedure<boolean> {
  if (today.watchesAstray-- > 0) return true;
  if (path !== "none") leg.skip("lost", `On a ${path}`, LOST.id);
  if (path !== "none" || today.hasCheckedLost) return false;
  today.hasCheckedLost = true;
  const { sides, lostUpTo, watchesLost } = leg.figures(LOST);
  const cost = watchesLost === 1 ? "one watch" : `${watchesLost} watches`;
  const isLost = yield* chance(sides, lostUpTo, [`Lost: costs ${cost}`, "They keep their way"], {
    id: "lost",
    step: "lost",
    label: "Lost",
    question: "Do they lose their way?",
    hint: `No trail: ${faceSpan(1, lostUpTo)} on the d${sides} costs ${cost}.`,
    rule: LOST.id,
    secret: true,
  });
  if (isLost) {
    leg.hasStrayed = true;
    today.watchesAstray = watchesLost - 1;
    leg.remember({ lastLostOn: leg.day });
    tellAstray(leg);
  }
  return isLost;
}

function* explore(leg: Leg, today: Today, here: Region, watch: number): Procedure {
  if (today.hasExplored && !leg.figures(MODES).exploresEachWatch) return;
  today.hasExplored = true;
  const wasExplored = isExplored(leg.party, here);
  yield* comeUponPoint(leg, today, here, watch, `point${watch}`);
  leg.remember({ cameFrom: "", ...(!wasExplored && isExplored(leg.party, here) && { aim: "" }) });
}

function* cross(leg: Leg, today: Today, here: Region, course: Crossing, watch: number): Procedure {
  const watchesInAll = course.watches.value;
  const watchesDone = course.watchesDone + 1;
  leg.remember({
    crossing: course.crossing,
    watchesDone,
    watchesInAll,
    watchesBack: course.isTurningBack ? watchesInAll : 0,
  });

  const { crossesEachWatch, pathsHavePoints } = leg.figures(MODES);
  if (
    (crossesEachWatch || !today.hasRolledOnTheWay) &&
    (course.path === "none" || pathsHavePoints || (yield* asksForPoint(leg, course.path)))
  ) {
    const id = `pointOnTheWay${today.hasRolledOnTheWay ? watch : ""}`;
    today.hasRolledOnTheWay = true;
    const { point } = yield* comeUponPoint(leg, today, here, watch, id);
    if ("point" in course.to && course.to.point.id === point.id) {
      leg.report("point", "They are there sooner than they thought", { rule: POINT_ROLL.id });
      finishCrossing(leg, here, course);
      return;
    }
  }
  if (watchesDone >= watchesInAll) yield* arrive(leg, today, here, course, watch);
}

function* asksForPoint(leg: Leg, path: Path): Procedure<boolean> {
  if (leg.lines.some((line) => line.prompt === "asksForPoint")) return false;
  leg.skip("point", `On a ${path}: none unless you ask`, MODES.id);
  return yield* toggle({ id: "asksForPoint", step: "point", label: "Roll a point anyway", rule: MODES.id });
}

function* comeUponPoint(leg: Leg, today: Today, here: Region, watch: number, id: string): Procedure<Find> {
  const find = yield* rollPoint(leg, here, id, `Watch ${watch}`);
  yield* visit(leg, here, find, id, haltIn(leg, watch));
  yield* decideAt(leg, today, here, find, watch, id);
  return find;
}

/** A deep point asks something of the players, so the day waits for them. */
function* decideAt(
  leg: Leg,
  { plan }: Today,
  here: Region,
  { point, isDeep, isNew }: Find,
  watch: number,
  id: string,
): Procedure {
  const nextTravel = plan.watches.indexOf("travel", watch);
  if (!isSacred(point) && !(isDeep && isNew)) return;
  const options: Option[] =
    nextTravel >= 0
      ? [
          { value: "on", label: "Press on" },
          { value: "linger", label: "Stay a watch" },
        ]
      : [
          { value: "on", label: "Camp here" },
          { value: "stay", label: "Stay a day" },
        ];
  if (isSacred(point)) options.push({ value: "below", label: "Go below" });
  const choice = yield* choose({
    id: `${id}.then`,
    step: "point",
    label: point.name,
    question: `${point.name}: what do they do?`,
    rule: POINT_COUNTS.id,
    options,
    suggested: "on",
    weight: "decision",
    tells: true,
    isDetail: true,
  });
  if (choice === "linger") plan.watches[nextTravel] = "other";
  if (choice === "below" || choice === "stay") {
    const place = choice === "below" ? "dungeon" : "camp";
    // Its dice were rolled when it was found, unless the referee marked it found by hand.
    const { secret, below } = pointIn(leg.world, here, point)?.asFound ?? point;
    const key = unrolled(choice === "below" ? `${point.name}. Below: ${below}` : secret && `${point.name}: ${secret}`);
    plan.watches.fill("rest", watch);
    leg.report("point", `Tomorrow is spent ${choice === "below" ? "below" : "at"} ${point.name}`);
    leg.changeParty((party) => {
      const planned = party.stay?.place === place && party.stay;
      party.stay = {
        place,
        daysLeft: 1,
        ...USUAL_STAY[place],
        ...planned,
        key,
      };
    });
  }
}

/** Closes the books on a crossing. A finished trailblaze leaves a trail. */
function finishCrossing(leg: Leg, here: Region, course: Crossing): void {
  const { to } = course;
  const cameFrom = "region" in to ? here.id : "";
  leg.remember({
    crossing: "",
    watchesDone: 0,
    watchesInAll: 0,
    watchesBack: 0,
    cameFrom,
    ...(!course.beyond && { aim: "" }),
  });
  if (course.path !== "none" || course.isTurningBack || !leg.figures(MODES).leavesTrail) return;
  leg.report("point", "They leave a trail behind them", { rule: MODES.id, isDetail: true });
  leg.change((world) => {
    const point = "point" in to && pointIn(world, here, to.point);
    if (point) point.hasTrail = true;
    if ("link" in to && to.link.path === "none") world.links[to.link.id] = { ...to.link, path: "trail" };
  });
}

function* arrive(leg: Leg, today: Today, here: Region, course: Crossing, watch: number): Procedure {
  const { to } = course;
  finishCrossing(leg, here, course);
  if ("point" in to) {
    const find = findAt(leg.party, here, to.point);
    leg.report("point", `Reached ${to.point.name}`, { rule: CROSSING.id });
    leg.happened(`Arrived: ${to.point.name}`);
    yield* visit(leg, here, find, `arrival${watch}`, "You reach the place that you were making for.");
    yield* decideAt(leg, today, here, find, watch, `arrival${watch}`);
    return;
  }
  const isNew = leg.party.knows.regions[to.region.id] === undefined;
  leg.report("point", `Reached ${to.region.name}`, { rule: CROSSING.id });
  if (isNew || !course.beyond) leg.happened(`Arrived: ${to.region.name}`);
  leg.change((world) => {
    const party = partyOf(world);
    party.position.region = party.believed.region = to.region.id;
    party.knows.regions[to.region.id] ??= leg.day;
  });
  tellArrival(leg, to.region, course, isNew);
}

function* spendTheDayInCamp(leg: Leg, here: Region | undefined): Procedure {
  leg.skip("lost", "Not travelling", LOST.id);
  leg.skip("point", "Not travelling", POINT_ROLL.id);
  leg.skip("encounter", "Not a travel day", ENCOUNTER.id);
  leg.tell("You go nowhere today.", here && leg.phrase(here.id, here.scenery));
  if (
    yield* toggle(
      { id: "checksAnyway", step: "encounter", label: "Check anyway", rule: ENCOUNTER.id },
      leg.figures(ENCOUNTER).checksAtRest,
    )
  ) {
    yield* checkForEncounter(leg, "none", here);
  }
}
