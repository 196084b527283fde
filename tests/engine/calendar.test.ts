import { expect, test } from "vitest";
import { COMMON_CALENDAR, dayAt, makeDate, moonOn, morningOf } from "../../src/engine/calendar/calendar";
import { times } from "./sampling";

test.each([
  [1, "1 May"],
  [31, "31 May"],
  [32, "1 June"],
  [245, "31 December"],
  [246, "1 January, year 2"],
  [305, "1 March, year 2"],
  [3651, "1 May, year 11"],
])("Day %i is %s", (day, date) => {
  expect(makeDate(COMMON_CALENDAR, day)).toBe(date);
});

test("days turn at midnight", () => {
  expect([0, 1439, 1440, morningOf(3000)].map(dayAt)).toEqual([1, 1, 2, 3000]);
});

test("the moon is full every 28 days", () => {
  const calendar = { ...COMMON_CALENDAR, firstFullMoon: 20 };
  expect(times(100, (n) => n + 1).filter((day) => moonOn(calendar, day) === "full")).toEqual([20, 48, 76]);
  expect([5, 6, 7, 21].map((day) => moonOn(calendar, day))).toEqual(["waning", "new", "waxing", "waning"]);
});

test.each([
  [1, "full full"],
  [2, "full new full"],
  [3, "full waning new full"],
  [5, "full waning waning new waxing full"],
  [6, "full waning waning new waxing waxing full"],
])("a moon of %i days", (daysAMoon, phases) => {
  const calendar = { ...COMMON_CALENDAR, firstFullMoon: 1 + 2 * daysAMoon, daysAMoon };
  expect(times(daysAMoon + 1, (n) => moonOn(calendar, n + 1)).join(" ")).toBe(phases);
});
