import { describe, expect, test } from "vitest";
import { beginStay, prepare as change, editParty, pressBigButton } from "../../../src/engine/day/moves";
import { removeRegion } from "../../../src/engine/parts/points/atlas";
import { gauge, HOME, TO_YONDER, tableIn } from "./land";

const pointRolls = (table) => Object.keys(table.rolls).filter((id) => id.startsWith("point"));

test.each([
  ["small", "d4", 1],
  ["medium", "d8", 3],
  ["large", "d12", 6],
])("a %s region rolls a %s and has %i deep", (size, dice, deep) => {
  const table = tableIn({ size }).playTo("point1");
  expect(table.prompt.dice).toBe(dice);
  expect(gauge(table, "deepPoints")).toBe(`Deep points 0/${deep}`);
});

test.each([
  ["2, 2 give shallow point 2, then deep point 1", "medium", [2, 2], ["Shallow point 2", "Deep: Deep point 1"]],
  ["different faces give shallow points", "medium", [8, 1], ["Shallow point 8", "Shallow point 1"]],
  [
    "a repeat gives the first deep point not yet met",
    "medium",
    [2, 2, 5, 5],
    ["Shallow point 2", "Deep: Deep point 1", "Shallow point 5", "Deep: Deep point 2"],
  ],
  [
    "with no deep point left, a repeat is a revisit",
    "small",
    [3, 3, 3, 4],
    ["Shallow point 3", "Deep: Deep point 1", "Shallow point 3 again", "Shallow point 4"],
  ],
])("%s", (_, size, faces, finds) => {
  const table = tableIn({ size });
  for (let at = 0; at < faces.length; at += 2)
    table.day({ course: "explore", point1: faces[at], point2: faces[at + 1] });
  const lines = table.journal.flatMap(({ lines }) => lines).filter(({ step, dice }) => step === "point" && dice);
  expect(lines.map(({ text }) => text)).toEqual(finds);
});

test("a region is fully explored at its last deep point, whatever shallow ones are left", () => {
  const table = tableIn().day({ point1: 1, point2: 1 }).playTo("point2", { point1: 1 });
  expect(table.leg.events).not.toContain("Fully explored: Home");
  expect(table.toDusk({ point2: 1 }).leg.events).toContain("Fully explored: Home");
});

test("a deep point that was met some other way is passed over", () => {
  const table = tableIn().make(editParty, { kind: "point", id: `${HOME}.deep1`, name: "It", isFound: true });
  expect(table.toDusk({ point1: 1, point2: 1 }).line("point2").text).toBe("Deep: Deep point 2");
});

test.each([
  ["exploring reaches one each travel watch", "trail", { point1: 1, point2: 2 }, ["point1", "point2"]],
  ["trailblazing rolls one a day", "none", { ...TO_YONDER, watch3: "travel" }, ["pointOnTheWay"]],
  ["a trail rolls none", "trail", TO_YONDER, []],
  ["a road rolls none", "road", TO_YONDER, []],
  ["a known path rolls one if the referee asks", "trail", { ...TO_YONDER, asksForPoint: "yes" }, ["pointOnTheWay"]],
  ["a lost watch alone rolls none", "none", { ...TO_YONDER, watch2: "rest", lost: 1 }, []],
])("%s", (_, path, script, rolled) => {
  expect(pointRolls(tableIn({ size: "large", path }).toDusk(script))).toEqual(rolled);
});

test("lingering at a deep point takes the next travel watch", () => {
  const table = tableIn().day({ point1: 1, point2: 2 }).toDusk({ point1: 1, "point1.then": "linger" });
  expect(pointRolls(table)).toEqual(["point1"]);
});

describe("a sacred site", () => {
  const prepare = (world) =>
    Object.assign(world.regions[HOME].deep[0], { aloud: "A stair.", secret: "{d6} guards", below: "A crypt" });
  const found = () =>
    tableIn({ size: "small", prepare }).playTo("point2.then", { point1: 1, point2: 1 }).give("point2.secret.0", 5);

  test("is read aloud, with its secrets kept apart", () => {
    const table = found();
    expect(table.line("point2").text).toBe("Sacred site: Deep point 1");
    expect(table.leg.readAloud.join()).toContain("A stair.");
    expect(table.leg.readAloud.join()).not.toMatch(/guards|crypt/);
    expect(table.leg.secrets.join()).toMatch(/5 guards.*A crypt/);
  });

  test("going below begins a stay in the dungeon", () => {
    expect(found().day({ "point2.then": "below" }).party.stay).toMatchObject({ place: "dungeon", daysLeft: 1 });
  });

  test("going below on a later visit gives its key as it was first rolled", () => {
    const withDice = (world) => Object.assign(world.regions[HOME].deep[0], { below: "{d6} tombs" });
    const table = tableIn({ size: "small", prepare: withDice }).playTo("point2.then", { point1: 1, point2: 1 });
    table.give("point2.below.0", 4).day({ "point2.then": "on" });
    const course = `point:${table.leg.world.regions[HOME].deep[0].id}`;
    table.playTo("course").give("course", course);
    while (!table.prompt.id.endsWith(".then")) table.make(pressBigButton);
    expect(table.give(table.prompt.id, "below").party.stay.key).toBe("Deep point 1. Below: 4 tombs");
  });

  test("going below keeps the length of a stay that the referee has just set", () => {
    const stay = { place: "dungeon", daysLeft: 3, usesSupplies: true, makesChecks: false };
    expect(found().make(beginStay, stay).day({ "point2.then": "below" }).party.stay).toEqual({
      ...stay,
      key: "Deep point 1. Below: A crypt",
    });
  });
});

test("a region that the party was put in today can’t be deleted from under it", () => {
  const table = tableIn().make(editParty, { kind: "place", region: "yonder", name: "Yonder" });
  expect(() => table.make(change, (world) => removeRegion(world, "yonder"))).toThrow("was put in Yonder today");
});
