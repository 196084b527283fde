import { endTheDay } from "../../day/ending";
import type { Leg } from "../../day/leg";
import { choose, type Procedure, pause, toggle } from "../../day/prompt";
import { hexId, isSameHex, neighbour } from "../../hex/hex";
import { landOf } from "../../hex/land";
import { strideFrom } from "../../hex/stride";
import { bushcraftOf } from "../../parts/bushcraft/country";
import { positionsOf } from "../../parts/lost/bearings";
import { askCourse, type Course } from "../../parts/march/course";
import { NEW_GROUND } from "../../parts/march/rules";
import { paceOf } from "../../parts/march/travel";
import { tellCamp } from "../../parts/prose";
import { gearOf, slakeThirst, WEATHER_PART, wantInHeat } from "../../parts/weather/exposure";
import { HOUR, makeTime, midnightOf, sunOn } from "../../parts/weather/sky";
import { braves, harmOf, lookAhead, warnOfDay } from "../../parts/weather/warnings";
import type { Stay } from "../../party/schema";
import { daysOf, SUPPLIES } from "../../party/supplies";
import { gridOf } from "../../world/world";
import { nextSunrise, passTime } from "./clock";
import { groundHere, tellHorizon } from "./horizon";
import { happenings } from "./later";
import { CHECKS, FORCED, LOST, MARCHES, NIGHT, TIME } from "./rules";
import { blanksAround, heightsOf, rangeFinder } from "./sight";
import { forcedDamage, masteryOf, meantBy, way } from "./travel";

/** A choice that takes no time, such as a way that turns out to be barred, can't be asked for ever. */
const MOST_TURNS: number = 60;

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
  let hasWorked = false;
  for (let turn = 1; turn <= MOST_TURNS && leg.party.minutes < nextSunrise(leg); turn++) {
    const id = turn === 1 ? "course" : `course${turn}`;
    yield* pause(id);
    const course = yield* askWhatNext(leg, id, stopAt);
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
      // A trial bears any harm, so it needs no warning.
      const { risks, fallen } = leg.trialLuck ? { risks: "", fallen: "" } : harmOfMarch(leg, deadline);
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
  }
  leg.skip("lost", "No new hex set out for", LOST.id);
  leg.skip("point", "No hex entered", TIME.id);
  tellCamp(leg, gearOf(leg.world).hasFire);
  yield* campUntilSunrise(leg, true);
  if (!hasWorked) leg.remember({ forcedMinutes: 0, isForced: false });
  yield* endTheDay(leg, { hasRested: !hasWorked, usesSupplies: true });
}

function* campUntilSunrise(leg: Leg, hasChecks: boolean): Procedure {
  leg.remember({ isCamped: true });
  yield* passTime(leg, { minutes: Infinity, doing: "camping", hasChecks, deadline: sunOn(leg.world, leg.day)[1] });
  const evening = leg.party.minutes;
  yield* passTime(leg, { minutes: Infinity, doing: "camping", hasChecks });
  leg.skip("encounter", "No check fell by day", CHECKS.id);
  yield* slakeThirst(leg);
  endTheNight(leg, evening);
}

/** The night is played before the day is described, and the party stays on that day's date until it has been. */
function endTheNight(leg: Leg, evening: number): void {
  leg.remember({ isNightOver: true });
  leg.setParty({ minutes: Math.min(evening, midnightOf(leg.day + 1) - 10) });
}

export function* masteryStay(leg: Leg, { place, makesChecks }: Stay): Procedure {
  wakeAtSunrise(leg);
  leg.remember({ forcedMinutes: 0, isForced: false });
  if (place === "camp") {
    leg.remember({ isCamped: true });
    yield* warnOfDay(leg, "camping");
    return yield* campUntilSunrise(leg, makesChecks);
  }
  // Under a roof or underground, the weather does nothing.
  if (makesChecks) yield* passTime(leg, { minutes: Infinity, doing: "indoors" });
  endTheNight(leg, sunOn(leg.world, leg.day)[1]);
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

function* askWhatNext(leg: Leg, id: string, stopAt: number): Procedure<Course> {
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
  const isTimeToStop = now >= stopAt;
  const hasNoCourse = !isFirst && leg.party.journey.course === "" && !leg.party.astray?.isRealised;
  const warning = leg.trialLuck
    ? undefined
    : Object.values(isTimeToStop ? harmOfNight(leg) : harmOfMarch(leg, stopAt))
        .join(" ")
        .trim() || undefined;
  const isDry = isShortOfWater(leg);
  const detail = `${leg.figures(LOST).bearingsHours} h`;
  return yield* askCourse(leg, way, {
    reword: (option) => (option.value === "reorient" ? { ...option, detail } : option),
    id,
    group: id,
    tells: true,
    isMidMarch: !isFirst,
    question: isFirst
      ? "Which way today?"
      : `It is ${makeTime(now)}. ${isTimeToStop ? "Make camp?" : "Which way now?"}`,
    warning,
    suggested: isTimeToStop || hasNoCourse ? "halt" : isDry && isFirst ? "water" : undefined,
    isDecision: warning !== undefined || (hasNoCourse && !isTimeToStop),
    extras: [
      ...(isDry ? [{ value: "water", label: "Find water", detail: "The skins are low" }] : []),
      { value: "activity", label: "Do something here", detail: "Bushcraft, climb, wait, find north" },
    ],
  });
}

/** Skins that are as full as they go aren't short, however small. */
function isShortOfWater(leg: Leg): boolean {
  const { supplies, members } = leg.party;
  const water = supplies.find(({ id }) => id === "water");
  const days = (water && daysOf(water, members)?.value) ?? Infinity;
  return days <= leg.figures(SUPPLIES).warningDays && days < bushcraftOf(leg.world).daysOfSkins;
}

/** A sentence each, or "". */
interface Harm {
  risks: string;
  fallen: string;
}

function harmOfNight(leg: Leg): Harm {
  const { cold, fallen } = harmOf(leg.world, lookAhead(leg.world, leg.party.minutes, nextSunrise(leg), "camping"));
  return { risks: cold && `Tonight’s cold: ${cold}.`, fallen };
}

/** What the next hex on the party's course, or the rest of the day if it has none, would do to it. */
function harmOfMarch(leg: Leg, stopAt: number): Harm {
  const { world, party } = leg;
  const now = party.minutes;
  const { at, believed } = positionsOf(world);
  const meant = meantBy(world, party.journey.course);
  const stride = meant === undefined ? null : strideFrom(landOf(world), at, meant);
  const going = stride && paceOf(world, way).going(stride);
  const { carried } = party.journey;
  const shareLeft =
    meant !== undefined && isSameHex(carried?.toward, neighbour(believed, meant)) ? 1 - (carried?.share ?? 0) : 1;
  const minutes =
    going && "working" in going ? Math.round((going.working.value * HOUR * shareLeft) / 10) * 10 : Infinity;
  const outlook = lookAhead(world, now, stopAt, "travelling", minutes);
  const { until, done } = outlook;

  const { isForced, forcedMinutes } = masteryOf(world);
  const strain = isForced ? forcedDamage(world, forcedMinutes + done) - forcedDamage(world, forcedMinutes) : 0;
  const { cold, fallen } = harmOf(world, outlook, strain);
  const want = wantInHeat(world, now, until);
  const harms = [
    cold && `cold, ${cold}`,
    strain > 0 && `forced march, ${strain} damage to all`,
    want && `heatstroke, for want of ${want}`,
  ].filter(Boolean);
  return { risks: harms.length > 0 ? `Marching until ${makeTime(until)} risks: ${harms.join("; ")}.` : "", fallen };
}
