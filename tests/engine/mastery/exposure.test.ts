import { describe, expect, test } from "vitest";
import { gauge, N, northward } from "../hexes/land";
import { activity, clock, damageTo, GREY, gained, MIDSUMMER, person, trek, WET_MORNING } from "./wilds";

const BARE = { hasFire: false, hasShelter: false };
const ROAD = [northward("road")];
const rests = (table) =>
  table.row("point").flatMap((text) => /rest from the heat at (.*)/.exec(text)?.[1].split(", ") ?? []);

describe("known answers", () => {
  test.each([
    ["C1", 300, { temperature: -1 }, "plains"],
    ["C2", 120, { temperature: -2 }, "plains"],
    ["C3", 60, { temperature: -3 }, "plains"],
    ["C4", 30, { temperature: -3, wind: "windy" }, "plains"],
    ["C5", 10, { temperature: -3, wind: "windy" }, "peaks"],
  ])("%s wounds every %i minutes", (_, minutes, weather, ground) => {
    for (const hours of [1, 4, 6, 12]) {
      const table = trek({ weather, ground, gear: BARE }).playTo("course2", activity("wait", hours));
      expect(damageTo(table)).toBe(Math.floor((hours * 60) / minutes));
    }
  });

  // They set out at 4:00.
  test.each([
    ["W2: a rest after 8 hours, and 1 more waterskin", { temperature: 2 }, ["12:00"], 1],
    ["W3: after 4, and 2 more", { temperature: 3 }, ["8:00", "13:00", "18:00"], 2],
    ["W4: after 2, and 3 more", { temperature: 3, wind: "doldrum" }, ["6:00", "9:00", "12:00", "15:00", "18:00"], 3],
  ])("%s", (_, weather, times, skins) => {
    const table = trek({ date: MIDSUMMER, weather, lay: ROAD }).toDusk({ course: N });
    expect([rests(table), -gained(table, "water"), damageTo(table)]).toEqual([times, skins, 0]);
  });

  test("W3 in shade: 1 more waterskin", () => {
    const drunk = (options) =>
      -gained(trek({ weather: { temperature: 3 }, ...options }).toDusk({ course: "rest" }), "water");
    expect([drunk({}), drunk({ gear: BARE, ground: "woods" }), drunk({ gear: BARE })]).toEqual([1, 1, 2]);
  });
});

test.each([
  ["a doldrum warms W1", { weather: { temperature: 1, wind: "doldrum" } }, "W2"],
  ["a doldrum leaves a mild day alone", { weather: { wind: "doldrum" } }, "N"],
  ["cloud chills", { weather: GREY }, "C1"],
  ["a gale chills", { weather: { wind: "gale" } }, "C1"],
  ["a snow cap chills", { ground: "peaks" }, "C1"],
  ["furs warm", { weather: { temperature: -2 }, gear: { allHaveFurs: true } }, "C1"],
  ["nothing is colder than C5", { weather: { ...GREY, temperature: -3, wind: "gale" }, ground: "peaks" }, "C5"],
])("%s", (_, options, code) => expect(gauge(trek(options), "felt")).toContain(`(${code})`));

test("each person feels it for themselves, and is warned first", () => {
  const members = [person("Ann"), person("Bo", { hasFurs: true })];
  const table = trek({ weather: { temperature: -3 }, members, lay: ROAD });
  expect(table.prompt.warning).toContain("Marching until 18:00 risks: cold, 12 damage to Ann; 6 damage to Bo.");
  table.playTo("course2", { course: N });
  expect([damageTo(table), damageTo(table, "Bo")]).toEqual([4, 2]);
});

// 12 hours of day at C2 and 12 of night at C3, less a step for each comfort.
test.each([
  ["nothing", BARE, 6 + 12],
  ["a fire", { hasShelter: false }, Math.floor(12 / 5 + 6)],
  ["a fire and shelter", {}, 2],
  ["a fire, shelter and furs", { allHaveFurs: true }, 0],
])("a very cold day and night in camp with %s", (_, gear, damage) => {
  const table = trek({ weather: { temperature: -2 }, gear }).toDusk({ course: "rest" });
  expect(damageTo(table)).toBe(damage);
});

test("rain soaks, until an hour by a fire", () => {
  const table = trek({ weather: WET_MORNING, lay: ROAD }).playTo("course3", { course: N });
  expect([gauge(table, "felt"), damageTo(table)]).toEqual(["Feels very cold (C2)", 4]);
  expect(gauge(table.playTo("course4", activity("wait", 1, 3)), "felt")).toBe("Feels cold (C1)");
});

test("time served in the cold carries over when the rate changes", () => {
  // 4 of C1's 5 hours, and then one of C2's 2 once they are soaked.
  const table = trek({ weather: { cloud: "overcast", rainStarts: 10 }, gear: BARE });
  expect(damageTo(table.playTo("course2", activity("wait", 4)))).toBe(0);
  expect(damageTo(table.playTo("course3", activity("wait", 1, 2)))).toBe(1);
});

describe("heatstroke", () => {
  const members = [person("Ann"), person("Bo", { hasHeavyArmour: true })];
  const hot = (temperature, options) => trek({ weather: { temperature }, members, lay: ROAD, ...options });

  test.each([
    ["rest", { gear: { restsInHeat: false } }, "heat10:00"],
    ["water", { water: 5 }, "thirst"],
  ])("for want of %s there is a warning and a save, which heavy armour fails", (want, options, card) => {
    const table = hot(3, options);
    expect(table.prompt.warning).toContain(`heatstroke, for want of ${want}`);
    table.playTo(card, { course: N });
    expect([damageTo(table), damageTo(table, "Bo")]).toEqual([0, 100]);
  });

  test("a rest that falls due as they arrive is taken only if they go on", () => {
    const table = hot(3).playTo("course2", { course: N });
    expect([clock(table), rests(table)]).toEqual(["10:00", []]);
    expect([clock(table.playTo("course3")), rests(table)]).toEqual(["15:00", ["10:00"]]);
  });

  test("those who stop when a rest falls due need no save", () => {
    const table = hot(2, { gear: { restsInHeat: false } }).toDusk({ hours: "8", course: N });
    expect(damageTo(table, "Bo")).toBe(0);
  });

  test("just enough water brings no warning and no save", () => {
    const table = hot(2, { water: 4 });
    expect(table.prompt.warning).toBeUndefined();
    expect(damageTo(table.toDusk({ course: N }), "Bo")).toBe(0);
  });

  test("a march that ends before a rest is due brings no warning", () => {
    expect(hot(2, { gear: { restsInHeat: false } }).playTo("course", { hours: "6" }).prompt.warning).toBeUndefined();
  });
});
