import { dayAt } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { HOUR, midnightOf, sunOn } from "../../parts/weather/sky";
import { figuresOf } from "../../rules/rule";
import { type WhileUnchanged, whileUnchanged } from "../../workedOutOnce";
import type { World } from "../../world/schema";
import { CHECKS } from "./rules";

const checkHours: WhileUnchanged<number[]> = whileUnchanged();

export function checkHoursOn({ campaign: { houseRules } }: World, day: number): number[] {
  return checkHours([houseRules], day, () => {
    const { hoursApart, laterEachDay, firstHour } = figuresOf(CHECKS, houseRules);
    const first = (firstHour + (day - 1) * laterEachDay) % hoursApart;
    return Array.from({ length: Math.ceil((24 - first) / hoursApart) }, (_, count) => first + count * hoursApart);
  });
}

export function nextCheckAfter(world: World, minutes: number): number {
  const firstOn = (day: number): number =>
    midnightOf(day) +
    (checkHoursOn(world, day).find((hour) => midnightOf(day) + hour * HOUR > minutes) ?? Infinity) * HOUR;
  return Math.min(firstOn(dayAt(minutes)), firstOn(dayAt(minutes) + 1));
}

export function nextSunrise(leg: Leg): number {
  return sunOn(leg.world, leg.day + 1)[0];
}
