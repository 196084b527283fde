import { describe, expect, test } from "vitest";
import { keyAt } from "../../../src/engine/hex/land";
import { knownHere } from "../../../src/engine/parts/bushcraft/country";
import { aloud, facesOf, facesWhere, flag, gauge, hex, N, patch, place, START } from "../hexes/land";
import { activity, clock, gained, MASTERY, numberedLists, person, tableIn, trek, wilds } from "./wilds";

const hour = (count, rest) => `course.here.hour${count}.${rest}`;
const THREE = ["Ann", "Bo", "Cy"].map((name) => person(name));
const LAKE = [patch(hex(N), "water")];

/** Surveyors who find no water and nothing to eat. */
function survey(options, hours, script) {
  const luckless = new Proxy({}, { has: (_, id) => /survey\.(water|forage\.\d)$/.test(id), get: () => 6 });
  return tableIn(wilds(options), MASTERY, luckless).playTo("course2", { ...activity("survey", hours), ...script });
}

function fishIn(lay, [size, size2]) {
  const faces = {
    [hour(1, "fish")]: 1,
    [hour(1, "fish.size")]: size,
    ...(size2 && { [hour(1, "fish.size2")]: size2 }),
  };
  return gained(trek({ lay }).playTo("course2", { ...activity("fish", 1), ...faces }), "food");
}

describe("known answers", () => {
  const IN_THREES = { "course.here.groups": "3" };

  test.each([
    ["plains: 1/6 in 2 hours", {}, 2, {}, 1 / 6],
    ["jungle: 1/24 in 4 hours", { ground: "jungle" }, 4, {}, 1 / 24],
    ["plains in three groups: half in 2 hours", { members: THREE }, 2, IN_THREES, 1 / 2],
    ["plains in three groups: all in 4 hours", { members: THREE }, 4, IN_THREES, 1],
  ])("a survey of %s", (_, options, hours, script, share) => {
    expect(knownHere(survey(options, hours, script).leg.world).surveyed).toBeCloseTo(share, 6);
  });

  test.each([
    ["a lake's 3 and 3 give 6", LAKE, [3, 3], 6],
    ["a lake's 2 and 5 give 5", LAKE, [2, 5], 5],
    ["a river's 1 is 6", [flag(START, "river")], [1], 6],
    ["a marsh's 1 is 1", [patch(START, "marsh")], [1], 1],
  ])("%s", (_, lay, faces, rations) => expect(fishIn(lay, faces)).toBe(rations));

  test("a pond's 6 is 1", () => {
    const pond = { [hour(1, "water")]: 1, [hour(1, "water.source")]: 9, [hour(1, "water.fish")]: 3 };
    const bite = { "course2.here.hour1.fish": 1, "course2.here.hour1.fish.size": 6 };
    const table = trek().playTo("course3", { ...activity("water"), ...pond, ...activity("fish", 1, 2), ...bite });
    expect(gained(table, "food")).toBe(1);
  });
});

describe("water", () => {
  const NEXT_DOOR = { lay: [patch(hex(N), "marsh")] };

  test.each([
    ["on dry land", {}, 3],
    ["beside a wet hex", NEXT_DOOR, 4],
    ["at W2", { weather: { temperature: 2 } }, 2],
  ])("%s is found on %j", (_, options, upTo) => {
    const table = trek(options).playTo(hour(1, "water"), activity("water"));
    expect(facesWhere(table, 6, ({ prompt }) => prompt.id.endsWith(".source"))).toEqual(facesOf(upTo));
  });

  test("in a wet hex takes an hour and no roll, and fills the skins", () => {
    const table = trek({ ground: "swamp", water: 1 }).playTo("course2", activity("water"));
    expect([clock(table), table.supply("water").amount]).toEqual(["7:00", 7]);
  });

  test.each([
    ["beside a wet hex", NEXT_DOOR, "rain-basin spring spring pond pond stream"],
    ["away from one, a step down", {}, "rain-basin rain-basin rain-basin spring spring pond"],
    [
      "in badlands, two steps down",
      { ground: "rough" },
      "rain-basin rain-basin rain-basin rain-basin rain-basin spring",
    ],
  ])("its source %s", (_, options, sources) => {
    const found = [2, 3, 5, 6, 8, 9].map((total) => {
      const world = wilds(options);
      const script = { ...activity("water"), [hour(1, "water")]: 1, [hour(1, "water.source")]: total };
      const table = tableIn(world, MASTERY, { [hour(1, "water.fish")]: 6 }).playTo("course2", script);
      return /(?:skins|drink) at a (.*?)\./.exec(aloud(table))[1];
    });
    expect(found.join(" ")).toBe(sources);
  });
});

test("fish bite on 3 in 6, and on 5 within two hours of dawn or dusk", () => {
  const odds = facesOf(12).map((count) => {
    const misses = Object.fromEntries(facesOf(count - 1).map((each) => [hour(each, "fish"), 6]));
    const table = trek({ lay: LAKE }).playTo(hour(count, "fish"), { ...activity("fish", 12), ...misses });
    return facesWhere(table, 6, ({ prompt }) => prompt.id.endsWith(".size")).length;
  });
  expect(odds).toEqual([5, 5, 3, 3, 3, 3, 3, 3, 3, 3, 5, 5]);
});

test("dry land can't be fished", () => {
  expect(() => trek().playTo("course2", activity("fish"))).toThrow("no open option");
});

describe("foraging", () => {
  test("its die follows the month", () => {
    const dice = facesOf(12).map(
      (month) => trek({ date: [month, 15] }).playTo(hour(4, "forage.forage.1"), activity("forage")).prompt.dice,
    );
    expect(dice.join(" ")).toBe("d20 d20 d12 d10 d8 d6 d6 d6 d8 d10 d12 d20");
  });

  test.each([
    ["plains", [1, 2, 4], 7, 0],
    ["woods", [3, 5, 6], 3, 1],
    ["forest", [1, 2, 4], 14, 0],
    ["desert", [1, 2, 4], 3, 0],
    ["rough", [1, 1, 1], 1, 0],
  ])("in %s, %j give %i rations and %i herbs", (ground, faces, rations, herbs) => {
    const dice = Object.fromEntries(faces.map((face, who) => [hour(4, `forage.forage.${who + 1}`), face]));
    const table = trek({ ground, members: THREE }).playTo("course2", { ...activity("forage"), ...dice });
    expect([clock(table), gained(table, "food"), table.supply("herbs")?.amount ?? 0]).toEqual([
      "10:00",
      rations,
      herbs,
    ]);
  });
});

test("a hunt takes 6 hours, finds game on 2 in 6 and yields 3d10", () => {
  const table = trek().playTo(hour(6, "hunt"), activity("hunt"));
  expect(facesWhere(table, 6, ({ prompt }) => prompt.dice === "3d10")).toEqual([1, 2]);
  table.give(hour(6, "hunt"), 2).give(hour(6, "hunt.yield"), 17);
  expect([clock(table), gained(table, "food")]).toEqual(["12:00", 17]);
});

describe("a survey", () => {
  test.each([
    [33, false],
    [34, true],
  ])("of a third of the hex, against a secret roll of %i, leaves it hidden: %s", (roll, isHidden) => {
    const lay = [place(START, "ruin", { isHidden: true })];
    const { leg } = survey({ lay }, 4, { [hour(1, "survey.hidden")]: roll });
    expect(keyAt(leg.world, START).isHidden).toBe(isHidden);
  });

  test("looks for water every 2 hours, and forages every 4", () => {
    const rolled = Object.keys(survey({}, 4).rolls).filter((id) => /water|forage/.test(id));
    expect(rolled).toEqual([hour(2, "survey.water"), hour(4, "survey.water"), hour(4, "survey.forage.1")]);
  });
});

describe("every 4 hours there may be a mishap", () => {
  const hunting = (script) =>
    trek({ lay: [numberedLists] }).playTo(hour(6, "hunt"), { ...activity("hunt"), ...script });
  const MISHAP = hour(4, "hunt.mishap");

  test("a 1 separates someone", () => {
    expect(hunting({ [MISHAP]: 1 }).row("point")).toContain("Separated and lost: Ann");
  });

  test.each([1, 4])("a 2 brings a stalker, on d4+2: %i", (face) => {
    expect(gauge(hunting({ [MISHAP]: 2, [`${MISHAP}.stalker`]: face }), "stalker")).toBe(`Stalked: Row ${face + 2}`);
  });

  test("a 3 is nothing", () => {
    const table = hunting({ [MISHAP]: 3 });
    expect([table.leg.events, gauge(table, "stalker")]).toEqual([[], undefined]);
  });
});

test("members do different things in the same hours", () => {
  const tasks = { "course.here.split.Ann": "hunt", "course.here.split.Cy": "none" };
  const faces = { [hour(4, "forage.forage.1")]: 3, [hour(6, "hunt")]: 1, [hour(6, "hunt.yield")]: 10 };
  const table = trek({ members: THREE }).playTo("course2", { ...activity("split"), ...tasks, ...faces });
  expect([clock(table), gained(table, "food")]).toEqual(["12:00", 13]);
});
