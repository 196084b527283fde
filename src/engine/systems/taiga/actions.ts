import type { Leg } from "../../day/leg";
import { type Option, type Procedure, pause } from "../../day/prompt";
import { rangeOf } from "../../dice/notation";
import { formulaOf } from "../../dice/throw";
import { directionTo, isSameHex, neighbour } from "../../hex/hex";
import { partysMapOf } from "../../hex/land";
import { strideFrom } from "../../hex/stride";
import { parseGround } from "../../hex/terrain";
import { positionsOf } from "../../parts/lost/bearings";
import { askCourse, type Course } from "../../parts/march/course";
import { planRoute } from "../../parts/march/routes";
import { daysLeftOf } from "../../party/daysLeft";
import { headCount, SUPPLIES } from "../../party/supplies";
import { makeWorking } from "../../rules/working";
import { counted } from "../../words/words";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { later } from "./later";
import { POND } from "./rules";
import {
  actionsDone,
  actionsToCross,
  findNames,
  findsHere,
  foundHere,
  howManyAre,
  pathToward,
  reliefAt,
  reliefOf,
  taigaOf,
  way,
} from "./travel";

/** The actions that aren't a course across the map, and what a party at each is doing. */
export const WORK: Record<string, string> = {
  search: "Searching",
  trail: "Following an animal trail",
  fish: "Fishing",
  gather: "Gathering",
  footpath: "Following a footpath",
  guide: "Being led out",
};

/** An action must feed them for a day. With less, laying in food would keep them at the pond for weeks. */
function doesFishingPay(leg: Leg): boolean {
  const [least, most] = rangeOf(formulaOf(leg.figures(POND).landed));
  return ((least + most) / 2) * (howManyAre(leg.world, "isFisher") || 0.5) >= headCount(leg.party.members, "person");
}

function workOnOffer({ world, party, day }: Leg): Option[] {
  const { found } = findsHere(world);
  const useOf = (what: string, value: string, label: string): Option | undefined => {
    const find = found.find((each) => each.what === what && (each.left || each.lastUsed === day));
    return find && { value, label, detail: find.left ? `${counted(find.left, "day")} left in it` : "Its last day" };
  };
  const hasGuide =
    party.journey.course === "guide" ||
    found.some(({ kind }) => kind === "labourers") ||
    party.members.some(({ id, traits }) => id.startsWith("friend") && traits?.isPathfinder);
  return [
    { value: "search", label: "Search", detail: "For water, game, bearings…" },
    found.some(({ what, kind }) => what === "animal trail" && !kind) && {
      value: "trail",
      label: "Follow the trail",
      detail: "To forage, water or shelter",
    },
    useOf("fishing pond", "fish", "Fish"),
    useOf("forage", "gather", "Gather"),
    foundHere(world, "footpath") && { value: "footpath", label: "Follow the footpath", detail: "It may peter out" },
    hasGuide && { value: "guide", label: "Be led out", detail: "Out of the wilderness" },
  ].filter((option) => !!option);
}

/** How far the party has got with the hex that it is in. */
export function makeHeadway(world: World): string {
  const { at, believed } = positionsOf(world);
  const relief = reliefAt(world, at);
  const { carried, course } = partyOf(world).journey;
  const direction = carried ? directionTo(believed, carried.toward) : undefined;
  const whole = actionsToCross(
    world,
    relief,
    direction === undefined ? null : pathToward(world, direction, course),
  ).value;
  return `Crossed ${actionsDone(carried?.share ?? 0, whole)}/${whole}`;
}

export function makeFound(world: World): string {
  const names = findNames(world);
  return names.length > 0 ? `Found here: ${names.join(", ")}.` : "";
}

function makeHint(world: World): string | undefined {
  return (
    `${taigaOf(world).owed > 0 ? "This action will be lost to the bog. " : ""}${makeFound(world)}`.trim() || undefined
  );
}

export function isShortOf(leg: Leg, supplyId: "food" | "water"): boolean {
  return daysLeftOf(leg.party, supplyId) <= leg.figures(SUPPLIES).warningDays;
}

/** Play charges for the hex that is being left, so the rose and the route must too. */
function repriced(world: World, option: Option): Option {
  const { at, believed } = positionsOf(world);
  const { destination, carried } = partyOf(world).journey;
  if (option.barred || !option.detail) return option;
  if (option.petal) {
    const path = option.petal.way === "road" || option.petal.way === "track" ? option.petal.way : null;
    const working = actionsToCross(world, reliefAt(world, at), path);
    return { ...option, detail: counted(working.value, "action"), working: makeWorking(working) };
  }
  const route = option.value === "route" && destination && planRoute(world, way, destination);
  if (!route) return option;
  const map = partysMapOf(world);
  const actions = route.steps.reduce((sum, { from, direction }) => {
    const relief = reliefOf(parseGround(map.ground(from)));
    const done = isSameHex(from, believed) && isSameHex(carried?.toward, neighbour(from, direction)) && carried?.share;
    return sum + actionsToCross(world, relief, strideFrom(map, from, direction)?.by ?? null).value * (1 - (done || 0));
  }, 0);
  const days = counted(Math.max(1, Math.ceil(actions / 2 - 1e-9)), "day");
  return { ...option, detail: option.detail.replace(/\d+ days?/, days) };
}

/** Turns the party to other work, remembering the course that it leaves. */
export function setWork(leg: Leg, course: Course): void {
  const following = leg.party.journey.course;
  if (!(following in WORK)) leg.remember({ resumes: following });
  if (course !== following) leg.remember({ seeks: "" });
  leg.setJourney({ course });
}

/** Asks for a course only if the big button has something other than this one to suggest. */
function* unlessItIs(course: Course, asking: Procedure<Course>): Procedure<Course> {
  let turn = asking.next();
  while (!turn.done) {
    const prompt = turn.value;
    const isSettled = prompt.kind === "choice" && prompt.weight === "routine" && prompt.suggested === course;
    turn = asking.next(isSettled ? { value: course } : yield prompt);
  }
  return turn.value;
}

/** With `goesOnWith`, the action is taken unasked if that is what the big button would do. */
export function* askAction(leg: Leg, id: string, goesOnWith?: Course): Procedure<Course> {
  yield* pause(id);
  const isSecond = id !== "course";
  const extras = workOnOffer(leg);
  const before = leg.party.journey.course;
  const food = isShortOf(leg, "food")
    ? extras.findLast(({ value }) => value === "gather" || (value === "fish" && doesFishingPay(leg)))?.value
    : undefined;
  const water = !isSecond && isShortOf(leg, "water") && later.get().waterToSeek(leg) ? "search" : undefined;
  const asking = askCourse(leg, way, {
    id,
    group: id,
    question: isSecond ? "Their second action?" : "Their first action?",
    hint: leg.trialLuck ? "" : makeHint(leg.world),
    extras,
    reword: (option) => repriced(leg.world, option),
    isMidMarch: isSecond,
    tells: isSecond,
    suggested: water ?? food ?? (isSecond && before === "" && !leg.party.astray?.isRealised ? "halt" : undefined),
  });
  const course = yield* goesOnWith ? unlessItIs(goesOnWith, asking) : asking;
  if (course in WORK) setWork(leg, course);
  return course;
}
