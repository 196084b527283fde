import { describe, expect, test } from "vitest";
import { aloud, believed, hex, N, NE, NW, northward, patch, S, SE, START, SW, where } from "../hexes/land";
import { activity, clock, GREY, trek, WET_MORNING } from "./wilds";

const goNorth = (options, script) => trek(options).playTo("course2", { course: N, ...script });
const ahead = (left, middle, right) => [patch(hex(NW), left), patch(hex(N), middle), patch(hex(NE), right)];
const FOG = { weather: { hasFog: true } };

describe("known answers", () => {
  test.each([1, 2])("plains to hills between two woodlands, a %i: no veer", (face) => {
    expect(where(goNorth({ lay: ahead("woods", "hills", "woods") }, { "course.lost": face }))).toEqual(hex(N));
  });

  test("swamp ahead, hills to the left, swamp to the right, a 1: right", () => {
    expect(where(goNorth({ lay: ahead("hills", "swamp", "swamp") }, { "course.lost": 1 }))).toEqual(hex(NE));
  });
});

test("a 1 veers anticlockwise and a 2 clockwise, and the party doesn't know", () => {
  const tables = [1, 2, 3, 4, 5, 6].map((face) => goNorth({}, { "course.lost": face }));
  expect(tables.map(where)).toEqual([NW, NE, N, N, N, N].map((side) => hex(side)));
  expect(tables.map(believed)).toEqual(Array(6).fill(hex(N)));
});

test("the referee may overrule the flank", () => {
  const script = { "course.lost": 1, "course.lost.flank": "-1" };
  expect(where(goNorth({ lay: ahead("woods", "hills", "woods") }, script))).toEqual(hex(NW));
});

test.each(["road", "track", "river"])("there is no roll along a %s, even in fog", (kind) => {
  const table = goNorth({ ...FOG, lay: [northward(kind)] });
  expect([where(table), table.line("course.lost")]).toEqual([hex(N), undefined]);
});

test.each([
  ["rain on the plains: circles for 2 hours", { weather: WET_MORNING }, START, "8:00"],
  ["a forest: circles for 4", { ground: "forest" }, START, "10:00"],
  ["rain in woods: circles for 3", { ground: "woods", weather: WET_MORNING }, START, "9:00"],
  ["mere cloud: no circles", { weather: GREY }, hex(N), "10:00"],
])("a 6 in %s", (_, options, end, time) => {
  const table = goNorth(options, { "course.lost": 6 });
  expect([where(table), clock(table)]).toEqual([end, time]);
});

test("with no sight, doubles give the direction from north, and anything else is circles", () => {
  const end = (first, second) => where(goNorth(FOG, { "course.lost": first * 10 + second }));
  expect([1, 2, 3, 4, 5, 6].map((face) => end(face, face))).toEqual([N, NE, SE, S, SW, NW].map((side) => hex(side)));
  expect([end(1, 2), end(2, 1), end(6, 5)]).toEqual([START, START, START]);
});

describe("after a veer clockwise", () => {
  const astray = () => goNorth({ lay: [patch(hex(NE, SE), "woods")] }, { "course.lost": 2 });

  test("the horizon and the next heading are turned by the error", () => {
    const table = astray();
    expect(aloud(table)).toContain("To the north-east, woods.");
    expect(where(table.playTo("course3", { course2: N }))).toEqual(hex(NE, NE));
  });

  test.each([
    ["compass", "11:00"],
    ["star", "18:00"],
  ])("the %s finds north at %s", (how, time) => {
    const table = astray().playTo("course3", activity(how, null, 2));
    expect([clock(table), table.party.astray.isRealised]).toEqual([time, true]);
    expect(where(table.toDusk({ course3: "halt" }).give("describe", "done").playTo("course2", { course: N }))).toEqual(
      hex(NE, N),
    );
  });
});
