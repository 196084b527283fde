import { expect, test } from "vitest";
import { newMember } from "../../../src/engine/party/party";
import { flag, gauge, milesMade, N, north, northward, option, setState, travel, where } from "../hexes/land";

/** Null where the way is barred. */
function milesADay(mount, options) {
  const table = travel("adnd", { ...options, state: { mount } });
  return option(table, N).barred ? null : milesMade(table.day({ course: N }));
}

test.each([
  ["Light load", 30, 20, 10],
  ["Average load", 20, 10, 5],
  ["Heavy load", 10, 5, 2],
  ["Light mount", 60, 25, 5],
  ["Medium mount", 40, 20, 5],
  ["Heavy or draft mount", 30, 15, 5],
  ["Cart", 25, 15, null],
  ["Wagon", 25, 10, null],
])("%s makes %i, %i and %s miles", (mount, ...miles) => {
  expect(["plains", "hills", "mountains"].map((ground) => milesADay(mount, { ground }))).toEqual(miles);
});

test.each([
  ["normal", ["plains", "scrub", "desert", "woods", "low hills"], 30, 30],
  ["rugged", ["forest", "rough", "hills", { cover: "snow" }], 20, 30],
  ["very rugged", ["jungle", "mountains", "marsh", { cover: "deep snow" }], 10, 20],
])("%s going is %j, and a road makes it one class better", (_, grounds, miles, byRoad) => {
  for (const ground of grounds) {
    const found = [[], [northward("track")], [northward("road")]].map((lay) =>
      milesADay("Light load", { ground, lay }),
    );
    expect(found, JSON.stringify(ground)).toEqual([miles, miles, byRoad]);
  }
});

test.each([
  ["rugged", [], "10 mi/day"],
  ["normal at a ford", ["ford"], "20 mi/day"],
  ["normal at a bridge", ["bridge"], "20 mi/day"],
])("a river is %s", (_, flags, cost) => {
  const lay = ["river", ...flags].map((name) => flag(north(1), name));
  expect(option(travel("adnd", { lay }), N).detail).toBe(cost);
});

test("a cart needs a road, a track or open ground", () => {
  const found = [[], [northward("track")], [northward("road")]].map((lay) =>
    milesADay("Cart", { ground: "forest", lay }),
  );
  expect(found).toEqual([null, 15, 25]);
});

test.each([
  [100, 20],
  [101, 19],
  [200, 19],
  [201, 18],
  [5000, 10],
])("known answer: %i creatures make %i miles of the 20", (people, miles) => {
  expect(milesADay("Average load", { people })).toBe(miles);
});

test("animals count as creatures", () => {
  expect(milesADay("Average load", { people: 60, others: [newMember("mules", "animal", "Mules", 41)] })).toBe(19);
});

test.each([
  [6, [3, 6, 10]],
  [30, [0, 1, 2]],
])("miles short of the next %i-mile hex carry over", (milesAHex, hexes) => {
  const table = travel("adnd", { grid: { milesAHex } });
  expect(hexes.map(() => where(table.day({ course: N })))).toEqual(hexes.map(north));
});

test("a change of load shows the new pace", () => {
  expect(gauge(setState(travel("adnd"), "mount", "Heavy load"), "pace")).toBe("Heavy load: 10 miles");
});
