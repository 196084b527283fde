import { describe, expect, test } from "vitest";
import { distance, within } from "../../../src/engine/hex/hex";
import { aloud, hex, mapped, N, NE, north, patch, place, S, START } from "../hexes/land";
import { activity, clock, GREY, MASTERY, MIDSUMMER, MIDWINTER, trek, WET_MORNING } from "./wilds";

const plainsAllRound = (world) => {
  for (const each of within(START, 17)) patch(each, "plains")(world);
};
const standingIn = (ground, { lay = [], ...options } = {}) =>
  trek({ ...options, lay: [plainsAllRound, patch(START, ground), ...lay] });
const inSight = ({ leg }) => MASTERY.system.sight(leg.world);
const furthest = (table) => Math.max(0, ...inSight(table).map((each) => distance(START, each)));
const sees = (table, { q, r }) => inSight(table).some((each) => each.q === q && each.r === r);
const climbed = (table) => table.playTo("course2", activity("ascend"));

const WOODED_PEAKS = { relief: "peaks", cover: "woods" };

describe("known answers", () => {
  test("a wooded hilltop, overcast: low ground at 1 hex, and snow caps at 5", () => {
    expect(furthest(climbed(standingIn("wooded hills", { weather: GREY })))).toBe(1);
    const [near, far] = [north(5), hex(...Array(6).fill(S))];
    const lay = [patch(near, "peaks"), patch(far, "peaks")];
    const table = climbed(standingIn("wooded hills", { weather: GREY, lay }));
    expect([sees(table, near), sees(table, far)]).toEqual([true, false]);
  });

  test("wooded snow-capped mountains, snowing: 2 hexes", () => {
    expect(furthest(standingIn(WOODED_PEAKS, { weather: { ...WET_MORNING, temperature: -2 } }))).toBe(2);
  });
});

test("on the flat they see the next hex", () => {
  expect(inSight(standingIn("plains"))).toHaveLength(6);
});

test.each([
  ["hills", 2, "5:00", 3],
  ["mountains", 5, "8:00", 7],
  ["peaks", 12, "16:00", 15],
])("%s see %i hexes, and from the top, reached from 4:00 at %s, %i", (ground, below, time, above) => {
  const table = standingIn(ground, { date: MIDSUMMER });
  expect(furthest(table)).toBe(below);
  expect([clock(climbed(table)), furthest(table)]).toEqual([time, above]);
});

test.each([
  ["hills", 3],
  ["mountains", 7],
  ["peaks", 15],
])("from the flat, %s are seen %i hexes off and no further", (ground, hexes) => {
  const seenAt = (away) => sees(standingIn("plains", { lay: [patch(north(away), ground)] }), north(away));
  expect([seenAt(hexes), seenAt(hexes + 1)]).toEqual([true, false]);
});

test("mountains hide the hills behind them, but not a snow cap", () => {
  const behind = (ground) =>
    sees(standingIn("plains", { lay: [patch(north(2), "mountains"), patch(north(3), ground)] }), north(3));
  expect([behind("hills"), behind("peaks")]).toEqual([false, true]);
});

test.each([
  ["cloudy", "open", { weather: { cloud: "cloudy" } }, 12],
  ["mostly cloudy", "open", { weather: { ...GREY, cloud: "mostly cloudy" } }, 8],
  ["overcast", "open", { weather: GREY }, 8],
  ["rain, which doesn't add to cloud", "open", { weather: WET_MORNING }, 4],
  ["fog", "open", { weather: { hasFog: true } }, 0],
  ["clear", "woods", {}, 8],
  ["clear", "forest", {}, 4],
  ["rain", "forest", { weather: WET_MORNING }, 0],
  ["winter", "woods", { date: MIDWINTER }, 12],
  ["winter", "forest", { date: MIDWINTER }, 8],
  ["winter", "jungle", { date: MIDWINTER }, 4],
  ["winter, evergreen", "forest", { date: MIDWINTER, rules: { "weather.visibility": { isEvergreen: true } } }, 4],
])("a sight of 12 hexes, %s, %s", (_, cover, options, hexes) => {
  expect(furthest(standingIn({ relief: "peaks", cover }, options))).toBe(hexes);
});

test("an hour up a tree sees over the canopy", () => {
  const table = standingIn("forest");
  expect(furthest(table)).toBe(0);
  table.playTo("course2", activity("tree"));
  expect([clock(table), furthest(table)]).toEqual(["7:00", 1]);
});

test.each([
  ["a clear full moon", 1, "clear", 2],
  ["a clouded full moon", 1, "cloudy", 0],
  ["any other moon", 2, "clear", 0],
])("at night, under %s", (_, firstFullMoon, cloud, hexes) => {
  const lay = [(world) => Object.assign(world.campaign, { calendar: { ...world.campaign.calendar, firstFullMoon } })];
  expect(furthest(standingIn("hills", { weather: { cloud }, lay }).playTo("course2", activity("wait", 12)))).toBe(
    hexes,
  );
});

test("the description gives the ground, each direction clockwise and the sun left, and keeps what is hidden", () => {
  const lay = [
    patch(hex(N), "woods"),
    patch(hex(NE, NE, NE, NE), "mountains"),
    place(hex(S), "castle"),
    place(hex(N), "ruin", { isHidden: true }),
  ];
  const table = standingIn("plains", { lay });
  expect(aloud(table)).toMatch(
    /^[^.]* plains\. .* To the north, woods; .* mountains 24 miles north-east; a castle 6 miles south\..* 12 hours of sun[^.]*\.$/,
  );
  expect(aloud(table)).not.toContain("ruins");
  expect([mapped(table, hex(NE, NE, NE, NE)), mapped(table, north(2))]).toEqual(["Mountains", null]);
});
