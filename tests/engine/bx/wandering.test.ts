import { expect, test } from "vitest";
import { facesOf, facesWhere, hex, N, NE, NW, onlyFoe, travel, where } from "../hexes/land";

test.each([
  ["plains", 1, 1],
  ["rough", 2, 2],
  ["hills", 2, 2],
  ["woods", 2, 2],
  ["mountains", 2, 3],
  ["desert", 3, 2],
  ["jungle", 3, 3],
  ["swamp", 3, 3],
  [{ cover: "woods", population: "dense" }, 2, 1],
])("%j: lost up to %i, and monsters up to %i", (ground, lost, monsters) => {
  const table = travel("bx", { ground }).give("course", N);
  expect(facesWhere(table, 6, ({ prompt }) => prompt.id === "veer")).toEqual(facesOf(lost));
  expect(facesWhere(table, 6, ({ prompt }) => prompt.id === "encounter.what")).toEqual(facesOf(monsters));
});

test("a lost party veers 60°, left on 1–3", () => {
  const ends = facesOf(6).map((veer) => where(travel("bx", { ground: "swamp" }).toDusk({ course: N, lost: 1, veer })));
  expect(ends).toEqual([NW, NW, NW, NE, NE, NE].map((way) => hex(way, way)));
});

const meet = (promptId, script) =>
  travel("bx", { lay: [onlyFoe()] }).playTo(promptId, { course: N, encounter: 1, ...script });

test.each([
  [3, "4d6×10"],
  [2, "d4×10"],
])("with a surprise die of %i, distance is %s yards", (face, dice) => {
  expect(meet("encounter.distance", { "encounter.partySurprise": face }).prompt.dice).toBe(dice);
});

test("reaction is on the house table", () => {
  const table = meet("encounter.reaction");
  const found = [2, 3, 5, 6, 8, 9, 11, 12].map(
    (total) => table.give("encounter.reaction", total).line("encounter.reaction").text,
  );
  expect(found.join(" ")).toBe("Attacks Hostile Hostile Uncertain Uncertain Indifferent Indifferent Friendly");
});
