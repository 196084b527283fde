import { describe, expect, test } from "vitest";
import { rollTheDay } from "../../../src/engine/day/moves";
import { aloud, gauge, hex, N, NE, north, northward, patch, place, where } from "../hexes/land";
import { activity, person, trek } from "./wilds";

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
    const table = trek({ grid: { isOnPaper: true } }).toDusk({ course: N });
    expect(where(table)).toEqual(north(3));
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

test("a warning of cold names the rain that will bring it", () => {
  const table = trek({ weather: { temperature: 0, cloud: "overcast", wind: "windy", rainStarts: 10 } });
  expect(table.prompt.warning).toContain("The rain at 10:00 will soak them.");
});
