import { expect, test } from "vitest";
import { prepare } from "../../../src/engine/day/moves.ts";
import { setRuledOut } from "../../../src/engine/parts/finds/finds.ts";
import { setFigure } from "../../../src/engine/rules/reference.ts";
import { aloud, facesOf, option, START } from "../hexes/land.ts";
import { assign, chanceOf, FLAT, finds, GROUNDS, person, RULEBOOK, resting, taiga } from "./land.ts";

/** The printed ranges, from flat to high mountains. The shipped tables are built from widths instead. */
const PRINTED = `animal sign: 01-06 01-08 01-07 01-03 01-02
animal trail: 07-11 09-13 08-10 04 —
bog: 12-17 14-16 11-12 05 —
dungeon: 18 17 13-14 06-07 03-05
encampment: 19 18 15 — —
fishing pond: 20-25 19-23 16-18 08 —
footpath: 26-27 24 — — —
forage: 28-37 25-29 19-20 09 —
fresh water: 38-40 30-34 21-23 10-11 06-07
friend: 41-42 35 24 12 —
game: 43-45 36-38 25-28 13-15 08
grazer: 46-55 39-43 29 16 —
hazard: 56-57 44-48 30-35 17-25 09-25
monster: 58 49-51 36-39 26-30 26-29
next hex: 59-66 52-63 40-52 31-53 30-57
orientation: 67-74 64-73 53-76 54-83 58-91
predator: 75-79 74-80 77-85 84-89 92
sacred place: 80 81 86 — —
shelter: — 82-83 87-88 90-92 93-96
tool use: 81-84 84-86 89-91 93-94 97
waterway: 85-99 87-99 92-99 95-99 98-00
wildfire: 00 00 00 00 —`
  .split("\n")
  .map((line) => line.split(": "));

function printedFor(column, face) {
  return PRINTED.filter(([, ranges]) => {
    const [from, to = from] = ranges
      .split(" ")
      [column].split("-")
      .map((end) => (end === "00" ? 100 : Number(end)));
    return from <= face && face <= to;
  }).map(([result]) => result);
}

function resultOf(ground, face) {
  const table = taiga({ ground }).give("course", "rest");
  expect(table.prompt.dice).toBe("d100");
  return table.give("happenstance", face).line("happenstance").text.toLowerCase();
}

test.each(GROUNDS.map((ground, column) => [ground, column]))("all 100 rolls and 22 chances in %s", (ground, column) => {
  for (const face of facesOf(100)) {
    const printed = printedFor(column, face);
    expect(printed).toHaveLength(1);
    expect(resultOf(ground, face).split(/[:,]/)[0], `${face}`).toBe(printed[0]);
  }
  expect(PRINTED).toHaveLength(22);
  const table = taiga({ ground });
  for (const [result] of PRINTED)
    expect(chanceOf(table, result), result).toBe(
      facesOf(100).filter((face) => printedFor(column, face)[0] === result).length,
    );
});

test.each([
  ["forest", 58, "monster"],
  ["forest", 59, "next hex"],
  ["forest", 100, "wildfire"],
  ["peaks", 100, "waterway"],
])("in %s, %i is %s", (ground, face, result) => expect(resultOf(ground, face)).toContain(result));

test("high mountains never have a bog", () => expect(chanceOf(taiga({ ground: "peaks" }), "bog")).toBe(0));

test("a pool and fresh water give +36 for a waterway, and a small pond nothing", () => {
  const table = taiga().day(resting(FLAT.pond, { size: 11 }));
  expect(chanceOf(table, "waterway")).toBe(15);
  table.day(resting(FLAT.pond, { size: 5, area: 3 })).day(resting(FLAT.water));
  expect([chanceOf(table, "waterway"), chanceOf(table, "orientation")]).toEqual([15 + 36, 8 + 6]);
  table.give("course", "search");
  expect(option(table, "waterway").detail).toBe("51% = 15 in flat country + 18 pool or lake + 18 fresh water");
  table.playTo("course.search", { "course.for": "waterway" }).give("course.search", 52);
  expect(finds(table).found).toHaveLength(3);
  expect(finds(table.give("course.search", 51)).found.at(-1).what).toBe("waterway");
  expect(finds(table).results).toBe(3);
});

test("animal sign adds up, and only for hunters", () => {
  const sign = resting(FLAT.sign, { signs: 1, "signs.next": 1 });
  expect(chanceOf(taiga().day(sign), "game")).toBe(3);
  const table = taiga({ others: [person("Ann", { isHunter: true, isTracker: true })] })
    .day(sign)
    .toDusk(sign);
  expect(chanceOf(table, "game")).toBe(3 + 12);
  expect(aloud(table)).toContain("hare");
});

test("ten results explore a hex, and then only searches go on", () => {
  const table = taiga();
  for (let day = 1; day <= 10; day++) {
    expect(finds(table).isExplored).toBe(false);
    table.day(resting(FLAT.water));
  }
  table.day({ course: "rest" });
  expect(finds(table)).toMatchObject({ results: 10, isExplored: true });
  expect([chanceOf(table, "fresh water"), chanceOf(table, "dungeon")]).toEqual([0, 1]);
});

test("what is ruled out is neither found nor chanced on", () => {
  const table = taiga().make(prepare, (world) => setRuledOut(world, START, "fresh water", true));
  expect(chanceOf(table, "fresh water")).toBe(0);
  expect(finds(table.day(resting(FLAT.water)))).toMatchObject({ results: 1, found: [] });
});

const rows = (...each) => each.map(([from, to, text]) => ({ from, to, text }));
const STEPPE = {
  id: "steppe",
  name: "Steppe",
  dice: "2d6",
  rows: rows([2, 6, "Monster"], [7, 7, "Bog: salt pan"], [8, 12, "A dust devil"]),
};
const YETIS = { id: "yetis", name: "Yetis", dice: "d2", rows: rows([1, 2, "Yeti"]) };

test("one place has both its own biome and its own monsters", () => {
  const lay = [assign(STEPPE, "terrain", "forest"), assign(YETIS, "terrain", "forest", "encounters")];
  const table = taiga({ lay });
  expect(["bog", "monster", "waterway"].map((what) => chanceOf(table, what))).toEqual([17, 42, 0]);
  expect(aloud(table.toDusk(resting(9)))).toContain("A dust devil.");
  expect(table.give("happenstance", 2).give("happenstance.met.what", 1).line("happenstance.met.what").text).toBe(
    "Yeti",
  );
  expect(
    taiga({ lay: lay.slice(0, 1) })
      .give("course", "rest")
      .give("happenstance", 2).prompt.question,
  ).toContain("Taiga monsters");
});

test.each([
  ["deleted", (world) => delete world.tables.steppe],
  ["emptied", (world) => Object.assign(world.tables.steppe, { rows: [] })],
  ["given bad dice", (world) => Object.assign(world.tables.steppe, { dice: "lots" })],
])("a table that is %s in mid-day leaves the wizard a way on", (_, edit) => {
  const table = taiga({ lay: [assign(STEPPE, "terrain", "forest")] })
    .toDusk(resting(9))
    .make(prepare, edit);
  expect(chanceOf(table, "shelter")).toBe(0);
  expect(table.day(table.prompt.id === "happenstance" ? { happenstance: FLAT.tools } : {}).leg.day).toBe(2);
});

test("every figure has a dial that allows it", async () => {
  const own = (await RULEBOOK.system.reference()).filter(({ rule }) => rule.id.startsWith("taiga."));
  const rules = Object.values(await import("../../../src/engine/systems/taiga/rules.ts")).filter(
    (each) => each.figures,
  );
  expect(own.map(({ rule }) => rule.id).sort()).toEqual(rules.map(({ id }) => id).sort());
  for (const explained of own)
    for (const [key, value] of Object.entries(explained.rule.figures))
      expect(() => setFigure({}, explained, key, value)).not.toThrow();
});
