import { type CalendarDate, dateOf, dayAt, MINUTES_A_DAY } from "../../calendar/calendar";
import { figuresOf } from "../../rules/rule";
import { type WhileUnchanged, whileUnchanged } from "../../workedOutOnce";
import type { World } from "../../world/schema";
import { SUN } from "./rules";

export const HOUR: number = 60;

export function midnightOf(day: number): number {
  return (day - 1) * MINUTES_A_DAY;
}

export function seasonOf({ month }: CalendarDate): "winter" | "spring" | "summer" | "autumn" {
  return (["winter", "spring", "summer", "autumn"] as const)[Math.floor((month % 12) / 3)] ?? "winter";
}

/** In whole hours, longest on the 21st of the sixth month. */
function daylightOn({ campaign }: World, day: number): number {
  const { midwinter, midsummer } = figuresOf(SUN, campaign.houseRules);
  const { month, dayOfMonth } = dateOf(campaign.calendar, day);
  const monthsFromMidsummer = month - 6 + (dayOfMonth - 21) / 30.5;
  return Math.round(midwinter + ((midsummer - midwinter) * (1 + Math.cos((monthsFromMidsummer * Math.PI) / 6))) / 2);
}

const suns: WhileUnchanged<[number, number]> = whileUnchanged();

/** Sunrise and sunset, in the campaign's minutes. */
export function sunOn(world: World, day: number): [number, number] {
  return suns([world.campaign.calendar, world.campaign.houseRules], day, () => {
    const { highestAt } = figuresOf(SUN, world.campaign.houseRules);
    const [noon, half] = [midnightOf(day) + highestAt * HOUR, (daylightOn(world, day) * HOUR) / 2];
    return [noon - half, noon + half];
  });
}

export function isNight(world: World, minutes: number): boolean {
  const [rise, set] = sunOn(world, dayAt(minutes));
  return minutes < rise || minutes >= set;
}

/** The day whose sunrise was last. The small hours belong to the day before. */
export function wakingDayAt(world: World, minutes: number): number {
  const day = dayAt(minutes);
  return Math.max(1, minutes < sunOn(world, day)[0] ? day - 1 : day);
}

export function makeTime(minutes: number): string {
  const ofDay = minutes % MINUTES_A_DAY;
  return `${Math.floor(ofDay / HOUR)}:${`${ofDay % HOUR}`.padStart(2, "0")}`;
}

/** "7 h 40", or "30 min" */
export function makeSpan(minutes: number): string {
  if (minutes > 0 && minutes < HOUR) return `${minutes} min`;
  return `${Math.floor(minutes / HOUR)} h${minutes % HOUR ? ` ${minutes % HOUR}` : ""}`;
}
