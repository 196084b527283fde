import type { Leg } from "../../day/leg";
import { choose, type Option, type Procedure, toggle } from "../../day/prompt";
import { hasFound, isExplored, PATH_NAMES } from "../../parts/points/regions";
import type { Region } from "../../parts/points/schema";
import { makeWorking } from "../../rules/working";
import { counted } from "../../words/words";
import { type Course, coursesFrom, goalOf, likeliestCourse, standingCourse, watchesLeft } from "./courses";
import { MODES, WATCHES } from "./rules";
import { expeditionOf } from "./state";

type WatchUse = "travel" | "rest" | "other";

export interface Plan {
  watches: WatchUse[];
  shunsPaths: boolean;
}

export function* planTheDay(leg: Leg, here: Region | undefined): Procedure<Plan> {
  const { aDay, forTravel } = leg.figures(WATCHES);
  const watches: WatchUse[] = [];
  for (let watch = 1; watch <= aDay; watch++) {
    watches.push(
      yield* choose<WatchUse>({
        id: `watch${watch}`,
        step: "course",
        label: `Watch ${watch}`,
        question: `What is watch ${watch} for?`,
        rule: WATCHES.id,
        options: [
          { value: "travel", label: "Travel" },
          { value: "rest", label: "Rest" },
          { value: "other", label: "Other task" },
        ],
        suggested: watch <= forTravel ? "travel" : "rest",
        weight: "setting",
      }),
    );
  }
  const hasPaths = here !== undefined && coursesFrom(leg.world, here).some((course) => course.path !== "none");
  const shunsPaths =
    hasPaths && (yield* toggle({ id: "shunPaths", step: "course", label: "Keep off paths", rule: MODES.id }));
  return { watches, shunsPaths };
}

/** Gives the key of the chosen course, or null if the party makes camp instead. */
export function* setCourse(
  leg: Leg,
  here: Region,
  plan: Plan,
  watch: number,
  isFirst: boolean,
): Procedure<string | null> {
  const courses = coursesFrom(leg.world, here, plan.shunsPaths);
  const standing = standingCourse(leg.world, courses);
  const suggested = standing ?? likeliestCourse(leg.world, here, courses);
  const options = courses.map((course) => optionFor(leg, here, course, courses));
  const chosen = yield* choose({
    id: isFirst ? "course" : `course${watch}`,
    step: "course",
    label: "Course",
    question: isFirst ? "Where to today?" : `Where to in watch ${watch}?`,
    rule: MODES.id,
    options: isFirst ? options : [...options, { value: "camp", label: "Make camp", detail: "Go no farther today" }],
    suggested: suggested.key,
    weight: standing ? "routine" : "decision",
    tells: !isFirst,
  });
  if (chosen === "camp") return null;
  leg.remember({ aim: chosen });
  return chosen;
}

export function makeCourse(course: Course, here: Region): string {
  if (course.kind === "explore") return `Explore ${here.name}`;
  if (course.isTurningBack && !course.beyond) return `Back to ${goalOf(course)}`;
  return `${course.path === "none" ? "Trailblaze" : PATH_NAMES[course.path]} to ${goalOf(course)}`;
}

function optionFor(leg: Leg, here: Region, course: Course, courses: Course[]): Option {
  const option: Option = { value: course.key, label: makeCourse(course, here) };
  if (course.kind === "explore") {
    const detail = isExplored(leg.party, here)
      ? "Fully explored already"
      : `No trail; a point each ${leg.figures(MODES).exploresEachWatch ? "watch" : "day"}`;
    return { ...option, detail, action: "Explore", leadsTo: here.id };
  }
  const watches = (count: number): string => counted(count, "watch", "watches");
  const working = makeWorking(course.watches);
  const { watchesDone } = expeditionOf(leg.world);
  const givesUp =
    watchesDone > 0 && course.watchesDone === 0 && !course.isTurningBack
      ? `; gives up the ${watches(watchesDone)} done`
      : "";
  const left = course.watchesDone > 0 ? `${watchesLeft(course)} to go. ${working}` : working + givesUp;
  const crossing = {
    ...option,
    working,
    detail: left,
    action: `${course.watchesDone > 0 ? "On to" : "To"} ${goalOf(course)}`,
  };
  if ("point" in course.to) {
    const isKnown = hasFound(leg.party, course.to.point);
    const foldedUnder = isKnown ? "To a point they have found" : "To a point not yet found";
    return { ...crossing, detail: watches(watchesLeft(course)) + givesUp, foldedUnder, secret: !isKnown };
  }
  if (!course.beyond) return { ...crossing, leadsTo: course.to.region.id };
  const goal = course.beyond.region.id;
  const isQuickerWayRound = courses.some(({ key }) => key === `region:${goal}`);
  return {
    ...crossing,
    label: `Make for ${goalOf(course)}`,
    detail: `${watches(course.beyond.watches)}, by way of ${course.to.region.name}${givesUp}`,
    foldedUnder: isQuickerWayRound ? undefined : "To a farther region",
    leadsTo: goal,
  };
}

/** Asked even with nothing to choose, so that the watches can still be changed back. */
export function* stayPut(why: string): Procedure {
  yield* choose({
    id: "course",
    step: "course",
    label: "Course",
    question: "No travel today",
    hint: why,
    rule: WATCHES.id,
    options: [{ value: "stay", label: "Stay put" }],
    suggested: "stay",
    weight: "routine",
  });
}
