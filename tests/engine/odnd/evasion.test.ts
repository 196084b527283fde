import { describe, expect, test } from "vitest";
import {
  evasionOf,
  facesWhere,
  gauge,
  gotAway,
  hex,
  hexesMade,
  N,
  NE,
  onlyFoe,
  percentOf,
  S,
  SE,
  travel,
  wereCaught,
  where,
} from "../hexes/land";

/** Out of a possible 100, so that the monsters' number is their share. A party on foot has a speed of 12. */
function flee({ monsters = 40, speed = 12, surprised = "", script, ...options } = {}) {
  return travel("odnd", { ...options, lay: [onlyFoe({ speed })] })
    .playTo("encounter.ending", {
      course: "rest",
      encounter: 6,
      "encounter.count": monsters,
      "encounter.partySurprise": /party|both/.test(surprised) ? 2 : 3,
      "encounter.foeSurprise": /monsters|both/.test(surprised) ? 2 : 3,
      "encounter.distance": surprised ? 1 : 4,
      ...script,
    })
    .give("encounter.ending", "fled");
}

const DOUBLE = { "odnd.evasion": { needsDoubleSpeed: true } };

test.each([
  ["5 against 40% of the most possible", {}, 50],
  ["in woods", { ground: "woods" }, 75],
  ["with surprise", { surprised: "monsters" }, 100],
  ["when surprised", { surprised: "party" }, 0],
  ["surprised in woods", { surprised: "party", ground: "woods" }, 10],
  ["surprised, with magic", { surprised: "party", script: { "encounter.magic": "yes" } }, 50],
  ["both sides surprised", { surprised: "both" }, 50],
  ["the party is faster", { speed: 9 }, 75],
  ["the monsters are faster", { speed: 15 }, 25],
  ["doubled before woods are added", { people: 10, monsters: 1, surprised: "monsters", ground: "woods" }, 55],
  ["held at 0", { people: 25, monsters: 1, speed: 15 }, 0],
  ["held at 100", { people: 1, monsters: 100, ground: "woods" }, 100],
  ["by option, merely faster is nothing", { speed: 7, rules: DOUBLE }, 50],
  ["by option, twice as fast", { speed: 6, rules: DOUBLE }, 75],
  ["by option, half as fast", { speed: 24, rules: DOUBLE }, 25],
])("known answer: %s", (_, meeting, percent) => {
  expect(evasionOf(flee(meeting))).toBe(percent);
});

test.each([
  [[1, 3], 50, 70, 90],
  [[4, 9], 30, 50, 70],
  [[10, 24], 15, 30, 50],
  [[25, 90], 5, 20, 35],
])("parties of %j evade on %i, %i and %i", (sizes, few, some, many) => {
  for (const people of sizes) {
    expect([25, 26, 60, 61].map((monsters) => evasionOf(flee({ people, monsters })))).toEqual([few, some, some, many]);
  }
});

describe("pursuit", () => {
  const pursued = (meeting) => flee(meeting).give("encounter.evade", 100).give("encounter.flees1", 2);

  test.each([
    ["plains", 50],
    ["mountains", 50],
    ["woods", 25],
    ["swamp", 25],
  ])("in %s a faster pursuer catches them on %i", (ground, percent) => {
    expect(percentOf(pursued({ ground, speed: 18 }), wereCaught)).toBe(percent);
  });

  test("one that is no faster never does, and gives up on 4–6", () => {
    expect(facesWhere(pursued(), 6, gotAway)).toEqual([4, 5, 6]);
  });

  const threeHexes = () =>
    pursued().day({
      "encounter.chase1": 3,
      "encounter.flees2": 3,
      "encounter.chase2": 1,
      "encounter.flees3": 4,
      "encounter.chase3": 4,
    });

  test("each hex is fled in a direction of its own", () => {
    expect(where(threeHexes())).toEqual(hex(NE, SE, S));
  });

  test("each costs half a day's rest, with two encounter dice a day", () => {
    const table = threeHexes();
    expect([gauge(table, "restOwed"), table.prompt.suggested]).toEqual(["1.5 days of rest owed", "rest"]);
    expect(table.playTo("campCheck").prompt.checks).toMatchObject([
      { sides: 6, from: 6 },
      { sides: 6, from: 6 },
    ]);
    expect(gauge(table.day(), "restOwed")).toBe("Half a day of rest owed");
  });

  test("half a day owed halves the next move", () => {
    const table = flee().day({ "encounter.evade": 100, "encounter.flees1": 1, "encounter.chase1": 6 });
    expect(hexesMade(table.day({ course: N }))).toBe(1 + 1.5);
    expect(gauge(table, "restOwed")).toBeUndefined();
  });
});
