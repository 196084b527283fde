import { type CalendarDate, daysIn } from "./calendar";
import type { Calendar } from "./schema";

/** The days gone by before Day 1, if `day` is to fall on this date, or on the first such date after it that can be. */
export function startFor({ months }: Calendar, day: number, { year, month, dayOfMonth }: CalendarDate): number {
  const dayOfYear = daysIn(months.slice(0, month - 1)) + Math.min(dayOfMonth, months[month - 1]?.days ?? 1);
  const start = (year - 1) * daysIn(months) + dayOfYear - day;
  return start >= 0 ? start : ((start % daysIn(months)) + daysIn(months)) % daysIn(months);
}
