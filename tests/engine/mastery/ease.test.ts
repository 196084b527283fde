import { describe, expect, test } from "vitest";
import { isDice } from "../../../src/engine/day/answers";
import { pressBigButton, rollTheDay } from "../../../src/engine/day/moves";
import { aloud, gauge, hex, idOf, mapped, N, NE, north, northward, option, patch, place, where } from "../hexes/land";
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

test("the Skins counter says what is left", () => {
  expect(gauge(trek({ water: 4 }), "skins")).toBe("Skins 4 of 7 days");
});

describe("a cold day", () => {
  // At C3 the march costs 1 an hour. The night is C4, which fire and shelter make C2: 1 in 2 hours.
  const cold = (options) => trek({ weather: { temperature: -3 }, lay: [northward("road")], ...options });

  test("is warned of once, with the night and where the furs are", () => {
    const table = cold();
    expect(table.prompt.warning).toBe(
      "Marching until 18:00 risks: cold, 12 damage to everyone. Tonight’s cold: 6 damage to everyone. Furs, fire and shelter are set on the Feels counter.",
    );
    table.toDusk({ course: N });
    expect(["course2", "course3", "course4"].map((id) => table.asked(id).warning)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(table.give("describe", "done").prompt.warning).toContain("12 damage");
  });

  test("can then be rolled to its end", () => {
    const table = cold({ rules: { "mastery.checks": { upTo: 0 } } }).playTo("course2", { course: N });
    expect(table.make(rollTheDay).prompt.id).toBe("describe");
  });

  test("is warned of again if it gets worse", () => {
    const table = cold().playTo("course2", { course: N }).give("course2.fire", "no");
    expect(table.prompt.warning).toContain("Tonight’s cold: 12 damage");
  });

  test("is warned of again at dusk if someone would not last the night", () => {
    const table = cold({ members: [{ ...person("Ann"), hitPoints: { now: 15, most: 15 } }] });
    table.playTo("course4", { course: N });
    expect(table.asked("course3").warning).toBeUndefined();
    expect(table.prompt.warning).toContain("Ann would drop to 0 hit points");
  });
});

describe("the horizon", () => {
  const latest = ({ leg }) => leg.readAloud.at(-1);

  test("is whole in the morning, and then only what is new", () => {
    const lay = [patch(north(9), "peaks"), patch(hex(NE), "woods"), patch(hex(N, N, NE), "marsh")];
    const table = trek({ lay });
    expect(latest(table)).toMatch(/north-east, woods; elsewhere, plains.*peaks 54 miles north.*12 hours of sun/);
    expect(latest(table.playTo("course2", { course: N }))).not.toMatch(/woods|peaks|of sun/);
    expect(latest(table.playTo("course3"))).toContain("To the north-east, marsh.");
  });

  test("names the nearest of a kind in each direction, and a distance once", () => {
    const ruins = [north(2), north(3), hex(NE, NE)].flatMap((at) => [patch(at, "hills"), place(at, "ruin")]);
    const table = trek({ lay: ruins, rules: { "mastery.sight": { groundHides: false } } });
    expect(latest(table)).toContain("ruins 12 miles north and north-east.");
  });

  test("on a paper map leaves out the hex behind", () => {
    const first = `ground.${idOf(hex(N))}`;
    const table = trek({ grid: { isOnPaper: true } }).toDusk({
      course: N,
      [`${first}.allDay`]: "yes",
      [first]: "plains",
    });
    expect(aloud(table) + aloud(table.give("describe", "done"))).not.toContain("south");
  });
});

test("a party that finds its bearings by day is not offered camp", () => {
  const table = trek({ date: [6, 21] }).playTo("course3", {
    course: N,
    "course.lost": 2,
    ...activity("compass", null, 2),
  });
  table.playTo("course4", { course3: "backtrack" });
  expect([table.party.astray, table.prompt.suggested === "halt"]).toEqual([null, false]);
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
  const table = trek({ grid: { isOnPaper: true } }).day({ course: N, [`${first}.allDay`]: "yes", [first]: "woods" });
  expect([where(table), mapped(table, north(2))]).toEqual([north(2), "Woods"]);
  expect(table.give("course", N).prompt.id).toBe(`ground.${idOf(north(3))}`);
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
