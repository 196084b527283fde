import { expect, test } from "vitest";
import { rollOutOfTurn } from "../../../src/engine/day/moves";
import { deleteTable } from "../../../src/engine/tables/edit";
import { HOME, meeting, TO_YONDER, tableIn } from "./land";

const met = (changes) =>
  tableIn().playTo("encounter.ending", { ...TO_YONDER, encounter: 1, ...meeting("encounter", changes) });

test.each([
  ["none", "d8"],
  ["trail", "d6"],
  ["road", "d4"],
])("path %s checks once on a %s, and meets something only on a 1", (path, dice) => {
  const table = tableIn({ size: "large", path }).playTo("encounter", TO_YONDER);
  expect(table.prompt.dice).toBe(dice);
  for (let face = 2; face <= Number(dice.slice(1)); face++)
    expect(table.give("encounter", face).prompt.id).toBe("describe");
  expect(table.give("encounter", 1).prompt.id).toBe("encounter.what");
});

test("exploring has no trail", () => {
  expect(tableIn({ path: "road" }).playTo("encounter", { point1: 1, point2: 2 }).prompt.dice).toBe("d8");
});

test("the day's first travel watch sets the die", () => {
  const script = { watch1: "rest", watch3: "travel", ...TO_YONDER, course3: "explore", point3: 1 };
  expect(tableIn({ size: "small", path: "road" }).playTo("encounter", script).prompt.dice).toBe("d4");
});

test("a day without travel is checked only if the referee asks", () => {
  const table = tableIn().toDusk({ watch1: "rest", watch2: "rest" });
  expect(table.give("checksAnyway", "yes").prompt).toMatchObject({ id: "encounter", dice: "d8" });
});

test.each([
  ["nobody surprised", 3, 3, "4d6×10", "50 yards"],
  ["the party surprised", 2, 3, "d6", "5 yards"],
  ["the others surprised", 6, 1, "d6", "5 yards"],
  ["both surprised", 1, 2, "d6", "5 yards"],
])("distance with %s", (_, partySurprise, foeSurprise, dice, text) => {
  expect(met({ partySurprise, foeSurprise, distance: 5 }).line("encounter.distance")).toMatchObject({ dice, text });
});

test.each([
  [2, "Attacks"],
  [3, "Hostile"],
  [5, "Hostile"],
  [6, "Uncertain"],
  [8, "Uncertain"],
  [9, "Indifferent"],
  [11, "Indifferent"],
  [12, "Friendly"],
])("a reaction of %i is %s", (reaction, text) => {
  expect(met({ reaction }).line("encounter.reaction")).toMatchObject({ dice: "2d6", text });
});

test("one card holds what, how many, surprise, distance and reaction", () => {
  const table = met();
  const card = table.leg.lines.filter(({ group }) => group === table.prompt.group);
  expect(card.map(({ text }) => text)).toEqual([
    "Travellers",
    "7",
    "Not surprised",
    "Not surprised",
    "140 yards",
    "Uncertain",
  ]);
  expect(table.leg.readAloud.join()).not.toMatch(/uncertain/i);
});

test.each(["Fought", "Talked", "Avoided", "Fled"])("the journal keeps the ending %s", (text) => {
  const [entry] = met().day({ "encounter.ending": text.toLowerCase() }).journal;
  expect(entry.lines).toContainEqual(expect.objectContaining({ prompt: "encounter.ending", text }));
});

test("a region whose table is gone still plays the encounter", () => {
  const prepare = (world) => delete world.tables[world.regions[HOME].encounterTable];
  const table = tableIn({ prepare }).playTo("encounter.partySurprise", { ...TO_YONDER, encounter: 1 });
  expect(table.prompt.dice).toBe("d6");
});

test("out of turn, a region whose table has been deleted has none, and another can be picked", () => {
  const prepare = (world) => deleteTable(world, world.regions[HOME].encounterTable);
  const table = tableIn({ prepare }).make(rollOutOfTurn, "encounter");
  expect(table.line("aside1.table").text).toBe("None");
  table.give("aside1.table", table.leg.world.regions.yonder.encounterTable);
  expect(table.prompt.question).toMatch(/^Roll on Yonder/);
});
