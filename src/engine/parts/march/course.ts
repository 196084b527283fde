import type { Leg } from "../../day/leg";
import { choose, type Option, type Procedure, toggle } from "../../day/prompt";
import { directionName, isMapEdge, makeHexNumber } from "../../hex/grid";
import { DIRECTIONS, hexId, isSameHex, neighbour } from "../../hex/hex";
import { hasTrodden, landOf, partysMapOf } from "../../hex/land";
import type { Direction, Hex } from "../../hex/schema";
import { strideFrom } from "../../hex/stride";
import { lookOf, terrainName } from "../../hex/terrain";
import { makeWorking, type Term, times, workOut } from "../../rules/working";
import { capitalised, counted, rounded } from "../../words/words";
import type { World } from "../../world/schema";
import { gridOf } from "../../world/world";
import { positionsOf, stepToRetrace } from "../lost/bearings";
import { planRoute } from "./routes";
import { ROUTES } from "./rules";
import type { Way } from "./travel";
import { paceOf } from "./travel";

/** A direction is its number. Anything else is one of a system's own activities. */
export type Course = `${Direction}` | "route" | "backtrack" | "reorient" | "rest" | "halt" | (string & {});

/** Two tries at their bearings are expected to do it, so a lost party retraces only a short way. */
const MOST_RETRACED: number = 2;

/** Half the compass, which is as much as a coast can bar. */
const MOST_BLOCKED: number = 3;

const EDGE: string = "Map’s edge";

export interface CourseAsked {
  id?: string;
  question?: string;
  hint?: string;
  /** Other things to do with the day. */
  extras?: Option[];
  /** Why the party should rest today. With `mustRest` it has no choice. */
  restBecause?: string;
  mustRest?: boolean;
  /** The party is already under way, so "rest" becomes "halt". */
  isMidMarch?: boolean;
  suggested?: Course;
  isDecision?: boolean;
  /** Harm that the suggested course would bring. */
  warning?: string;
  tells?: boolean;
  group?: string;
  /** Puts an option in the system's own terms. */
  reword?(option: Option): Option;
  /** Today's move as a share of the usual one. */
  days?: number;
}

export function headingOf(course: Course): Direction | undefined {
  return DIRECTIONS.find((direction) => `${direction}` === course);
}

/** A hex as the party would name it. */
export function placeName(world: World, hex: Hex): string {
  return partysMapOf(world).marker(hex)?.name || `hex ${makeHexNumber(gridOf(world), hex)}`;
}

/** A lost party's neighbours are the ones on its own map. */
function petal(leg: Leg, travel: Way, direction: Direction, days: number): Option {
  const { world, party } = leg;
  const grid = gridOf(world);
  const { at, believed } = positionsOf(world);
  const stride = strideFrom(isSameHex(at, believed) ? landOf(world) : partysMapOf(world), believed, direction);
  const name = directionName(grid, direction);
  const option: Option = { value: `${direction}`, label: capitalised(name), action: `Go ${name}` };
  if (!stride) {
    const isEdge = !party.astray && isMapEdge(grid, believed, neighbour(believed, direction));
    return { ...option, petal: { direction, name: isEdge ? EDGE : "Unmapped" } };
  }
  const { going: priceOf, medium } = paceOf(world, travel);
  const going = priceOf(stride);
  const crossing = { none: null, "open water": "wade", ford: "ford", bridge: "bridge" }[stride.crossing];
  const feature = medium === "air" ? null : (stride.by ?? crossing ?? (stride.followsRiver ? "river" : null));
  const shown = {
    direction,
    name: terrainName(stride.terrain),
    look: lookOf(stride.terrain),
    way: feature ?? undefined,
  };
  if ("barred" in going)
    return { ...option, barred: going.barred, detail: "barred", petal: { ...shown, way: undefined } };
  const { unit, terms } = going.working;
  if (days === 1 || unit !== "miles a day")
    return { ...option, working: makeWorking(going.working), detail: going.cost, petal: shown };
  const today = workOut("miles today", ...(terms as [Term]), times(days, "today’s effort"));
  return { ...option, working: makeWorking(today), detail: `${rounded(today.value)} mi today`, petal: shown };
}

function routeOption(leg: Leg, travel: Way): Option[] {
  const { destination } = leg.party.journey;
  if (!destination || isSameHex(destination, leg.party.believed.hex)) return [];
  const route = planRoute(leg.world, travel, destination);
  if (route && leg.trialLuck) return [{ value: "route", label: "" }];
  const label = `Make for ${placeName(leg.world, destination)}`;
  const option = { value: "route", label, leadsTo: hexId(destination) };
  if (!route) return [{ ...option, detail: "No way there", barred: "They know of no way there that they can travel." }];
  const length = `${counted(route.steps.length, "hex", "hexes")}, about ${counted(Math.ceil(route.days - 1e-9), "day")}`;
  return [{ ...option, detail: route.isKnown ? length : `${length}, partly unmapped` }];
}

function lostOptions(leg: Leg): Option[] {
  if (!leg.party.astray?.isRealised) return [];
  const reorient = { value: "reorient", label: "Take bearings", detail: "Uses the rest of the day" };
  return stepToRetrace(leg.world)
    ? [{ value: "backtrack", label: "Backtrack", detail: "Follow their own tracks" }, reorient]
    : [reorient];
}

/** Drops a course on which the party can get no further, and keeps the big button off it. */
export function giveUpCourse(leg: Leg): void {
  const { course, blocked = [] } = leg.party.journey;
  const added = headingOf(course) === undefined ? blocked : [...blocked, course].slice(-MOST_BLOCKED);
  leg.setJourney({ course: "", blocked: added });
}

/**
 * With no course to keep: the least turn from their last heading, toward ground not yet trodden, and by road if there
 * is one. A way that has stopped them comes last.
 */
function likeliestHeading(leg: Leg, open: Option[]): Course | undefined {
  const { believed } = positionsOf(leg.world);
  const { heading = "", blocked } = leg.party.journey;
  const last = headingOf(heading);
  const appeal = ({ value, petal, detail }: Option): number => {
    if (!petal) return -Infinity;
    const sixths = Math.abs(petal.direction - (last ?? 0));
    return (
      (last === undefined ? 4 * Number(detail !== undefined) : -4 * Math.min(sixths, 6 - sixths)) +
      2 * Number(!hasTrodden(leg.world, neighbour(believed, petal.direction))) +
      Number(petal.way === "road" || petal.way === "track") -
      20 * Number(petal.name === EDGE || blocked?.includes(value) === true)
    );
  };
  return open.filter((option) => option.petal).sort((a, b) => appeal(b) - appeal(a))[0]?.value;
}

export function* askCourse(leg: Leg, travel: Way, asked: CourseAsked = {}): Procedure<Course> {
  const { id = "course", isMidMarch = false, restBecause, mustRest } = asked;
  const stop: Option = isMidMarch
    ? { value: "halt", label: "Halt", action: "Make camp here" }
    : { value: "rest", label: "Rest", action: "Rest today" };
  const { destination, course: following, heading, blocked } = leg.party.journey;
  // A trial that is making for somewhere never takes a bare heading, so it prices none.
  const headings = leg.trialLuck && destination && headingOf(following) === undefined ? [] : DIRECTIONS;
  const moves = [
    ...headings.map((direction) => petal(leg, travel, direction, asked.days || 1)),
    ...routeOption(leg, travel),
    ...lostOptions(leg),
    ...(asked.extras ?? []),
  ];
  const options = [
    ...moves.map((move) => (mustRest ? { ...move, barred: restBecause, detail: "must rest" } : move)),
    stop,
  ];
  const open = options.filter((option) => !option.barred);
  const firstOpen = (...courses: (Course | false | undefined)[]): Course | undefined =>
    courses.find((course): course is Course =>
      open.some(({ value, petal }) => value === course && petal?.name !== EDGE),
    );

  const standing = firstOpen(asked.suggested, restBecause !== undefined && "rest", following);
  const isNearKnownGround = (leg.party.astray?.steps.length ?? 0) <= MOST_RETRACED;
  const implied =
    standing ??
    firstOpen(isNearKnownGround && "backtrack", "reorient", !blocked?.includes(heading ?? "") && heading, "route");
  const suggested = implied ?? likeliestHeading(leg, open) ?? stop.value;
  const isHemmedIn = !open.some((option) => option.petal);
  const followed = options.find(({ value }) => value === following);
  const whyNot = isHemmedIn
    ? options[0]?.barred
    : followed?.petal?.name === EDGE
      ? `The map ends to the ${followed.label.toLowerCase()}.`
      : followed?.barred;
  const course = yield* choose({
    id,
    step: "course",
    label: "Course",
    question: asked.question ?? "Which way today?",
    hint: asked.hint ?? restBecause ?? whyNot,
    rule: travel.movementRule,
    layout: "rose",
    gauge: mustRest ? undefined : "pace",
    warning: asked.warning,
    tells: asked.tells,
    group: asked.group,
    isGuess: !implied,
    options: asked.reword && !leg.trialLuck ? options.map(asked.reword) : options,
    suggested,
    weight: standing && !asked.isDecision ? "routine" : "decision",
    isDetail: isMidMarch && !asked.isDecision,
  });
  if (moves.some(({ value }) => value === course) && !asked.extras?.some(({ value }) => value === course)) {
    if (headingOf(course) === undefined)
      leg.setJourney(course === "route" && heading ? { course, heading: "" } : { course });
    else
      leg.setJourney({
        course,
        heading: course,
        ...(blocked?.includes(course) && { blocked: blocked.filter((each) => each !== course) }),
      });
  }
  return course;
}

/** The morning's course, with the setting that every hex system shares. */
export function* setOut(leg: Leg, travel: Way, asked: CourseAsked): Procedure<Course> {
  const steers = yield* toggle(
    { id: "steers", step: "course", label: "Steer each hex", rule: ROUTES.id },
    leg.party.journey.steers,
  );
  leg.setJourney({ steers });
  return yield* askCourse(leg, travel, asked);
}
