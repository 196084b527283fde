import type { Leg } from "../../day/leg";
import { choose, type Option, type Procedure } from "../../day/prompt";
import { hexId } from "../../hex/hex";
import { isMountainous, isWooded } from "../../hex/terrain";
import { terrainHere } from "../../parts/bushcraft/country";
import { MISHAPS } from "../../parts/bushcraft/rules";
import { askShift, hoursOf, isWork, type Shift, taskOptions, work } from "../../parts/bushcraft/work";
import { findBearings, positionsOf } from "../../parts/lost/bearings";
import { realise, takeBearings } from "../../parts/lost/lost";
import { placeName } from "../../parts/march/course";
import { type Doing, reportCold } from "../../parts/weather/exposure";
import { HOUR, isNight, makeSpan, makeTime, sunOn } from "../../parts/weather/sky";
import { braves, harmOf, lookAhead } from "../../parts/weather/warnings";
import { passTime } from "./clock";
import { rollStalker } from "./encounters";
import { tellHorizon } from "./horizon";
import { nextSunrise } from "./hours";
import { CLIMBING, LOST, SIGHT } from "./rules";
import { ascentLeft, heightOf } from "./sight";
import { masteryOf } from "./travel";

/** The minutes that each activity takes, and how they are spent. */
function spellOf(leg: Leg, choice: string, shift: Shift): [number, Doing] {
  if (isWork(choice)) return [hoursOf(leg, choice, shift.hours) * HOUR, "working"];
  const { world, party } = leg;
  const untilDark = Math.max(0, sunOn(world, leg.day)[1] - party.minutes);
  const spells: Record<string, [number, Doing]> = {
    wait: [(shift.hours ?? 1) * HOUR, "camping"],
    tree: [leg.figures(SIGHT).treeHours * HOUR, "working"],
    ascend: [Math.min(ascentLeft(world), untilDark || Infinity), "travelling"],
    compass: [leg.figures(LOST).compassHours * HOUR, "camping"],
    star: [untilDark, "camping"],
  };
  return spells[choice] ?? [0, "camping"];
}

/** What a spell would cost in daylight and in hit points. */
function costOf(leg: Leg, [minutes, doing]: [number, Doing]): { cost: string; cold: string; fallen: string } {
  if (leg.trialLuck) return { cost: "", cold: "", fallen: "" };
  const { world, party } = leg;
  const outlook = lookAhead(world, party.minutes, nextSunrise(leg), doing, minutes);
  const harm = harmOf(world, outlook);
  const sunset = sunOn(world, leg.day)[1];
  const overrun = party.minutes < sunset && outlook.until > sunset && `${makeSpan(outlook.until - sunset)} past sunset`;
  return { ...harm, cost: [overrun, harm.cold && `cold: ${harm.cold}`].filter(Boolean).join(", ") };
}

function otherOptions(leg: Leg, shift: Shift): Option[] {
  const { world, party } = leg;
  const isDark = isNight(world, party.minutes);
  const option = (value: string, label: string, purpose: string): Option => {
    const spell = spellOf(leg, value, shift);
    const length = value === "ascend" ? ascentLeft(world) : spell[0];
    return {
      value,
      label,
      detail: [length > 0 ? makeSpan(length) : "At once", purpose, costOf(leg, spell).cost].filter(Boolean).join(", "),
    };
  };
  const options: (Option | false)[] = [
    option("wait", "Wait", "as in camp"),
    isWooded(terrainHere(world)) && option("tree", "Climb a tree", "to see out"),
    ascentLeft(world) > 0 && option("ascend", "Climb to the top", "to see far"),
    !isDark && option("compass", "Solar compass", "to find north"),
    option("star", "North star", isDark ? "" : "to wait for nightfall"),
    { value: "nothing", label: "Never mind" },
  ];
  return options.filter((each) => each !== false);
}

/** Asks what the party does in its hex, and does it. True if that was effort, and so not rest. */
export function* doSomethingHere(leg: Leg, id: string): Procedure<boolean> {
  const shift = yield* askShift(leg, id);
  const tasks = taskOptions(leg, shift, (hours) => costOf(leg, [hours * HOUR, "working"]).cost);
  const options = [...tasks, ...otherOptions(leg, shift)];
  const choice = yield* choose({
    id,
    group: id,
    step: "course",
    label: "Activity",
    question: "What do they do here?",
    rule: MISHAPS.id,
    layout: "tiles",
    options,
    suggested: "wait",
    weight: "decision",
  });
  leg.conclude(id, `${makeTime(leg.party.minutes)}: ${options.find(({ value }) => value === choice)?.label}`);
  return yield* spendTime(leg, id, choice, shift);
}

/** True if it was effort. */
export function* spendTime(
  leg: Leg,
  id: string,
  choice: string,
  shift: Shift = { hours: null, surveyGroups: 1 },
): Procedure<boolean> {
  const [minutes, doing] = spellOf(leg, choice, shift);
  const { cold, fallen } = costOf(leg, [minutes, doing]);
  if (fallen && !(yield* braves(`${id}.harm`, `Cold: ${cold}. ${fallen}`, { value: "no", label: "Think again" }))) {
    leg.conclude(id, "They think better of it");
    return false;
  }
  if (isWork(choice)) {
    const host = {
      *passAnHour(): Procedure<boolean> {
        return (yield* passTime(leg, { minutes: HOUR, doing, isOneOfMany: true })) === HOUR;
      },
      rollStalker: (stalkerId: string) => rollStalker(leg, stalkerId),
    };
    yield* work(leg, host, id, choice, shift);
    reportCold(leg);
  } else if (choice === "wait") {
    yield* passTime(leg, { minutes, doing });
    leg.tell("You stop, and wait.");
  } else if (choice === "tree") {
    yield* passTime(leg, { minutes, doing });
    leg.remember({ isUpATree: true });
    tellHorizon(leg, "treetop");
  } else if (choice === "ascend") yield* ascend(leg);
  else if (choice !== "nothing") {
    yield* passTime(leg, { minutes, doing });
    findNorth(leg, choice === "star" ? "The north star" : "The shadow of a stick");
  }
  return isWork(choice) || choice === "ascend";
}

function* ascend(leg: Leg): Procedure {
  const terrain = terrainHere(leg.world);
  const [left, sunset] = [ascentLeft(leg.world), sunOn(leg.world, leg.day)[1]];
  const deadline = leg.party.minutes < sunset ? sunset : undefined;
  const done = yield* passTime(leg, {
    minutes: left,
    doing: "travelling",
    deadline,
    slope: isMountainous(terrain) ? "ascent" : undefined,
  });
  leg.remember({ summit: hexId(positionsOf(leg.world).at), climbed: heightOf(leg.world).ascent * HOUR - left + done });
  leg.report("point", done < left ? `${makeSpan(left - done)} short of the top` : "They reach the top", {
    rule: CLIMBING.id,
  });
  if (done < left) leg.tell("You climb, and the top is still above you.");
  else tellHorizon(leg, "summit");
}

/** It puts the party's north right. As a rule, that tells it that it is lost, but not where it is. */
function findNorth(leg: Leg, how: string): void {
  const wasWrong = masteryOf(leg.world).error !== 0;
  leg.remember({ error: 0, circlesIn: "" });
  leg.report("lost", wasWrong ? "They find north, and it is not where they thought" : "North is where they thought", {
    rule: LOST.id,
  });
  const { northTells } = leg.figures(LOST);
  if (northTells === "nothing") leg.tell(`${how} gives you north, and you steer by it.`);
  else if (northTells === "where" && leg.party.astray) {
    leg.change((world) => findBearings(world, false));
    leg.tell(`${how} gives you north, and with it your place: ${placeName(leg.world, positionsOf(leg.world).at)}.`);
    thinkAgain(leg, "They find their bearings");
  } else if (wasWrong) {
    leg.tell(`${how} shows that north is not where you thought. You have been walking astray.`);
    realise(leg);
    thinkAgain(leg, "They realise that they are lost");
  } else leg.tell(`${how} agrees with your reckoning.`);
}

function thinkAgain(leg: Leg, event: string): void {
  leg.setJourney({ carried: null, course: "" });
  leg.happened(event);
}

const STILL_LOST: string[] = [
  "You take sightings and pore over the map, and none of it fits.",
  "Everyone has a theory of where you are, and no two agree.",
  "You turn the map this way and that. It fits equally badly each way.",
  "You cast about for anything that you know, and come back no wiser.",
  "You count back the hours and the turnings, and lose the thread.",
];

const FOUND: string[] = [
  "You take sightings until it comes clear",
  "Someone turns the map a little, and it all falls into place",
  "You count back the hours and the turnings, and at last they add up",
];

export function* reorient(leg: Leg, id: string): Procedure {
  yield* passTime(leg, { minutes: leg.figures(LOST).bearingsHours * HOUR, doing: "working" });
  const isFound = yield* takeBearings(leg, id);
  const turn = leg.day + leg.readAloud.length;
  if (!isFound) return leg.tell(leg.phrase("still lost", STILL_LOST, turn));
  leg.tell(`${leg.phrase("found", FOUND, turn)}: you are at ${placeName(leg.world, positionsOf(leg.world).believed)}.`);
  leg.happened("They find their bearings");
}
