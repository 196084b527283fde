import { describe, expect, test } from "vitest";
import { prepare, rollTheDay } from "../../src/engine/day/moves";
import { setRegionAt } from "../../src/engine/hex/land";
import { assignedTable } from "../../src/engine/tables/assigned";
import { coverageOf } from "../../src/engine/tables/coverage";
import { addTables, assign, deleteTable, spread, swapped, withRow } from "../../src/engine/tables/edit";
import { rollTable } from "../../src/engine/tables/freeRoll";
import { evenTable } from "../../src/engine/tables/table";
import { makeBackup } from "../../src/store/backup";
import { parseBackup } from "../store/parseBackup";
import { idOf, land, N, START, tableAt } from "./hexes/land";

const ranged = (dice, ...ranges) => ({
  id: "own",
  name: "Own",
  dice,
  rows: ranges.map(([from, to], place) => ({ from, to, text: "ABCD"[place] })),
});
const brief = ({ rows }) => rows.map(({ from, to, text }) => `${from}-${to} ${text}`);
const FOREST = { kind: "terrain", subject: "forest", when: "any" };

describe("odds", () => {
  test.each([
    [
      "2d6",
      [
        [2, 6],
        [7, 7],
        [8, 12],
      ],
      36,
      [15, 6, 15],
    ],
    [
      "d66",
      [
        [11, 26],
        [31, 66],
      ],
      36,
      [12, 24],
    ],
    [
      "4d6kh3",
      [
        [3, 3],
        [18, 18],
      ],
      1296,
      [1, 21],
    ],
    [
      "d8+d12",
      [
        [2, 2],
        [9, 13],
      ],
      96,
      [1, 40],
    ],
    [
      "d6",
      [
        [1, 4],
        [3, 6],
      ],
      6,
      [4, 2],
    ],
  ])("on %s", (dice, ranges, ways, expected) => {
    expect(coverageOf(ranged(dice, ...ranges)).chances).toEqual(expected.map((each) => expect.closeTo(each / ways, 9)));
  });
});

describe("editing", () => {
  test("spreads rows over the totals that can come up", () => {
    expect(brief(spread(ranged("d66", [1, 1], [1, 1], [1, 1])))).toEqual(["11-26 A", "31-46 B", "51-66 C"]);
    expect(() => spread(ranged("d2", [1, 1], [1, 1], [1, 1]))).toThrow(/too few for 3 rows/);
  });

  test("rows keep their widths when they change places", () => {
    expect(brief(swapped(ranged("d6", [1, 1], [2, 6]), 0))).toEqual(["1-5 B", "6-6 A"]);
    expect(brief(swapped(ranged("d66", [11, 16], [21, 66]), 0))).toEqual(["11-56 B", "61-66 A"]);
  });

  test("a table with a row to a face shrinks its die, and any other shows a gap", () => {
    expect(withRow(ranged("d3", [1, 1], [2, 2], [3, 3]), 0, null)).toMatchObject({
      dice: "d2",
      rows: [{ from: 1 }, { from: 2 }],
    });
    expect(coverageOf(withRow(ranged("d6", [1, 2], [3, 6]), 0, null)).gaps).toEqual([{ from: 1, to: 2 }]);
  });

  test("added tables take free names, and still call each other", () => {
    const world = land("bx");
    addTables(
      world,
      [evenTable("a", "Road", [{ text: "[[undead]]" }]), evenTable("b", "Undead", [])],
      [evenTable("c", "Undead", [])],
    );
    expect([world.tables.a.rows[0].text, world.tables.b.name]).toEqual(["[[Undead 2]]", "Undead 2"]);
  });

  test("a backup with a gap and an overlap restores", () => {
    const world = land("bx");
    world.tables.own = ranged("d6", [1, 3], [3, 4], [9, 9]);
    const [restored] = parseBackup(makeBackup([{ name: "Gaps", world, journal: [] }], new Date(0)));
    expect(restored.world.tables).toEqual(world.tables);
  });
});

test("a free roll fills in calls, dice and how many", () => {
  const beasts = evenTable("b", "Beasts", [{ text: "Hares" }, { text: "Bears with {d4} cubs", count: "2d6" }]);
  const calling = evenTable("a", "Wood", [{ text: "[[Beasts]]" }]);
  expect(rollTable(calling, [beasts], (sides) => sides)).toMatchObject({ text: "Bears with 4 cubs", number: 12 });
});

test("a table may draw every row that matches", () => {
  const table = ranged("d2", [1, 2], [2, 2]);
  expect([table, { ...table, drawsAll: true }].map((each) => rollTable(each, [], () => 2).text)).toEqual(["A", "A; B"]);
});

test("the most specific assignment wins", () => {
  const world = land("bx", { ground: "forest" });
  setRegionAt(world, START, "vale");
  const places = [
    ["terrain", "forest"],
    ["region", "vale"],
    ["hex", idOf(START)],
  ].flatMap(([kind, subject]) => ["any", "night"].map((when) => ({ kind, subject, when })));
  const tables = places.map(({ kind, when }) => evenTable(`${kind} ${when}`, "", []));
  const winners = places.map((place, index) => {
    assign(world, place, tables[index].id);
    return ["day", "night"].map((time) => assignedTable(world, tables, { hex: START }, time).id).join(", ");
  });
  expect(winners).toEqual([
    "terrain any, terrain any",
    "terrain any, terrain night",
    "region any, region any",
    "region any, region night",
    "hex any, hex any",
    "hex any, hex night",
  ]);
});

describe("in the middle of a day", () => {
  const MEETING = { course: N, encounter: 1, "encounter.what": 7 };
  function meetingOnDayTwo() {
    const world = land("bx", { ground: "forest" });
    world.tables.own = ranged("2d6", [2, 7], [8, 12]);
    assign(world, FOREST, "own");
    return tableAt(world).day(MEETING).playTo("encounter.ending", MEETING);
  }
  const met = (table) => table.line("encounter.what")?.text;

  test("an edit changes today’s result and not yesterday’s", () => {
    const table = meetingOnDayTwo().make(prepare, (world) => Object.assign(world.tables.own.rows[0], { text: "Imps" }));
    expect(met(table)).toBe("Imps");
    table.day();
    expect(table.journal.map((entry) => JSON.stringify(entry).includes("Imps"))).toEqual([false, true]);
  });

  test("a gap under the roll says so, and the day goes on", () => {
    const table = meetingOnDayTwo().make(prepare, (world) => world.tables.own.rows.shift());
    expect(table.row("encounter").join()).toContain("no row for 7");
    expect(table.day().journal).toHaveLength(2);
  });

  test("deleting the table takes its assignments, and the shipped table is rolled", () => {
    const table = meetingOnDayTwo().make(prepare, (world) => deleteTable(world, "own"));
    expect(table.play.world.assignments).toEqual({});
    expect(table.asked("encounter.what").question).toMatch(/^Roll on Woods encounters/);
    table.make(rollTheDay).day();
    expect(table.journal).toHaveLength(2);
    expect(JSON.stringify(table.journal[0])).toContain("Encounter: A");
  });
});

test("day or night is rolled on the referee’s die", () => {
  const owls = (world) => {
    world.tables.owls = evenTable("owls", "Owls", []);
    assign(world, { ...FOREST, when: "night" }, "owls");
  };
  const world = land("bx", { ground: "forest", rules: { tables: { sides: 10, nightUpTo: 7 } }, lay: [owls] });
  const { dice, outcomes } = tableAt(world).playTo("encounter.night", { course: "rest", encounter: 1 }).prompt;
  expect([dice, outcomes[0]]).toEqual(["d10", { from: 1, to: 7, text: "By night" }]);
});
