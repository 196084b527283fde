import { describe, expect, test } from "vitest";
import { aloud, hex, N, north, northward, option, START, where } from "../hexes/land";
import { activity, checksMade, clock, damageTo, EQUINOX, MIDSUMMER, MIDWINTER, person, trek } from "./wilds";

/** Walks one hex north from 4:00, on a day with 16 hours of sun. */
function hoursToEnter(options, script) {
  const table = trek({ date: MIDSUMMER, ...options }).playTo("course2", { ...script, course: N });
  expect(where(table)).toEqual(hex(N));
  return table.party.minutes / 60 - 4;
}

const ROAD = [northward("road")];
const FORCED = { "course.forced": "yes" };

describe("known answers", () => {
  test.each([
    ["a swamp takes 8 hours", { ground: "swamp" }, 8],
    ["a wooded mountain takes 12", { ground: { relief: "mountains", cover: "woods" } }, 12],
    ["plains by road take 4", { lay: ROAD }, 4],
  ])("%s", (_, options, hours) => expect(hoursToEnter(options)).toBe(hours));

  test("a forced march of 13 hours a day deals 1, 3 and 5 damage, to animals too", () => {
    const members = [person("Ann"), { ...person("Mule"), kind: "animal" }];
    const table = trek({ date: MIDSUMMER, lay: ROAD, members });
    const totals = [1, 2, 3].map(() => {
      table.day({ ...FORCED, hours: "13", course: N });
      return [damageTo(table), damageTo(table, "Mule")];
    });
    expect(totals).toEqual([1, 1 + 3, 1 + 3 + 5].map((total) => [total, total]));
  });
});

test.each([
  ["plains", 4],
  ["woods", 6],
  ["hills", 6],
  ["marsh", 6],
  ["forest", 8],
  ["wooded hills", 8],
  ["mountains", 10],
  ["peaks", 14],
])("%s take %i hours", (ground, hours) => expect(hoursToEnter({ ground })).toBe(hours));

const RAIN = { cloud: "overcast" };
const SNOW = { cloud: "overcast", temperature: -2 };

test.each([
  ["a road through forest", { ground: "forest", lay: ROAD }, 6],
  ["after 4 hours of rain", { yesterday: { cloud: "mostly cloudy" } }, 4],
  ["after 6 hours of rain", { yesterday: RAIN }, 5],
  ["after 3, in a doldrum", { yesterday: { ...RAIN, wind: "doldrum" } }, 4],
  ["after 9, in wind", { yesterday: { ...RAIN, wind: "windy" } }, 5],
  ["after 12, in a gale", { yesterday: { ...RAIN, wind: "gale" } }, 6],
  ["after 6 hours of snow", { yesterday: SNOW }, 5],
  ["after 12 hours of snow", { yesterday: { ...SNOW, wind: "gale" } }, 7],
  ["a muddy road, the mud after the road's floor", { yesterday: RAIN, lay: ROAD }, 5],
  [
    "after a gale that the option keeps from scaling the rain",
    { yesterday: { ...RAIN, wind: "gale" }, rules: { "weather.weather": { windScalesRain: false } } },
    5,
  ],
])("%s", (_, options, hours) => expect(hoursToEnter(options)).toBe(hours));

test("a forced march saves its hour after the road's floor", () => {
  expect(hoursToEnter({ lay: ROAD }, FORCED)).toBe(3);
});

test.each([
  ["a full day's rest", { course: "rest" }, 2],
  ["an ordinary day's march", { "course.forced": "no", course: N }, 4],
])("forced days either side of %s", (_, between, damage) => {
  const forced = { ...FORCED, hours: "13", course: N };
  expect(damageTo(trek({ date: MIDSUMMER, lay: ROAD }).day(forced).day(between).day(forced))).toBe(damage);
});

test("a forced march is warned of before it hurts", () => {
  const table = trek({ ground: "mountains" }).playTo("course", FORCED);
  expect([table.prompt.warning, damageTo(table)]).toEqual([expect.stringContaining("forced march, 1 damage"), 0]);
});

test("a crossing outlasts a winter's day, and is finished on the next", () => {
  const table = trek({ ground: "mountains", date: MIDWINTER }).day({ course: N });
  expect(where(table)).toEqual(START);
  table.playTo("course2", { course: N });
  expect([where(table), clock(table), table.line("course.lost")]).toEqual([hex(N), "10:00", undefined]);
});

test.each([
  [MIDWINTER, "8:00", 8],
  [EQUINOX, "6:00", 12],
  [MIDSUMMER, "4:00", 16],
])("on %j the sun rises at %s, and they march for %i hours", (date, sunrise, hours) => {
  const table = trek({ date });
  expect([clock(table), option(table, N).detail]).toEqual([sunrise, "4 h"]);
  expect(aloud(table)).toContain(`${hours} hours of sun`);
  expect(where(table.day({ course: N }))).toEqual(north(hours / 4));
});

test("the three checks fall two hours later each day, and each is made once", () => {
  const table = trek();
  const hours = [0, 1, 2, 3, 4].flatMap((daysGone) => {
    const made = checksMade(table.toDusk({ course: "rest" }));
    table.give("describe", "done");
    return made.map((id) => daysGone * 24 + Number(id.slice(5)));
  });
  const byDay = [[8, 16], [2, 10, 18], [4, 12, 20], [6, 14, 22], [0, 8, 16], [2]];
  expect(hours).toEqual(byDay.flatMap((times, daysGone) => times.map((hour) => daysGone * 24 + hour)));
});

test("a check falls during an activity", () => {
  expect(checksMade(trek().playTo("course2", activity("wait", 12)))).toEqual(["check8", "check16"]);
});
