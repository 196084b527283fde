import { describe, expect, test } from "vitest";
import { rollOutOfTurn } from "../../../src/engine/day/moves";
import { naturalWeather } from "../../../src/engine/parts/weather/weather";
import { assignmentId } from "../../../src/engine/tables/assigned";
import { aloud, gauge, hex, N, NW, north, northward, option, patch, where } from "../hexes/land";
import { activity, clock, damageTo, person, trek, WET_MORNING, wilds } from "./wilds";

const ROAD = [northward("road")];
const BARE = { hasFire: false, hasShelter: false };
const PITCHES = { "check8.cliff.pitch1": 1, "check8.cliff.pitch2": 4, "check8.cliff.pitch3": 2 };
const roped = (table) =>
  table.playTo("check8.cliff.test1", { course: N, check8: [1], ...PITCHES, "check8.cliff": "roped" });
const mentions = (words) => (table) => aloud(table).includes(words);
const hoursNorth = (table) => option(table, N).detail;

test.each([
  ["mastery.sight", { seesPeaksAfar: false }, { lay: [patch(north(5), "peaks")] }, mentions("peaks"), true, false],
  [
    "mastery.sight",
    { groundHides: false },
    { lay: [patch(north(1), "hills"), patch(north(7), "mountains")] },
    (table) => table.play.rulebook.system.sight(table.leg.world).length,
    6,
    7,
  ],
  ["mastery.height peaks", { topSight: 4 }, { lay: [patch(north(5), "peaks")] }, mentions("peaks"), true, false],
  ["mastery.time", { mudSlowsPaths: false }, { lay: ROAD, yesterday: WET_MORNING }, hoursNorth, "5 h", "4 h"],
  [
    "mastery.lost",
    { rollsOnPaths: true },
    { lay: ROAD },
    (table) => table.give("course", N).prompt.id,
    "check8",
    "course.lost",
  ],
  [
    "mastery.lost",
    { needsLikeGround: false },
    { lay: [patch(hex(N), "hills")] },
    (table) => where(table.playTo("course2", { course: N, "course.lost": 1 })),
    hex(N),
    hex(NW),
  ],
  [
    "mastery.lost",
    { circlesPercent: 100 },
    { ground: "forest" },
    (table) => clock(table.playTo("course2", { course: N, "course.lost": 6 })),
    "10:00",
    "14:00",
  ],
  ["mastery.checks", { firstHour: 3 }, {}, (table) => table.standing.sky.checks, [0, 8, 16], [3, 11, 19]],
  [
    "mastery.climbing",
    { allRollRoped: true },
    { ground: "mountains", members: [person("Ann"), person("Bo")] },
    (table) => roped(table).prompt.checks.length,
    1,
    2,
  ],
  [
    "mastery.climbing",
    { hasPitonsBetween: false },
    { ground: "mountains" },
    (table) => roped(table).give("check8.cliff.test1", []).give("check8.cliff.test2", [0]).prompt.dice,
    "7d6",
    "9d6",
  ],
  [
    "weather.felt",
    { wind: 2 },
    { weather: { wind: "gale" } },
    (table) => gauge(table, "felt"),
    "Feels cold (C1)",
    "Feels very cold (C2)",
  ],
  [
    "weather.heat",
    { restsOnStopping: true },
    { weather: { temperature: 3 }, lay: ROAD },
    (table) => clock(table.playTo("course2", { course: N })),
    "10:00",
    "11:00",
  ],
  // 12 hours at C1, with 2 to spare, and 12 at C2.
  [
    "weather.cold",
    { C2: 100, carriesOver: false },
    { weather: { temperature: -1 }, gear: BARE },
    (table) => damageTo(table.toDusk({ course: "rest" })),
    2 + 6,
    2 + 7,
  ],
  [
    "weather.cold",
    { stopsAtZero: false },
    { weather: { temperature: -3 }, gear: BARE, members: [{ ...person("Ann"), hitPoints: { now: 1, most: 1 } }] },
    (table) => table.playTo("course2", activity("wait", 4)).party.members[0].hitPoints.now,
    0,
    -3,
  ],
  [
    "weather.visibility",
    { addsCloudToRain: true },
    { weather: WET_MORNING },
    (table) => gauge(table, "sight"),
    "Sight: a third",
    "Sight: a sixth",
  ],
  [
    "bushcraft.fishing",
    { fishesFromShore: false },
    { lay: [patch(hex(N), "water")] },
    (table) => "barred" in option(table.give("course", "activity"), "fish"),
    false,
    true,
  ],
  [
    "bushcraft.forage dice",
    { "March and November": 8 },
    {},
    (table) => table.playTo("course.here.hour4.forage.forage.1", activity("forage")).prompt.dice,
    "d12",
    "d8",
  ],
])("%s %j changes play", (rule, figures, options, measure, byTheBook, changed) => {
  expect([{}, { [rule]: figures }].map((rules) => measure(trek({ ...options, rules })))).toEqual([byTheBook, changed]);
});

test("a season keeps to the temperatures that the referee gives it", () => {
  const world = wilds({ rules: { "weather.seasons": { "spring from": 3, "spring to": 2 } } });
  const temperatures = Array.from({ length: 60 }, (_, day) => naturalWeather(world, day + 1).temperature);
  expect(new Set(temperatures)).toEqual(new Set([2, 3]));
});

describe("the referee's tables", () => {
  const tableOf = (id, dice, to) => (world) => {
    world.tables[id] = { id, name: id, dice, rows: [{ from: 1, to, text: "Mine" }] };
  };
  const assigned = (when) => (world) => {
    const where = { kind: "terrain", subject: "plains", when };
    world.assignments[assignmentId(where)] = { id: assignmentId(where), table: "mine", ...where };
  };
  const diceAt = (check, ...lay) => trek({ lay }).playTo(`${check}.what`, { course: "rest", [check]: 1 }).prompt.dice;

  test("one that is assigned is rolled whole, at its own time of day", () => {
    const lay = [tableOf("mine", "d8", 8), assigned("night")];
    expect([diceAt("check26"), diceAt("check26", ...lay)]).toEqual(["d6+2", "d8"]);
    expect(["check8", "check26"].map((check) => diceAt(check, tableOf("mine", "2d6", 12), assigned("night")))).toEqual([
      "d8",
      "2d6",
    ]);
  });

  test("a shipped list that is no longer a d8 isn't cut by night", () => {
    expect(diceAt("check26", tableOf("mastery.plains", "d12", 12))).toBe("d12");
  });

  test("a stalker comes from one that is assigned", () => {
    const script = {
      ...activity("hunt", 4),
      "course.here.hour4.hunt.mishap": 2,
      "course.here.hour4.hunt.mishap.stalker": 12,
    };
    const table = trek({ lay: [tableOf("mine", "2d6", 12), assigned("any")] }).playTo("course2", script);
    expect(gauge(table, "stalker")).toBe("Stalked: Mine");
  });

  test("any of them can be picked out of turn", () => {
    const table = trek({ lay: [tableOf("mine", "2d6", 12)] }).make(rollOutOfTurn, "encounter");
    expect(table.give("aside1.table", "mine").asked("aside1.what").dice).toBe("2d6");
  });
});
