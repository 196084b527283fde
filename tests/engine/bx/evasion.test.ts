import { expect, test } from "vitest";
import { evasionOf, gotAway, hex, NE, onlyFoe, percentOf, SE, travel, wereCaught, where } from "../hexes/land";

function flee({ people = 6, pursuers = 5, speed = 12, script } = {}) {
  return travel("bx", { people, lay: [onlyFoe({ speed })] })
    .playTo("encounter.ending", { course: "rest", encounter: 1, "encounter.count": pursuers, ...script })
    .give("encounter.ending", "fled");
}

test.each([
  ["six fleeing five", {}, 50],
  ["merely faster", { speed: 7 }, 50],
  ["twice as fast", { speed: 6 }, 75],
  ["half as fast", { speed: 24 }, 25],
  ["never under 5", { people: 25, speed: 24 }, 5],
  ["a side with surprise escapes", { script: { "encounter.foeSurprise": 2 } }, 100],
  ["a surprised one cannot", { script: { "encounter.partySurprise": 2 } }, 0],
  ["both surprised", { script: { "encounter.partySurprise": 1, "encounter.foeSurprise": 1 } }, 50],
])("known answer: %s", (_, meeting, percent) => {
  expect(evasionOf(flee(meeting))).toBe(percent);
});

test.each([
  [
    [1, 4],
    [1, 2, 3, 4],
    [50, 70, 70, 90],
  ],
  [
    [5, 12],
    [3, 4, 8, 9],
    [35, 50, 50, 70],
  ],
  [
    [13, 24],
    [6, 7, 16, 17],
    [25, 35, 35, 50],
  ],
  [
    [25, 90],
    [10, 11, 30, 31],
    [10, 25, 25, 35],
  ],
])("%j fleeing %j evade on %j", (sizes, numbers, percents) => {
  for (const people of sizes)
    expect(numbers.map((pursuers) => evasionOf(flee({ people, pursuers })))).toEqual(percents);
});

const pursued = (speed) => flee({ speed }).give("encounter.evade", 100).give("encounter.flees", 2);

test("a pursuer that is no faster is left behind", () => {
  const table = pursued(12);
  expect([gotAway(table), where(table)]).toEqual([true, hex(NE)]);
});

test("a faster one catches them on 50 each day", () => {
  expect(percentOf(pursued(18), wereCaught)).toBe(50);
  const table = pursued(18).day({ "encounter.overtaken": 51 });
  table.playTo("chase.overtaken", { "chase.evade": 51, "chase.flees": 3 });
  expect([percentOf(table, wereCaught), where(table)]).toEqual([50, hex(NE, SE)]);
});

test("another creature has its ending and its chase asked again, and the same one does not", () => {
  const twoFoes = (world) => {
    onlyFoe()(world);
    for (const table of Object.values(world.tables)) {
      const [wolves] = table.rows;
      table.dice = "d4";
      table.rows = [
        { ...wolves, to: 2 },
        { ...wolves, from: 3, to: 4, text: "Bears" },
      ];
    }
  };
  const table = travel("bx", { lay: [twoFoes] })
    .playTo("encounter.ending", { course: "rest", encounter: 1, "encounter.what": 1, "encounter.count": 1 })
    .give("encounter.ending", "fled")
    .give("encounter.evade", 1);
  expect(table.give("encounter.what", 2).prompt.id).toBe("describe");
  expect(table.give("encounter.what", 3).prompt.id).toBe("encounter.ending");
  expect(table.give("encounter.ending", "fled").prompt.id).toBe("encounter.evade");
});

test("a distance of one is a yard", () => {
  const rules = { "bx.distance": { usual: "d4" } };
  const table = travel("bx", { rules, lay: [onlyFoe()] }).playTo("encounter.ending", {
    course: "rest",
    encounter: 1,
    "encounter.count": 1,
    "encounter.distance": 1,
  });
  expect(table.line("encounter.distance").text).toBe("1 yard");
});
