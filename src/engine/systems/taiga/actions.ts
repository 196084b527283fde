import type { Leg } from "../../day/leg";
import { type Option, type Procedure, pause } from "../../day/prompt";
import { positionsOf } from "../../parts/lost/bearings";
import { askCourse, type Course } from "../../parts/march/course";
import { daysOf, SUPPLIES } from "../../party/supplies";
import { capitalised, counted } from "../../words/words";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { actionsToCross, findsHere, foundHere, reliefAt, taigaOf, way } from "./travel";

/** The actions that aren't a course across the map, and what a party at each is doing. */
export const WORK: Record<string, string> = {
  search: "Searching",
  trail: "Following an animal trail",
  fish: "Fishing",
  gather: "Gathering",
  footpath: "Following a footpath",
  guide: "Being led out",
};

export function daysOfFood(world: World): number {
  const { supplies, members } = partyOf(world);
  const food = supplies.find(({ id }) => id === "food");
  return (food && daysOf(food, members)?.value) ?? Infinity;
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
    hasGuide && { value: "guide", label: "Be led out", detail: "To the nearest settlement" },
  ].filter((option) => !!option);
}

/** How far the party has got with the hex that it is in. */
export function makeHeadway(world: World): string {
  const relief = reliefAt(world, positionsOf(world).at);
  const share = partyOf(world).journey.carried?.share;
  const whole = counted(actionsToCross(world, relief, null).value, "action");
  return `${capitalised(relief)}: ${share ? `${Math.floor(share * 100)}% crossed` : `${whole} to cross`}`;
}

export function* askAction(leg: Leg, id: string): Procedure<Course> {
  yield* pause(id);
  const isSecond = id !== "course";
  const extras = workOnOffer(leg);
  const before = leg.party.journey.course;
  const isHungry = daysOfFood(leg.world) <= leg.figures(SUPPLIES).warningDays;
  const food = isHungry ? extras.findLast(({ value }) => value === "fish" || value === "gather")?.value : undefined;
  const course = yield* askCourse(leg, way, {
    id,
    group: id,
    question: isSecond ? "And their second action?" : "What is their first action?",
    hint: `${makeHeadway(leg.world)}.${taigaOf(leg.world).owed > 0 ? " This action will be lost to the bog." : ""}`,
    extras,
    isMidMarch: isSecond,
    tells: isSecond,
    suggested: food ?? (isSecond && before === "" && !leg.party.astray?.isRealised ? "halt" : undefined),
  });
  if (course in WORK) {
    const following = leg.party.journey.course;
    if (!(following in WORK)) leg.remember({ resumes: following });
    if (course !== following) leg.remember({ seeks: "" });
    leg.changeParty(({ journey }) => {
      journey.course = course;
    });
  }
  return course;
}
