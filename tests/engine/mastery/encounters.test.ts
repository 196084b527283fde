import { describe, expect, test } from "vitest";
import { INCIDENTS } from "../../../src/content/mastery/incidents";
import { newMember } from "../../../src/engine/party/party";
import { aloud, facesOf, facesWhere, flag, N, place, START, where } from "../hexes/land";
import { clock, gained, MASTERY, MIDSUMMER, numberedLists, person, tableIn, trek, wilds } from "./wilds";

const among = ({ lay = [], ...options } = {}) => trek({ ...options, lay: [numberedLists, ...lay] });
const isMet = ({ prompt }) => prompt.id.endsWith(".what");

/** The faces of an encounter at this check. */
function meeting(id, faces = {}) {
  const usual = {
    what: 3,
    count: 2,
    partySurprise: 6,
    foeSurprise: 6,
    reaction: 7,
    ...(!faces.distance1 && { distance: 7 }),
  };
  return {
    [id]: 1,
    ...Object.fromEntries(Object.entries({ ...usual, ...faces }).map(([part, face]) => [`${id}.${part}`, face])),
  };
}

test.each([
  ["on the march", "check8", { course: N }, 6],
  ["by a campfire", "check26", { course: "rest" }, 6],
  ["in a cold camp", "check26", { course: "rest", "course.fire": "no" }, 12],
])("%s, something comes on 1–2", (_, id, script, sides) => {
  expect(facesWhere(among().playTo(id, script), sides, isMet)).toEqual([1, 2]);
});

test.each([
  ["by day the list is rolled on d8", "check8", 8, 0],
  ["by night it is rolled on d6+2", "check26", 6, 2],
])("%s", (_, id, sides, more) => {
  const table = among().playTo(`${id}.what`, { course: "rest", [id]: 1 });
  const rows = facesOf(sides).map((face) => table.give(`${id}.what`, face).line(`${id}.what`).text);
  expect(rows).toEqual(facesOf(sides).map((face) => expect.stringContaining(`Row ${face + more}`)));
});

test("a party that camps early meets what comes by day before it is told of the evening", () => {
  const table = among({ gear: { hasFire: false } }).toDusk({ course: "rest", ...meeting("check8") });
  expect(aloud(table)).toMatch(/8 in the morning.*You light no fire/);
});

test("distance is 2d6 tens of yards", () => {
  expect(
    among()
      .toDusk({ course: N, ...meeting("check8") })
      .row("encounter"),
  ).toContain("Row 3 (2), 70 yd, uncertain");
});

test.each([
  ["an ordinary march, 1", "no", 1, /not been noticed|still unseen/],
  ["a forced march, 1", "yes", 1, /no warning|By the time you notice/],
  ["a forced march, 2", "yes", 2, /not been noticed|still unseen/],
])("the others' surprise roll on %s", (_, forced, foeSurprise, told) => {
  const script = { "course.forced": forced, course: N, ...meeting("check8", { foeSurprise }) };
  expect(aloud(among().playTo("check8.ending", script))).toMatch(told);
});

test("fleeing breaks off the crossing, and keeps the ground made", () => {
  const table = among().playTo("course2", { course: N, ...meeting("check8", { ending: "fled" }) });
  expect([clock(table), where(table)]).toEqual(["8:00", START]);
  expect(table.leg.readAloud.at(-1)).toMatch(/march|no further/);
  expect(clock(table.playTo("course3", { course2: N }))).toBe("10:00");
});

test.each([
  ["woods", { ground: "woods" }, [1, 6], ["Thick trees", "A clearing"]],
  ["marsh", { ground: "marsh" }, [2, 3], ["Waist deep", "Murky, knee deep"]],
  ["a river", { lay: [flag(START, "river")] }, [4, 5], ["along the water", "in the water"]],
  ["hills", { ground: "hills" }, [1, 5], ["party is lower", "party is higher"]],
  [
    "forested mountains, with more dice",
    { ground: { relief: "mountains", cover: "forest" } },
    [3, 1, 4, 6],
    ["Scattered trees", "Shoulder high", "Level", "A sheer face of 120 feet"],
  ],
])("the distance dice are read as features of %s", (_, options, faces, features) => {
  const dice = Object.fromEntries(faces.map((face, at) => [`distance${at + 1}`, face]));
  const table = among(options).playTo("check8.ending", { course: "rest", ...meeting("check8", dice) });
  expect(Object.keys(dice).map((die) => table.line(`check8.${die}`).text)).toEqual(
    features.map((text) => expect.stringContaining(text)),
  );
  expect(aloud(table)).toContain(`${(faces[0] + faces[1]) * 10} yards`);
});

describe("a lair", () => {
  const lay = [place(START, "lair", { dweller: { name: "Grue", count: "d4" } })];

  test.each([
    ["yes", 6],
    ["no", 12],
  ])("adds a die like the main one to every check, campfire: %s", (fire, sides) => {
    const table = among({ lay }).toDusk({ course: "rest", "course.fire": fire });
    for (const id of ["check8", "check16", "check26"])
      expect(table.asked(id).checks).toMatchObject(Array(2).fill({ sides, from: 1, to: 2 }));
  });

  test("sends its own dweller", () => {
    const table = tableIn(wilds({ lay }), MASTERY, meeting("check8.lair", { what: 1 }));
    table.toDusk({ course: "rest", check8: [1] });
    expect(table.row("encounter")).toContain("Grue (2), 70 yd, uncertain");
  });
});

describe("a night visitor", () => {
  test("takes bait on 3 in 6, and goes off with a ration", () => {
    const script = { course: "rest", "course.bait": "yes", check26: 1, "check26.what": 1, "check26.count": 2 };
    const isGone = (table) => table.prompt.id === "describe" && gained(table, "food") === -1;
    expect(facesWhere(among().playTo("check26.bait", script), 6, isGone)).toEqual([1, 2, 3]);
  });

  test("has a motive, which only the referee is told", () => {
    const table = among().playTo("check26.ending", { course: "rest", ...meeting("check26") });
    expect(table.leg.secrets.join()).toContain("If they mean harm");
    expect(aloud(table)).not.toContain("mean harm");
  });

  test.each([
    [0, false],
    [2, true],
  ])("may want one of %i mules: %s", (count, mayWant) => {
    const members = [person("Ann"), { ...newMember("mules", "animal", "Mules"), count }];
    const table = among({ members }).playTo("check26.ending", { course: "rest", ...meeting("check26") });
    expect(table.asked("check26.motive").outcomes.some(({ text }) => text.includes("pack animal"))).toBe(mayWant);
  });
});

describe("incidents", () => {
  function offered(options, course = N) {
    const table = trek(options);
    const isChecks = () => table.prompt.kind === "checks";
    table.playTo("check16", { course }).give("check16", isChecks() ? [0] : 1);
    return table.playTo("check16.incident", { "check16.what": 1 }).prompt.outcomes.map(({ text }) => text);
  }
  const needing = (...holding) =>
    INCIDENTS.filter(([, needs]) => needs.split(" ").every((need) => !need || holding.includes(need))).map(
      ([name]) => name,
    );

  test.each([
    [{}, N, "travelling spring dry open"],
    [
      { ground: "swamp", date: MIDSUMMER, weather: { temperature: 2 } },
      "rest",
      "camping summer dry hot trees marsh water",
    ],
    [
      {
        ground: "mountains",
        date: [2, 25],
        weather: { temperature: -2, cloud: "overcast", wind: "gale", rainStarts: 9 },
      },
      N,
      "travelling winter cold cloud snow wind open mountains",
    ],
    [
      { ground: "hills", date: [10, 1], weather: { cloud: "overcast", rainStarts: 15 } },
      "rest",
      "camping autumn cloud rain open hills",
    ],
  ])("are only those that fit: %j", (options, course, holding) => {
    expect(offered(options, course)).toEqual(needing(...holding.split(" ")));
  });

  test("can cost hours", () => {
    const script = { course: N, check8: 1, "check8.what": 1, "check8.incident": 1, "check8.ending": "2" };
    expect(clock(trek().playTo("course2", script))).toBe("12:00");
  });
});
