import { describe, expect, test } from "vitest";
import { sunOn } from "../../src/engine/parts/weather/sky";
import { naturalWeather } from "../../src/engine/parts/weather/weather";
import {
  facesOf,
  facesWhere,
  flag,
  gotAway,
  hex,
  idOf,
  N,
  NE,
  NW,
  onlyFoe,
  place,
  S,
  SE,
  START,
  SW,
  travel,
} from "./hexes/land";
import { activity, numberedLists, trek, wilds } from "./mastery/wilds";
import { times } from "./sampling";
import { FLAT, resting, taiga } from "./taiga/land";

const on = (system) => (options) => travel(system, options);
const hour = (count, rest) => `course.here.hour${count}.${rest}`;
const CASTLE = `castle.${idOf(START)}`;
const FLEES = {
  course: "rest",
  encounter: 6,
  "encounter.ending": "fled",
  "encounter.evade": 100,
  "encounter.flees1": 1,
};
const LAY = {
  "odnd.castles": { lay: [place(START, "castle")] },
  "odnd.pursuit": { lay: [onlyFoe()] },
  "march.lairs": { lay: [place(START, "lair", { dweller: { text: "Ogre", count: "1" } })] },
  "mastery.fording": { lay: [flag(hex(N), "river")] },
  "mastery.night": { lay: [numberedLists] },
  "mastery.climbing": { ground: "mountains" },
};

function asked(start, rule, figures, id, script) {
  return start({ ...LAY[rule], rules: { [rule]: figures } }).playTo(id, script).prompt;
}

// biome-ignore format: a row to a roll
test.each([
  ["bx.food", { sides: 10, huntsUpTo: 3 }, on("bx"), "food", { course: "hunt" }, "d10: 3 10"],
  ["bx.food", { sides: 4, huntsUpTo: 9 }, on("bx"), "food", { course: "hunt" }, "d4: 4"],
  ["march.lairs", { sides: 8 }, on("bx"), "encounter.lair", { course: "rest", encounter: 1 }, "d8: 3 8"],
  ["odnd.castles", { sides: 12, inTheHex: 7 }, on("odnd"), CASTLE, { course: "rest" }, "d12: 7 12"],
  ["odnd.castles", { stanceSides: 8 }, on("odnd"), `${CASTLE}.stance`, { course: "rest", [CASTLE]: 1, [`${CASTLE}.holder`]: 1 }, "d8: 3 8"],
  ["adnd.holdings", { sides: 100, fortressesUpTo: 2 }, on("adnd"), "morning.holding", { course: "rest", byDay: [0] }, "d100: 2 100"],
  ["taiga.happenstance", { sides: 3, firstUpTo: 1 }, taiga, "course.when", { course: N }, "d3: 1 3"],
  ["taiga.orientation", { sides: 10, veerFaces: 2 }, taiga, "course2.lost", { course: N }, "d10: 2 4 10"],
  ["taiga.orientation", { sides: 5, veerFaces: 9 }, taiga, "course2.lost", { course: N }, "d5: 2 4 5"],
  ["taiga.hunt", { sides: 6, lightUpTo: 4 }, taiga, "happenstance.weight", resting(FLAT.grazer), "d6: 4 6"],
  ["mastery.lost", { sides: 12, veerFaces: 3 }, trek, "course.lost", { course: N }, "d12: 3 6 12"],
  ["mastery.lost", { sides: 4, veerFaces: 9 }, trek, "course.lost", { course: N }, "d4: 1 2 4"],
  ["mastery.fording", { sides: 10 }, trek, "course.river.slip", { course: N, "course.river": "here" }, "d10: 2 10"],
  ["mastery.night", { sides: 8 }, trek, "check26.bait", { course: "rest", "course.bait": "yes", check26: 1, "check26.what": 1, "check26.count": 2 }, "d8: 3 8"],
  ["bushcraft.water", { sides: 8 }, trek, hour(1, "water"), activity("water"), "d8: 3 8"],
  ["bushcraft.water", { pondSides: 4 }, trek, hour(1, "water.fish"), { ...activity("water"), [hour(1, "water")]: 1, [hour(1, "water.source")]: 9 }, "d4: 3 4"],
  ["bushcraft.hunting", { sides: 12 }, trek, hour(6, "hunt"), activity("hunt"), "d12: 2 12"],
  ["bushcraft.mishaps", { sides: 20 }, trek, hour(4, "hunt.mishap"), activity("hunt"), "d20: 1 2 20"],
])("%s with %j", (rule, figures, start, id, script, dieAndTops) => {
  const { dice, outcomes } = asked(start, rule, figures, id, script);
  expect(`${dice}: ${outcomes.map(({ to }) => to).join(" ")}`).toBe(dieAndTops);
});

test("the hint follows the die", () => {
  const { hint } = asked(on("bx"), "bx.food", { sides: 4, huntsUpTo: 9 }, "food", { course: "hunt" });
  expect(hint).toBe("They do on 1–4 on a d4.");
});

test("the top face ends any chase", () => {
  const table = travel("odnd", { lay: [onlyFoe()], rules: { "odnd.pursuit": { sides: 4, goesOnUpTo: 20 } } });
  expect(facesWhere(table.playTo("encounter.chase1", FLEES), 4, gotAway)).toEqual([4]);
});

test("cliffs and climbers have their own dice", () => {
  const figures = { obstacleSides: 12, sides: 10, base: 8 };
  const lastCheck = (id, script) => asked(trek, "mastery.climbing", figures, id, script).checks.at(-1);
  const pitches = Object.fromEntries([1, 2, 3].map((pitch) => [`check8.cliff.pitch${pitch}`, 1]));
  expect(lastCheck("check8", { course: N })).toMatchObject({ sides: 12, from: 1, to: 2 });
  expect(
    lastCheck("check8.cliff.test1", { course: N, check8: [1], ...pitches, "check8.cliff": "roped" }),
  ).toMatchObject({ sides: 10, from: 9, to: 10 });
});

test("an animal trail on a d2 leads to everything", () => {
  const table = taiga({ rules: { "taiga.animals": { sides: 2 } } }).day(resting(FLAT.trail));
  expect(table.playTo("course.trail.leads", { course: "trail" }).prompt.checks[0]).toMatchObject({ sides: 2, to: 2 });
});

test("fog on 1 in 2 is about four times as common as on 1 in 8", () => {
  const foggyDays = (fogSides) => {
    const world = wilds({ weather: "natural", rules: { "weather.weather": { fogSides } } });
    return times(4000, (day) => naturalWeather(world, day)).filter(({ hasFog }) => hasFog).length;
  };
  expect(foggyDays(2) / foggyDays(8)).toBeCloseTo(4, 0);
});

describe("veers", () => {
  const headed = (veers, rules, script) =>
    travel("bx", { rules: { "bx.lost": { veers }, ...rules } }).toDusk({ course: N, lost: 1, ...script }).leg.trail[1];

  test("120° only on the 10 of a d10", () => {
    const rules = { "lost.veerSize": { dice: "d10", "60°": 9 } };
    expect([9, 10].map((veerBy) => headed("up to 120°", rules, { veer: 6, veerBy }))).toEqual(
      [NE, SE].map((way) => idOf(hex(way))),
    );
  });

  test("any way, on a d8 that seldom turns them back", () => {
    const rules = {
      "lost.veerAnyWay": { dice: "d8", "Right 60°": 2, "Right 120°": 4, "Straight back": 5, "Left 120°": 6 },
    };
    expect(facesOf(8).map((veer) => headed("any way", rules, { veer }))).toEqual(
      [NE, NE, SE, SE, S, SW, NW, NW].map((way) => idOf(hex(way))),
    );
  });
});

test.each([
  [7, 2, "bright moon"],
  [7, 3, "starlight"],
  [56, 9, "bright moon"],
  [56, 10, "starlight"],
])("in AD&D, with a moon of %i days that is full on Day %i, Day 1 has %s", (daysAMoon, firstFullMoon, light) => {
  const moon = ({ campaign }) => {
    campaign.calendar = { ...campaign.calendar, daysAMoon, firstFullMoon };
  };
  const table = travel("adnd", { lay: [onlyFoe(), moon] }).playTo("midnight.ending", { course: "rest", byNight: [0] });
  expect(table.asked("midnight.light").suggested).toBe(light);
});

test("a bite on a d12", () => {
  const table = trek({ lay: [flag(START, "river")], rules: { "bushcraft.fishing": { sides: 12, atTwilight: 0 } } });
  expect(table.playTo(hour(1, "fish"), activity("fish", 1)).prompt).toMatchObject({ dice: "d12", working: "3 in 12" });
});

test("Dexterity on a d30", () => {
  const script = resting(FLAT.wildfire);
  const { checks } = asked(taiga, "taiga.hazard", { sides: 30 }, "happenstance.dexterity", script);
  expect(checks[0]).toMatchObject({ sides: 30, from: 12, to: 30 });
});

test("bearings on a d10", () => {
  const table = travel("bx", { rules: { "lost.being": { sides: 10 } } })
    .day({ course: N, lost: 1, veer: 4 })
    .playTo("reorient", { course: N });
  expect(facesWhere(table, 10, ({ party }) => party.astray === null)).toEqual([1, 2, 3]);
});

test("daylight can centre on 13:00", () => {
  const world = wilds({ rules: { "weather.sun": { highestAt: 13 } } });
  expect(sunOn(world, 1)).toEqual([7 * 60, 19 * 60]);
});
