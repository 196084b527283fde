import type { CalendarDate } from "./calendar";
import type { Calendar } from "./schema";

/** The days gone by before Day 1, if `day` is to fall on this month and day of the month. */
export function startFor({ months }: Calendar, day: number, { month, dayOfMonth }: CalendarDate): number {
  const daysIn = (some: Calendar["months"]): number => some.reduce((sum, { days }) => sum + days, 0);
  const dayOfYear = daysIn(months.slice(0, month - 1)) + Math.min(dayOfMonth, months[month - 1]?.days ?? 1);
  return (((dayOfYear - day) % daysIn(months)) + daysIn(months)) % daysIn(months);
}
