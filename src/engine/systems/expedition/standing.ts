import { hasFound, regionOf } from "../../parts/points/regions";
import { POINT_COUNTS } from "../../parts/points/rules";
import { figuresOf } from "../../rules/rule";
import { makeWorking } from "../../rules/working";
import { counted } from "../../words/words";
import type { World } from "../../world/schema";
import { partyOf, todayOf } from "../../world/world";
import type { Gauge, Standing } from "../system";
import { type Crossing, coursesFrom, goalOf, standingCourse } from "./courses";
import { COUNTDOWN, CROSSING, LOST, WATCHES } from "./rules";
import { makeCourse } from "./setCourse";
import { expeditionOf } from "./state";

export function makeDaysLeft(daysLeft: number): string {
  return daysLeft < 0 ? `${counted(-daysLeft, "day")} overdue` : `${counted(daysLeft, "day")} left`;
}

export function crossingUnderWay(world: World): Crossing | undefined {
  const here = regionOf(world);
  if (!here) return undefined;
  const { crossing, watchesInAll } = expeditionOf(world);
  // The crossing is shown as it was last walked, which may have been beside a path and not on it.
  const walked = [false, true].flatMap((shunsPaths) =>
    coursesFrom(world, here, shunsPaths).filter((course) => course.kind === "cross" && course.crossing === crossing),
  ) as Crossing[];
  return walked.find((course) => course.watches.value === watchesInAll) ?? walked[0];
}

export function expeditionStanding(world: World): Standing {
  const state = expeditionOf(world);
  const here = regionOf(world);
  const course = here && standingCourse(world, coursesFrom(world, here));
  const crossing = crossingUnderWay(world);
  const { houseRules } = world.campaign;
  const { watchesLost } = figuresOf(LOST, houseRules);
  const gauges: Gauge[] = [
    {
      id: "watch",
      text: `Watch ${state.watch} of ${figuresOf(WATCHES, houseRules).aDay}`,
      meaning: "The part of today that is being played.",
      rule: WATCHES.id,
      secret: true,
    },
    {
      id: "daysLeft",
      text: state.hasDeadline ? makeDaysLeft(state.daysLeft) : "No time limit",
      meaning: "Days until the expedition must be over, counting today.",
      rule: COUNTDOWN.id,
      switches: { key: "hasDeadline", label: "Count the days down", isOn: state.hasDeadline },
      isWarning: state.hasDeadline && state.daysLeft <= figuresOf(COUNTDOWN, houseRules).warningDays,
      corrects: { key: "daysLeft", label: "Days left", value: state.daysLeft, least: -9999, most: 9999 },
    },
  ];
  if (crossing && course?.kind !== "explore") gauges.push(progressGauge(crossing));
  else if (here) {
    gauges.push({
      id: "deepPoints",
      text: `Deep points ${here.deep.filter((point) => hasFound(partyOf(world), point)).length}/${here.deep.length}`,
      meaning: `Deep points met in ${here.name}. Meeting them all explores it fully.`,
      rule: POINT_COUNTS.id,
      secret: true,
    });
  }
  return {
    place: here?.name ?? "No region",
    aim: here && course ? makeCourse(course, here) : "Not yet chosen",
    bearings:
      state.lastLostOn === todayOf(world)
        ? `Lost for ${watchesLost === 1 ? "a watch" : `${watchesLost} watches`} today`
        : "Not lost",
    gauges,
    ...(crossing &&
      "region" in crossing.to && {
        underWay: { toward: crossing.to.region.id, share: crossing.watchesDone / crossing.watches.value },
      }),
  };
}

function progressGauge(crossing: Crossing): Gauge {
  const { watchesDone, watches } = crossing;
  return {
    id: "progress",
    text: `Crossed ${watchesDone}/${watches.value}`,
    meaning: `Watches travelled on the way to ${goalOf(crossing)}.`,
    rule: CROSSING.id,
    secret: true,
    working: makeWorking(watches),
    corrects: { key: "watchesDone", label: "Watches travelled", value: watchesDone, least: 0, most: watches.value - 1 },
  };
}
