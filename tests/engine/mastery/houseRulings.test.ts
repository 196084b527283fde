import { expect, test } from "vitest";
import { knownHere } from "../../../src/engine/parts/bushcraft/country";
import { naturalWeather } from "../../../src/engine/parts/weather/weather";
import { believed, flag, gauge, hex, N, NE, north, northward, option, place, START, where } from "../hexes/land";
import { activity, clock, damageTo, GREY, gained, numberedLists, person, trek, WET_MORNING, wilds } from "./wilds";

const hour = (count, rest) => `course.here.hour${count}.${rest}`;
const hoursNorth = (table) => option(table, N).detail;
const sight = (table) => gauge(table, "sight");
const seen = (table) => table.play.rulebook.system.sight(table.leg.world).length;
const CLIFF = { course: N, check8: [1], "check8.cliff.pitch1": 1, "check8.cliff.pitch2": 4 };
const RIVER = { lay: [flag(START, "river")] };
const BITE = { ...activity("fish", 1), [hour(1, "fish")]: 1 };
const caught = (face) => (table) => gained(table.playTo("course2", { ...BITE, [hour(1, "fish.size")]: face }), "food");
const foraged = (face) => (table) =>
  gained(table.playTo("course2", { ...activity("forage"), [hour(4, "forage.forage.1")]: face }), "food");
const afterNorth = (table) => table.playTo("course3", { course: N, "course.lost": 2, ...activity("compass", 0, 2) });

test.each([
  ["mastery.sight", { sixths1: 3 }, { weather: GREY }, sight, "Sight: two thirds", "Sight: half"],
  ["mastery.sight", { sixths1: 6 }, { weather: GREY }, seen, 0, 6],
  ["mastery.sight", { roundsUp: true }, { weather: GREY }, seen, 0, 6],
  [
    "mastery.time",
    { mudComesFirst: true },
    { lay: [northward("road")], yesterday: WET_MORNING },
    hoursNorth,
    "5 h",
    "4 h",
  ],
  [
    "mastery.time",
    { marchesFor: "16" },
    { lay: [northward("road")] },
    (table) => where(table.toDusk({ course: N })),
    north(3),
    north(4),
  ],
  ["mastery.lost", { northTells: "nothing" }, {}, (table) => afterNorth(table).party.astray.isRealised, true, false],
  ["mastery.lost", { northTells: "where" }, {}, (table) => believed(afterNorth(table)), hex(N), hex(NE)],
  [
    "mastery.checks",
    { lairSides: 4 },
    { lay: [place(START, "lair")] },
    (table) => table.playTo("check8", { course: N }).prompt.checks.map(({ sides }) => sides),
    [6, 6],
    [6, 4],
  ],
  [
    "mastery.climbing",
    { pitches: 2 },
    { ground: "mountains" },
    (table) =>
      table
        .playTo("check8.cliff.pitch2", { course: N, check8: [1], "check8.cliff.pitch1": 1 })
        .give("check8.cliff.pitch2", 4)
        .row("encounter")
        .includes("A cliff of 100 feet, tested at 20"),
    false,
    true,
  ],
  [
    "mastery.climbing",
    { fallEndsClimb: false },
    { ground: "mountains" },
    (table) =>
      table
        .playTo("check8.cliff.fall1", {
          ...CLIFF,
          "check8.cliff.pitch3": 2,
          "check8.cliff": "roped",
          "check8.cliff.test1": [0],
        })
        .give("check8.cliff.fall1", 1).prompt.id,
    "check16",
    "check8.cliff.test2",
  ],
  ["bushcraft.hours", { roughIsHills: false }, { ground: "rough" }, hoursNorth, "6 h", "4 h"],
  ["bushcraft.hours", { roughIsBadlands: false }, { ground: "rough" }, foraged(4), 2, 4],
  ["bushcraft.hours", { jungle: 3 }, { ground: "jungle" }, hoursNorth, "8 h", "11 h"],
  [
    "bushcraft.hours",
    { kindsAddUp: true },
    { ground: { relief: "mountains", cover: "forest" } },
    hoursNorth,
    "14 h",
    "18 h",
  ],
  [
    "bushcraft.sources",
    { dice: "d12" },
    {},
    (table) => table.playTo(hour(1, "water.source"), { ...activity("water"), [hour(1, "water")]: 1 }).prompt.dice,
    "2d6",
    "d12",
  ],
  [
    "bushcraft.water",
    { canRunDry: true },
    {},
    (table) =>
      knownHere(
        table.playTo("course2", { ...activity("water", 1), [hour(1, "water")]: 1, [hour(1, "water.source")]: 2 }).leg
          .world,
      ).water,
    "rain-basin",
    "",
  ],
  ["bushcraft.fishing", { size: "d10" }, RIVER, caught(1), 6, 10],
  ["bushcraft.fishing", { watersDiffer: false }, RIVER, caught(1), 6, 1],
  [
    "bushcraft.fishing",
    { lines: 5 },
    { ...RIVER, members: [person("Ann"), person("Bo")] },
    (table) => table.playTo(hour(1, "fish"), activity("fish", 1)).give(hour(1, "fish"), 6).prompt.id,
    "course2",
    hour(1, "fish2"),
  ],
  ["bushcraft.foodstuff", { rations: 2 }, RIVER, caught(3), 3, 6],
  ["bushcraft.foodstuff", { rations: 2 }, {}, foraged(3), 3, 6],
  [
    "bushcraft.foodstuff",
    { rations: 2 },
    {},
    (table) =>
      gained(
        table.playTo("course2", { ...activity("hunt"), [hour(6, "hunt")]: 1, [hour(6, "hunt.yield")]: 10 }),
        "food",
      ),
    10,
    20,
  ],
  ["bushcraft.foraging", { foodUpTo: 6 }, {}, foraged(6), 0, 6],
  [
    "bushcraft.foraging",
    { herbUpTo: 4 },
    {},
    (table) =>
      table.playTo("course2", { ...activity("forage"), [hour(4, "forage.forage.1")]: 5 }).supply("herbs")?.amount,
    1,
    undefined,
  ],
  ["bushcraft.foraging", { roundsUp: true }, { ground: "desert" }, foraged(3), 1, 2],
  [
    "bushcraft.survey",
    { sightDivides: 1 },
    { weather: GREY },
    (table) => knownHere(table.playTo("course2", activity("survey", 1)).leg.world).surveyed.toFixed(3),
    (1 / 24).toFixed(3),
    (1 / 12).toFixed(3),
  ],
  [
    "bushcraft.survey",
    { rollsEachHour: true },
    { lay: [place(START, "ruin", { isHidden: true })] },
    (table) =>
      table.playTo(hour(1, "survey.hidden"), activity("survey", 2)).give(hour(1, "survey.hidden"), 90).give("check8", 6)
        .prompt.id,
    hour(2, "survey.water"),
    hour(2, "survey.hidden"),
  ],
  // Four hours at C3, or at C1 with a fire and a shelter.
  [
    "weather.felt",
    { comfortsAtWork: true },
    { weather: { temperature: -3 } },
    (table) => damageTo(table.playTo("course2", { ...activity("forage"), [hour(4, "forage.forage.1")]: 6 })),
    4,
    0,
  ],
  [
    "weather.felt",
    { comfortsOverheat: true },
    { gear: { allHaveFurs: true } },
    (table) => gauge(table, "felt").includes("W1"),
    false,
    true,
  ],
  [
    "weather.felt",
    { doldrumFrom: 0 },
    { weather: { wind: "doldrum" } },
    (table) => gauge(table, "felt").includes("W1"),
    false,
    true,
  ],
  ["weather.visibility", { fog: 2 }, { weather: { hasFog: true } }, sight, "Sight: none", "Sight: a third"],
  [
    "weather.visibility",
    { night: 3 },
    { weather: { cloud: "cloudy" } },
    (table) => sight(table.playTo("course2", activity("star"))),
    "Sight: none",
    "Sight: a sixth",
  ],
])("%s %j changes play", (rule, figures, options, measure, byTheBook, changed) => {
  expect([{}, { [rule]: figures }].map((rules) => measure(trek({ ...options, rules })))).toEqual([byTheBook, changed]);
});

test("distance on three dice", () => {
  const faces = {
    what: 3,
    count: 2,
    partySurprise: 6,
    foeSurprise: 6,
    distance: 12,
    reaction: 7,
  };
  const script = Object.fromEntries(Object.entries(faces).map(([part, face]) => [`check8.${part}`, face]));
  const table = trek({ rules: { "mastery.distance": { dice: 3 } }, lay: [numberedLists] });
  expect(table.toDusk({ course: N, check8: 1, ...script }).row("encounter")).toContain("Row 3 (2), 120 yd, uncertain");
});

// A forest takes 8 hours, from 6:00.
const halfway = () => trek({ ground: "forest", rules: { "mastery.time": { entersHalfway: true } } });

test("a hex that is entered halfway has the later checks, and takes as long in all", () => {
  const table = halfway().playTo("check8", { course: N });
  expect(where(table)).toEqual(START);
  expect([clock(table.playTo("course2")), where(table)]).toEqual(["14:00", north(1)]);
  expect(table.row("point").join()).toContain("10:00: forest");
});

test("the half that the day has no room for is walked in the morning", () => {
  const table = halfway().day({ course: N });
  expect(where(table)).toEqual(north(2));
  expect([clock(table.playTo("course2", { course: N })), where(table)]).toEqual(["18:00", north(3)]);
});

const skies = (figures) => {
  const world = wilds({ rules: { "weather.skies": figures } });
  return Array.from({ length: 60 }, (_, day) => naturalWeather(world, day + 1));
};

test("the sky is never clear, and it always blows a gale", () => {
  const days = skies({ clear: 0, cloudy: 100, doldrum: 0, calm: 0, windy: 0 });
  expect(new Set(days.map(({ cloud, wind, hasFog }) => [cloud, wind, hasFog].join()))).toEqual(
    new Set(["cloudy,gale,false"]),
  );
});

test.each([
  ["skyDays", "cloud"],
  ["warmthDays", "temperature"],
])("with a longer %s, the %s changes less often", (figure, topic) => {
  const changes = (days) =>
    skies({ [figure]: days }).filter((day, place, all) => day[topic] !== all[place - 1]?.[topic]).length;
  expect(changes(14)).toBeLessThan(changes(1) / 2);
});
