import { expect, test } from "vitest";
import { atLeast, atMost, makeWorking, over, plus, times, workOut } from "../../src/engine/rules/working";

test.each([
  ["8 h = 4 base + 2 wooded + 2 sodden", "h", [plus(4, "base"), plus(2, "wooded"), plus(2, "sodden")]],
  ["4 h = 6 base − 2 path", "h", [plus(6, "base"), plus(-2, "path")]],
  ["12 h = (4 base + 2 hills) × 2 snow", "h", [plus(4, "base"), plus(2, "hills"), times(2, "snow")]],
  ["1 watch = 2 small ÷ 2 road", "watches", [plus(2, "small"), over(2, "road")]],
  ["3.33 days = 10 carried ÷ 3 a day", "days", [plus(10, "carried"), over(3, "a day")]],
  ["4 h = 4 base − 2 path, but at least 4", "h", [plus(4, "base"), plus(-2, "path"), atLeast(4)]],
  ["100% = 70 base × 2 surprise, but at most 100", "%", [plus(70, "base"), times(2, "surprise"), atMost(100)]],
  ["4 h: base", "h", [plus(4, "base"), false, plus(0, "dry"), times(1, "clear"), atLeast(2)]],
])("%s", (shown, unit, terms) => {
  expect(makeWorking(workOut(unit, ...terms))).toBe(shown);
});
