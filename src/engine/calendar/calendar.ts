import type { Calendar } from "./schema";

export const MINUTES_A_DAY: number = 24 * 60;
export const DAYS_A_MOON: number = 28;
const MORNING: number = 6 * 60;

const MONTHS: Record<string, number> = {
  January: 31,
  February: 28,
  March: 31,
  April: 30,
  May: 31,
  June: 30,
  July: 31,
  August: 31,
  September: 30,
  October: 31,
  November: 30,
  December: 31,
};

/** Day 1 is the first of May. */
export const COMMON_CALENDAR: Calendar = {
  months: Object.entries(MONTHS).map(([name, days]) => ({ name, days })),
  daysBeforeStart: 120,
  firstFullMoon: 15,
};

export type MoonPhase = "full" | "waning" | "new" | "waxing";

export interface CalendarDate {
  year: number;
  /** From 1 to 12. */
  month: number;
  dayOfMonth: number;
}

export function dayAt(minutes: number): number {
  return Math.floor(minutes / MINUTES_A_DAY) + 1;
}

export function morningOf(day: number): number {
  return (day - 1) * MINUTES_A_DAY + MORNING;
}

export function daysIn(months: Calendar["months"]): number {
  return months.reduce((sum, { days }) => sum + days, 0);
}

export function dateOf(calendar: Calendar, day: number): CalendarDate {
  const daysAYear = daysIn(calendar.months);
  const elapsed = calendar.daysBeforeStart + day - 1;
  let left = elapsed % daysAYear;
  let month = 1;
  for (const { days } of calendar.months) {
    if (left < days) break;
    left -= days;
    month++;
  }
  return { year: Math.floor(elapsed / daysAYear) + 1, month, dayOfMonth: left + 1 };
}

export function makeDate(calendar: Calendar, day: number): string {
  const { year, month, dayOfMonth } = dateOf(calendar, day);
  return `${dayOfMonth} ${calendar.months[month - 1]?.name}${year > 1 ? `, year ${year}` : ""}`;
}

export function moonLength(calendar: Calendar): number {
  return calendar.daysAMoon ?? DAYS_A_MOON;
}

export function daysSinceFullMoon(calendar: Calendar, day: number): number {
  const days = moonLength(calendar);
  return (((day - calendar.firstFullMoon) % days) + days) % days;
}

export function moonOn(calendar: Calendar, day: number): MoonPhase {
  const age = daysSinceFullMoon(calendar, day);
  const darkest = Math.ceil(moonLength(calendar) / 2);
  if (age === 0) return "full";
  if (age === darkest) return "new";
  return age < darkest ? "waning" : "waxing";
}
