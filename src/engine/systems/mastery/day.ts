import { endTheDay } from "../../day/ending";
import type { Leg } from "../../day/leg";
import { choose, type Procedure, pause, toggle } from "../../day/prompt";
import { hexId } from "../../hex/hex";
import { bushcraftOf } from "../../parts/bushcraft/country";
import { positionsOf } from "../../parts/lost/bearings";
import { askCourse, type Course } from "../../parts/march/course";
import { NEW_GROUND } from "../../parts/march/rules";
import { gearOf, WEATHER_PART } from "../../parts/weather/exposure";
import { HOUR, makeTime, sunOn } from "../../parts/weather/sky";
import { braves, warnOfDay } from "../../parts/weather/warnings";
import { daysLeftOf } from "../../party/daysLeft";
import type { Stay } from "../../party/schema";
import { SUPPLIES } from "../../party/supplies";
import { gridOf } from "../../world/world";
import { harmAhead, harmOfMarch, minutesToNextHex, type Toll } from "./harm";
import { groundHere, tellHorizon } from "./horizon";
import { nextSunrise } from "./hours";
import { happenings } from "./later";
import { FORCED, LOST, MARCHES, NIGHT, TIME } from "./rules";
import { blanksAround, heightsOf, rangeFinder } from "./sight";
import { masteryOf, way } from "./travel";

/** A choice that takes no time, such as a way that turns out to be barred, can't be asked for ever. */
const MOST_TURNS: number = 60;

/** What the party has settled so far today. */
interface Plan {
  /** When it would rather stop. */
  stopAt: number;
  /** The harm that it was warned of, and marched into all the same. */
  accepted: Toll;
  /** It has dropped its course only because it has learnt where it is. */
  isBackOnTheMap: boolean;
}

function wakeAtSunrise(leg: Leg): void {
  const { at, believed } = positionsOf(leg.world);
  leg.setParty({ minutes: sunOn(leg.world, leg.day)[0] });
  leg.remember({ forcedToday: 0, isUpATree: false, isCamped: false, isNightOver: false });
  leg.pass(hexId(at), hexId(believed));
}

/** From sunrise to sunrise: one hex or activity after another, and then the night. */
export function* masteryDay(leg: Leg): Procedure {
  wakeAtSunrise(leg);
  tellHorizon(leg, "waking");
  const stopAt = yield* askHoursOfMarch(leg);
  const plan: Plan = { stopAt, accepted: {}, isBackOnTheMap: false };
  let hasWorked = false;
  for (let turn = 1; turn <= MOST_TURNS && leg.party.minutes < nextSunrise(leg); turn++) {
    const id = turn === 1 ? "course" : `course${turn}`;
    yield* pause(id);
    const { course, toll } = yield* askWhatNext(leg, id, plan);
    const { astray, journey } = leg.party;
    leg.remember({ isUpATree: false });
    const line = leg.lines.find(({ prompt }) => prompt === id);
    // The activity that is chosen next has a line of its own.
    if (line && course === "activity") line.isDetail = true;
    else if (line && turn > 1) line.text = `${makeTime(leg.party.minutes)}: ${line.text}`;
    if (course === "rest") yield* warnOfDay(leg, "camping");
    if (course === "rest" || course === "halt") break;
    if (course === "activity") hasWorked = (yield* happenings.get().doSomethingHere(leg, `${id}.here`)) || hasWorked;
    else if (course === "water")
      hasWorked = (yield* happenings.get().spendTime(leg, `${id}.here`, course)) || hasWorked;
    else if (course === "reorient") yield* happenings.get().reorient(leg, `${id}.bearings`);
    else {
      const began = leg.party.minutes;
      const deadline = began < stopAt ? stopAt : nextSunrise(leg);
      plan.accepted = toll;
      plan.isBackOnTheMap = false;
      // A trial bears any harm, so it needs no warning.
      const { risks, fallen } = leg.trialLuck
        ? { risks: "", fallen: "" }
        : harmOfMarch(leg, deadline, minutesToNextHex(leg));
      if (
        fallen &&
        !(yield* braves(`${id}.harm`, `${risks} ${fallen}`, { value: "camp", label: "Make camp instead" }))
      ) {
        leg.conclude(id, `${makeTime(began)}: Halt`);
        break;
      }
      const left = groundHere(leg.world);
      if (yield* happenings.get().cross(leg, id, course, deadline))
        tellHorizon(leg, groundHere(leg.world) === left ? "same ground" : "new ground");
      hasWorked ||= leg.party.minutes > began;
    }
    const hasArrived = journey.destination && !leg.party.journey.destination;
    if (astray && !leg.party.astray && !hasArrived) plan.isBackOnTheMap = true;
  }
  leg.skip("lost", "No new hex set out for", LOST.id);
  leg.skip("point", "No hex entered", TIME.id);
  yield* happenings.get().campUntilSunrise(leg, true);
  if (!hasWorked) leg.remember({ forcedMinutes: 0, isForced: false });
  yield* endTheDay(leg, { hasRested: !hasWorked, usesSupplies: true });
}

export function* masteryStay(leg: Leg, stay: Stay): Procedure {
  wakeAtSunrise(leg);
  yield* happenings.get().stayPut(leg, stay);
}

/** Gives the time at which the party would rather stop. */
function* askHoursOfMarch(leg: Leg): Procedure<number> {
  const [rise, set] = sunOn(leg.world, leg.day);
  const options = MARCHES.map((value) => ({ value, label: value === "dusk" ? "The day" : `${value} hours` }));
  const hours = yield* choose({
    id: "hours",
    group: "course",
    step: "course",
    label: "March for",
    question: "How long do they march?",
    rule: TIME.id,
    options,
    suggested: leg.figures(TIME).marchesFor,
    weight: "setting",
  });
  return hours === "dusk" ? set : rise + Number(hours) * HOUR;
}

function* askWhatNext(leg: Leg, id: string, plan: Plan): Procedure<{ course: Course; toll: Toll }> {
  const isFirst = id === "course";
  const setting = (name: string, label: string, rule: string, isOn: boolean): Procedure<boolean> =>
    toggle({ id: `${id}.${name}`, group: id, step: "course", label, rule }, isOn);
  const isForced = yield* setting("forced", "Forced", FORCED.id, masteryOf(leg.world).isForced);
  const hasFire = yield* setting("fire", "Campfire", NIGHT.id, gearOf(leg.world).hasFire);
  const setsBait = yield* setting("bait", "Bait", NIGHT.id, masteryOf(leg.world).setsBait);
  leg.remember({ isForced, setsBait });
  leg.remember({ hasFire }, WEATHER_PART);

  const seesBlanks =
    gridOf(leg.world).isOnPaper &&
    blanksAround(leg.world).length > 0 &&
    rangeFinder(leg.world)(heightsOf(leg.world).flat) > 0;
  if (seesBlanks && (yield* setting("around", "Map what they see", NEW_GROUND.id, false)))
    yield* happenings.get().takeNeighbours(leg, `${id}.around`);

  const now = leg.party.minutes;
  const isTimeToStop = now >= plan.stopAt;
  const hasNoCourse = !isFirst && leg.party.journey.course === "" && !leg.party.astray?.isRealised;
  const { warning, toll } = leg.trialLuck ? { toll: plan.accepted } : harmAhead(leg, plan.stopAt, plan.accepted);
  const isDry = isShortOfWater(leg);
  const detail = `${leg.figures(LOST).bearingsHours} h`;
  const course = yield* askCourse(leg, way, {
    reword: (option) => (option.value === "reorient" ? { ...option, detail } : option),
    id,
    group: id,
    tells: true,
    isMidMarch: !isFirst,
    question: isFirst
      ? "Which way today?"
      : `It is ${makeTime(now)}. ${isTimeToStop ? "Make camp?" : "Which way now?"}`,
    warning,
    suggested: isTimeToStop || (hasNoCourse && !plan.isBackOnTheMap) ? "halt" : isDry && isFirst ? "water" : undefined,
    isDecision: warning !== undefined || (hasNoCourse && !isTimeToStop),
    extras: [
      ...(isDry ? [{ value: "water", label: "Find water", detail: "The skins are low" }] : []),
      { value: "activity", label: "Do something here", detail: "Bushcraft, climb, wait, find north" },
    ],
  });
  return { course, toll };
}

/** Skins that are as full as they go aren't short, however small. */
function isShortOfWater(leg: Leg): boolean {
  const days = daysLeftOf(leg.party, "water");
  return days <= leg.figures(SUPPLIES).warningDays && days < bushcraftOf(leg.world).daysOfSkins;
}
