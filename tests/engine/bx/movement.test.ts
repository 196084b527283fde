import { expect, test } from "vitest";
import { gauge, milesMade, N, northward, setState, travel } from "../hexes/land";

test.each([
  ["a base move of 120 makes 24 miles", {}, {}, 24],
  ["16 in forest", { ground: "forest" }, {}, 16],
  ["12 in swamp", { ground: "swamp" }, {}, 12],
  ["36 by road", { lay: [northward("road")] }, {}, 36],
  ["24 forced through forest", { ground: "forest" }, { forced: "yes" }, 24],
  ["16 in broken land", { ground: "rough" }, {}, 16],
  ["16 in desert", { ground: "desert" }, {}, 16],
  ["16 in hills", { ground: "hills" }, {}, 16],
  ["12 in jungle", { ground: "jungle" }, {}, 12],
  ["12 in mountains", { ground: "mountains" }, {}, 12],
  ["18 by a mountain road", { ground: "mountains", lay: [northward("road")] }, {}, 18],
  ["48 flying over mountains", { ground: "mountains", state: { isFlying: true } }, {}, 48],
  ["a base move of 90 makes 18", { state: { baseMove: 90 } }, {}, 18],
])("known answer: %s", (_, options, script, miles) => {
  expect(milesMade(travel("bx", options).day({ course: N, ...script }))).toBe(miles);
});

test("miles short of the next hex carry over", () => {
  expect(milesMade(travel("bx", { ground: "forest" }).day({ course: N }).day().day())).toBe(48);
});

test("a change of base move shows the new pace", () => {
  expect(gauge(setState(travel("bx"), "baseMove", 60), "pace")).toBe("12 miles a day");
});

test("one day in seven is rest", () => {
  const table = travel("bx").day({ course: N });
  expect([2, 3, 4, 5, 6, 7, 8].map(() => milesMade(table.day()) / 24)).toEqual([2, 3, 4, 5, 6, 6, 7]);
});

test("a forced march needs a day's rest, and skipping it is −1 until it is taken", () => {
  const table = travel("bx").day({ course: N, forced: "yes" });
  expect(table.prompt.suggested).toBe("rest");
  expect(gauge(table.day({ course: N }), "rest")).toContain("−1 to hit and damage");
  expect(gauge(table.day({ course: "rest" }), "rest")).toBe("Rest in 6 days");
});

test.each([
  ["foraging goes with the move", { course: N, forages: "yes" }, 24],
  ["hunting takes the day", { course: "hunt" }, 0],
])("%s, and finds food on a 1", (_, script, miles) => {
  const [lucky, unlucky] = [{ food: 1, rations: 4 }, { food: 2 }].map((faces) =>
    travel("bx").day({ ...script, ...faces }),
  );
  expect(lucky.supply("food").amount - unlucky.supply("food").amount).toBe(4);
  expect(milesMade(lucky)).toBe(miles);
});
