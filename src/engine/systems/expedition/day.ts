import { endTheDay } from "../../day/ending";
import type { Leg } from "../../day/leg";
import { chance, choose, type Option, type Procedure, toggle } from "../../day/prompt";
import { USUAL_STAY } from "../../day/stay";
import { type Find, findAt, makeFind, rollPoint, visit } from "../../parts/points/points";
import { isExplored, isSacred, pointsOf, regionOf } from "../../parts/points/regions";
import { POINT_COUNTS, POINT_ROLL } from "../../parts/points/rules";
import type { Path, Region } from "../../parts/points/schema";
import { span } from "../../words/words";
import { type Course, type Crossing, coursesFrom, standingCourse } from "./courses";
import { checkForEncounter } from "./encounters";
import { haltIn, tellArrival, tellAstray, tellNightfall, tellSettingOut } from "./prose";
import { CROSSING, ENCOUNTER, LOST, MODES } from "./rules";
import { type Plan, planTheDay, setCourse, stayPut } from "./setCourse";

/** What is settled once a day, however many watches are travelled. */
interface Today {
  plan: Plan;
  /** Where the first travel watch was spent, which sets the encounter check. */
  setOut?: { path: Path; region: Region };
  hasCheckedLost: boolean;
  hasRolledOnTheWay: boolean;
}

export function* expeditionDay(leg: Leg): Procedure {
  const start = regionOf(leg.world);
  const plan = yield* planTheDay(leg, start);
  const today: Today = { plan, hasCheckedLost: false, hasRolledOnTheWay: false };

  if (!start) yield* stayPut("The party is in no region. Put it in one from the Map.");
  else if (!plan.watches.includes("travel")) yield* stayPut("No watch is set to travel.");
  else yield* travelWatches(leg, today);

  if (today.setOut) {
    leg.skip("point", "Lost: no point reached", LOST.id);
    yield* checkForEncounter(leg, today.setOut.path, today.setOut.region);
  } else {
    yield* spendTheDayInCamp(leg, start);
  }
  leg.remember({ watch: plan.watches.length });
  tellNightfall(leg, today.setOut !== undefined && plan.watches.at(-1) === "travel");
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
    today.setOut ??= { path: course.path, region: here };

    if (yield* isLostThisWatch(leg, today, course.path)) continue;
    if (course.kind === "explore") yield* explore(leg, today, here, watch);
    else yield* cross(leg, today, here, course, watch);
  }
}

function* isLostThisWatch(leg: Leg, today: Today, path: Path): Procedure<boolean> {
  if (path !== "none") leg.skip("lost", `On a ${path}`, LOST.id);
  if (path !== "none" || today.hasCheckedLost) return false;
  today.hasCheckedLost = true;
  const { lostUpTo } = leg.figures(LOST);
  const isLost = yield* chance(6, lostUpTo, ["Lost: costs one watch", "They keep their way"], {
    id: "lost",
    step: "lost",
    label: "Lost",
    question: "Do they lose their way?",
    hint: `No trail: ${span(1, lostUpTo)} on the d6 costs a watch.`,
    rule: LOST.id,
    secret: true,
  });
  if (isLost) {
    leg.remember({ lastLostOn: leg.day });
    tellAstray(leg);
  }
  return isLost;
}

function* explore(leg: Leg, today: Today, here: Region, watch: number): Procedure {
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

  if (!today.hasRolledOnTheWay && (course.path === "none" || (yield* asksForPoint(leg, course.path)))) {
    today.hasRolledOnTheWay = true;
    yield* comeUponPoint(leg, today, here, watch, "pointOnTheWay");
  }
  if (watchesDone >= watchesInAll) yield* arrive(leg, today, here, course, watch);
}

function* asksForPoint(leg: Leg, path: Path): Procedure<boolean> {
  if (leg.lines.some((line) => line.prompt === "asksForPoint")) return false;
  leg.skip("point", `On a ${path}: none unless you ask`, POINT_ROLL.id);
  return yield* toggle({ id: "asksForPoint", step: "point", label: "Roll a point anyway", rule: POINT_ROLL.id });
}

function* comeUponPoint(leg: Leg, today: Today, here: Region, watch: number, id: string): Procedure {
  const find = yield* rollPoint(leg, here, id, `Watch ${watch}`);
  yield* visit(leg, here, find, id, haltIn(leg, watch));
  yield* decideAt(leg, today, find, watch, id);
}

/** A deep point asks something of the players, so the day waits for them. */
function* decideAt(leg: Leg, { plan }: Today, { point, isDeep, isNew }: Find, watch: number, id: string): Procedure {
  const nextTravel = plan.watches.indexOf("travel", watch);
  if (!isSacred(point) && !(isDeep && isNew && nextTravel >= 0)) return;
  const options: Option[] = [{ value: "on", label: nextTravel >= 0 ? "Press on" : "Camp at the site" }];
  if (nextTravel >= 0) options.push({ value: "linger", label: "Spend the next watch here" });
  if (isSacred(point))
    options.push({ value: "below", label: "Go below", detail: "Camp here, and spend tomorrow underground" });
  const choice = yield* choose({
    id: `${id}.then`,
    step: "point",
    label: point.name,
    question: "What do they do?",
    rule: POINT_COUNTS.id,
    options,
    suggested: "on",
    weight: "decision",
    tells: true,
    isDetail: true,
  });
  if (choice === "linger") plan.watches[nextTravel] = "other";
  if (choice === "below") {
    plan.watches.fill("rest", watch);
    leg.changeParty((party) => {
      party.stay = { place: "dungeon", daysLeft: 1, ...USUAL_STAY.dungeon };
    });
  }
}

function* arrive(leg: Leg, today: Today, here: Region, course: Crossing, watch: number): Procedure {
  const { to } = course;
  const hasBlazed = course.path === "none" && !course.isTurningBack;
  leg.remember({ crossing: "", watchesDone: 0, watchesInAll: 0, watchesBack: 0, ...(!course.beyond && { aim: "" }) });
  if ("point" in to) {
    const find = findAt(leg.party, here, to.point);
    leg.remember({ cameFrom: "" });
    leg.report("point", `Reached ${makeFind({ ...find, isNew: true })}`, { rule: CROSSING.id });
    leg.happened(`Arrived: ${to.point.name}`);
    leg.change((world) => {
      const point = pointsOf(world.regions[here.id] ?? here).find(({ id }) => id === to.point.id);
      if (point && hasBlazed) point.hasTrail = true;
    });
    yield* visit(leg, here, find, `arrival${watch}`, "You reach the place that you were making for.");
    yield* decideAt(leg, today, find, watch, `arrival${watch}`);
  } else {
    const isNew = leg.party.knows.regions[to.region.id] === undefined;
    leg.remember({ cameFrom: here.id });
    leg.report("point", `Reached ${to.region.name}`, { rule: CROSSING.id });
    if (isNew || !course.beyond) leg.happened(`Arrived: ${to.region.name}`);
    leg.changeParty((party) => {
      party.position.region = party.believed.region = to.region.id;
      party.knows.regions[to.region.id] ??= leg.day;
    });
    leg.change(({ links }) => {
      if (hasBlazed && to.link.path === "none") links[to.link.id] = { ...to.link, path: "trail" };
    });
    tellArrival(leg, to.region, course, isNew);
  }
  if (hasBlazed) leg.report("point", "They leave a trail behind them", { rule: MODES.id, isDetail: true });
}

function* spendTheDayInCamp(leg: Leg, here: Region | undefined): Procedure {
  leg.skip("lost", "Not travelling", LOST.id);
  leg.skip("point", "Not travelling", POINT_ROLL.id);
  leg.skip("encounter", "Not a travel day", ENCOUNTER.id);
  leg.tell("You go nowhere today.", here && leg.phrase(here.id, here.scenery));
  if (yield* toggle({ id: "checksAnyway", step: "encounter", label: "Check anyway", rule: ENCOUNTER.id })) {
    yield* checkForEncounter(leg, "none", here);
  }
}
