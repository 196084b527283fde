import { expect, test } from "vitest";
import { newMember } from "../../../src/engine/party/party";
import { gauge, milesMade, N, option, travel } from "../hexes/land";

// A heavy load makes 10 miles a day, so each mile is 10%.
const onFoot = (others) => travel("adnd", { state: { mount: "Heavy load" }, others });
const spent = (others) => onFoot(others).day({ forced: "100", course: N });

function milesEachDay(table, days) {
  return Array.from({ length: days }, () => {
    const before = milesMade(table);
    return Math.round(milesMade(table.day()) - before);
  });
}

test.each([
  [10, [9, 10, 10, 10]],
  [20, [8, 10, 10, 10]],
  [30, [7, 10, 10, 10]],
  [40, [2, 10, 10, 10]],
  [50, [0, 10, 10, 10]],
  [60, [0, 8, 10, 10]],
  [70, [0, 0, 9, 10]],
  [80, [0, 0, 6, 10]],
  [90, [0, 0, 3, 10]],
  [100, [0, 0, 0, 10]],
])("known answer: after forcing %i percent, the next days make %j tenths", (percent, tenths) => {
  const table = onFoot().day({ forced: `${percent}`, course: N });
  expect(milesMade(table)).toBe(10 + percent / 10);
  expect(milesEachDay(table, 4)).toEqual(tenths);
});

test("forcing adds up over days, and is paid for by its total", () => {
  const table = onFoot().day({ forced: "20", course: N }).day({ forced: "20" });
  expect(milesEachDay(table, 2)).toEqual([2, 10]);
});

test("known answer: reaching 100% forces the rest", () => {
  const table = onFoot().day({ forced: "60", course: N });
  expect(table.asked("forced").options.at(-1).value).toBe("40");
  table.day({ forced: "40" });
  expect(table.prompt.suggested).toBe("rest");
  expect(option(table, N).barred).toContain("30 hours of rest");
});

const hero = (name, level) => ({ ...newMember(name, "person", name), level });

test("known answer: a 12th-level fighter 90% past the limit is 3rd level until 72 hours' rest", () => {
  const table = spent([hero("Fighter", 12)]).toDusk({ pushed: "90", course: N });
  expect(milesMade(table)).toBe(29);
  expect(table.leg.lines.map(({ text }) => text)).toContain("Fighter: level 3 of 12");
  table.day();
  // The 30 hours owed take three days' moves, and the 72 by the clock three more.
  const each = [1, 2, 3, 4, 5, 6].map(() => gauge(table.day({ course: "rest" }), "levelsLost"));
  expect(each).toEqual([...Array(5).fill("Down 9 levels"), undefined]);
});

test("a march breaks the rest, and the hours start again", () => {
  const table = spent().day({ pushed: "40", course: N });
  for (const course of ["rest", "rest", "rest", "rest", N, "rest"]) table.day({ course });
  expect(gauge(table, "levelsLost")).toBe("Down 4 levels");
  expect(gauge(table.day({ course: "rest" }), "levelsLost")).toBeUndefined();
});

test("exhaustion kills at level 0", () => {
  const { party } = spent([hero("Squire", 2), hero("Knight", 3)]).day({ pushed: "20", course: N });
  expect(party.members.slice(1)).toMatchObject([
    { name: "Squire", count: 0 },
    { name: "Knight", count: 1 },
  ]);
});

test("known answer: a beast's chance of dying rises by 10% for each 10%", () => {
  const table = spent([newMember("mules", "animal", "Mules", 3)]).playTo("beasts.mules.1", { pushed: "20", course: N });
  const chances = () => table.prompt.checks.map(({ sides, from, to }) => (100 * (to - from + 1)) / sides);
  expect(chances()).toEqual([10, 10, 10]);
  table.give("beasts.mules.1", [1]);
  expect(chances()).toEqual([20, 20]);
  table.give("beasts.mules.2", []).day().playTo("beasts.mules.3", { pushed: "10", course: N });
  expect(chances()).toEqual([30, 30]);
  expect(table.give("beasts.mules.3", [0, 1]).party.members[1].count).toBe(0);
});
