import { isExplored, neighboursOf, pointsOf, regionsOf } from "../../parts/points/regions";
import type { Link, Path, Point, Region } from "../../parts/points/schema";
import { figuresOf } from "../../rules/rule";
import { over, plus, times, type Working, workOut } from "../../rules/working";
import { type WhileUnchanged, whileUnchanged } from "../../workedOutOnce";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { CROSSING } from "./rules";
import { expeditionOf } from "./state";

export interface Exploring {
  kind: "explore";
  key: "explore";
  path: "none";
}

/** A way across the party's region, to a neighbour or to one of its own points. */
export interface Crossing {
  kind: "cross";
  key: string;
  /** Names the crossing itself. Courses to several far regions may begin with the same one. */
  crossing: string;
  path: Path;
  watches: Working;
  watchesDone: number;
  isTurningBack: boolean;
  to: { point: Point } | { region: Region; link: Link };
  /** When the neighbour is only the first stage of a longer route. */
  beyond?: { region: Region; watches: number };
}

export type Course = Exploring | Crossing;

function crossingTime(world: World, region: Region, path: Path): Working {
  const figures = figuresOf(CROSSING, world.campaign.houseRules);
  const time = workOut(
    "watches",
    plus(figures[region.size], `${region.size} region`),
    path === "none" && times(figures.trailblazingMultiplies, "trailblazing"),
    path === "road" && over(figures.roadDivides, "road"),
  );
  return { ...time, value: Math.max(1, Math.ceil(time.value)) };
}

const ways: WhileUnchanged<ReturnType<typeof neighboursOf>> = whileUnchanged();

function waysFrom(world: World, region: Region): ReturnType<typeof neighboursOf> {
  return ways([world.links, world.regions], region.id, () => neighboursOf(world, region));
}

export function watchesLeft(course: Crossing): number {
  return course.watches.value - course.watchesDone;
}

export function goalOf(course: Crossing): string {
  return (course.beyond?.region ?? ("point" in course.to ? course.to.point : course.to.region)).name;
}

const coursesKept: WhileUnchanged<Course[]> = whileUnchanged();

/** Every course open to the party. With `shunsPaths` it trailblazes even where a path exists. */
export function coursesFrom(world: World, here: Region, shunsPaths: boolean = false): Course[] {
  const { crossing, watchesDone, watchesInAll, watchesBack, cameFrom } = expeditionOf(world);
  const name = `${here.id}/${shunsPaths}/${crossing}/${watchesDone}/${watchesInAll}/${watchesBack}/${cameFrom}`;
  return coursesKept([world.links, world.regions, world.campaign.houseRules], name, () =>
    listCourses(world, here, shunsPaths),
  );
}

function listCourses(world: World, here: Region, shunsPaths: boolean): Course[] {
  const toNeighbours = waysFrom(world, here).map(({ region, link }) =>
    crossingTo(world, here, `region:${region.id}`, shunsPaths ? "none" : link.path, { region, link }),
  );
  const toPoints = pointsOf(here).map((point) =>
    crossingTo(world, here, `point:${point.id}`, point.hasTrail && !shunsPaths ? "trail" : "none", { point }),
  );
  return [
    { kind: "explore", key: "explore", path: "none" },
    ...toNeighbours,
    ...longerRoutes(world, here, toNeighbours),
    ...toPoints,
  ];
}

function crossingTo(world: World, here: Region, key: string, path: Path, to: Crossing["to"]): Crossing {
  const state = expeditionOf(world);
  const crossing = `${here.id}>${key}`;
  const isUnderWay = state.crossing === crossing;
  const whole = crossingTime(world, here, path);

  const comeSoFar = isUnderWay ? state.watchesBack : state.crossing.startsWith(`${here.id}>`) ? state.watchesDone : 0;
  const { retraces, keepsProgress } = figuresOf(CROSSING, world.campaign.houseRules);
  const isTurningBack = retraces && key === `region:${state.cameFrom}` && comeSoFar > 0 && comeSoFar < whole.value;
  const watches = isTurningBack ? workOut("watches", plus(comeSoFar, "back the way they came")) : whole;

  // If the path has changed underfoot, the same share of the way is behind them.
  const scale = state.watchesInAll > 0 ? watches.value / state.watchesInAll : 1;
  // A party that has turned back has been undoing its progress.
  const watchesIn = state.watchesBack > 0 ? state.watchesBack - comeSoFar : comeSoFar;
  const kept = keepsProgress && comeSoFar > 0 && key !== `region:${state.cameFrom}` ? Math.max(0, watchesIn) : 0;
  const watchesDone = Math.min(isUnderWay ? Math.floor(state.watchesDone * scale) : kept, watches.value - 1);
  return { kind: "cross", key, crossing, path, watches, watchesDone, isTurningBack, to };
}

/** The quickest way to each region that is best reached through another. */
function longerRoutes(world: World, here: Region, firstStages: Crossing[]): Crossing[] {
  const best = new Map<Region, { first: Crossing; watches: number; isDirect: boolean }>();
  for (const first of firstStages) {
    if ("region" in first.to) best.set(first.to.region, { first, watches: watchesLeft(first), isDirect: true });
  }
  for (const waiting = [...best.keys()]; waiting.length > 0; ) {
    const from = waiting.shift() as Region;
    const sofar = best.get(from);
    if (!sofar) continue;
    for (const { region, link } of waysFrom(world, from)) {
      const watches = sofar.watches + crossingTime(world, from, link.path).value;
      if (region === here || watches >= (best.get(region)?.watches ?? Infinity)) continue;
      best.set(region, { first: sofar.first, watches, isDirect: false });
      waiting.push(region);
    }
  }
  return regionsOf(world).flatMap((region) => {
    const route = best.get(region);
    if (!route || route.isDirect) return [];
    return [{ ...route.first, key: `far:${region.id}`, beyond: { region, watches: route.watches } }];
  });
}

/** The course that the party is already following, if it is still open. */
export function standingCourse(world: World, courses: Course[]): Course | undefined {
  const { aim } = expeditionOf(world);
  const byKey = (key: string): Course | undefined => courses.find((course) => course.key === key);
  return byKey(aim) ?? byKey(aim.replace(/^far:/, "region:"));
}

/** With no aim: explore what is here, or else make for the nearest region that still has something to find. */
export function likeliestCourse(world: World, here: Region, courses: Course[]): Course {
  const party = partyOf(world);
  const [explore] = courses as [Exploring];
  if (!isExplored(party, here)) return explore;
  const onward = courses.flatMap((course) => {
    if (course.kind !== "cross" || !("region" in course.to)) return [];
    const isWorthIt = !isExplored(party, course.beyond?.region ?? course.to.region);
    return isWorthIt ? [{ course, watches: course.beyond?.watches ?? watchesLeft(course) }] : [];
  });
  return onward.sort((a, b) => a.watches - b.watches)[0]?.course ?? explore;
}
