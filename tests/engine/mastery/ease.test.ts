import { describe, expect, test } from "vitest";
import { isDice } from "../../../src/engine/day/answers";
import { pressBigButton } from "../../../src/engine/day/moves";
import { aloud, hex, idOf, mapped, N, north, option } from "../hexes/land";
import { activity, gained, person, trek } from "./wilds";

describe("water", () => {
  test("with 2 days left the big button looks for it, once, and then takes up the course", () => {
    const table = trek({ water: 3, ground: "swamp" });
    expect(option(table, "water")).toBeUndefined();
    table.day({ course: N });
    expect(table.prompt.suggested).toBe("water");
    table.playTo("course2");
    expect([table.supply("water").amount, table.prompt.suggested]).toEqual([7, N]);
  });

  test("a search that fails leaves the rest of the day for the march", () => {
    const misses = Object.fromEntries([1, 2, 3, 4].map((hour) => [`course.here.hour${hour}.water`, 6]));
    const table = trek({ water: 3 }).day({ course: N }).playTo("course2", misses);
    expect([table.supply("water").amount, table.prompt.suggested]).toEqual([2, N]);
  });
});

// In March the die is a d12. Twenty 1s are a ration each, and twenty 12s are nothing.
test.each([
  [20, 20],
  [21, 21],
  [240, 0],
])("twenty foragers whose dice come to %i find %i rations", (total, rations) => {
  const table = trek({ members: [{ ...person("Porters"), count: 20 }] }).playTo("course2", activity("forage"));
  expect(gained(table.give("course.here.hour4.forage.forage", total), "food")).toBe(rations);
});

test("All day answers for every blank hex until the day ends", () => {
  const first = `ground.${idOf(hex(N))}`;
  const table = trek({ grid: { isOnPaper: true } }).toDusk({ course: N, [first]: "allDay" });
  expect(table.play.now.asked.has(`ground.${idOf(north(2))}`)).toBe(false);
  table.day();
  expect(mapped(table, north(2))).toBe("Plains");
  expect(table.journal.flatMap(({ trail }) => trail)).toContain(idOf(north(2)));
  expect(table.give("course", N).prompt.id).toMatch(/^ground/);
});

test("the big button never stops at a lost roll or a check", () => {
  const table = trek();
  const asked = [];
  while (table.leg.day < 4) asked.push(table.make(pressBigButton).prompt);
  expect(asked.filter(isDice).filter(({ id }) => /^check\d+$|\.lost$/.test(id))).toEqual([]);
  expect(
    table.journal.flatMap(({ lines }) => lines).filter(({ prompt }) => /^check\d+$/.test(prompt)).length,
  ).toBeGreaterThan(7);
});

test("five mornings open in five ways, and a heading is given once a day", () => {
  const table = trek();
  const openings = new Set();
  for (let day = 1; day <= 5; day++) {
    openings.add(aloud(table).split(".")[0]);
    expect(aloud(table.toDusk({ course: N })).match(/You (set off|go on) north/g)).toHaveLength(1);
    table.give("describe", "done");
  }
  expect(openings.size).toBe(5);
});
