import fc from "fast-check";
import { expect, test } from "vitest";
import { directionName, hexAt, makeHexNumber, parseHexNumber } from "../../../src/engine/hex/grid";
import { DIRECTIONS, directionTo, distance, neighbour, turned, within } from "../../../src/engine/hex/hex";
import { Refusal } from "../../../src/engine/refusal";

const gridOf = (top, shifted) => ({ top, shifted, milesAHex: 6, isOnPaper: true });
const GRIDS = ["flat", "pointy"].flatMap((top) => ["even", "odd"].map((shifted) => gridOf(top, shifted)));
const [FLAT] = GRIDS;
const COMPASS = {
  flat: ["north", "north-east", "south-east", "south", "south-west", "north-west"],
  pointy: ["north-east", "east", "south-east", "south-west", "west", "north-west"],
};
const line = fc.integer({ min: -150, max: 300 });
const anyHex = fc.record({ q: line, r: line });

test.each([
  ["flat", "even", "0405", "0404 0505 0506 0406 0306 0305"],
  ["flat", "even", "0505", "0504 0604 0605 0506 0405 0404"],
  ["flat", "odd", "0405", "0404 0504 0505 0406 0305 0304"],
  ["flat", "odd", "0505", "0504 0605 0606 0506 0406 0405"],
  ["pointy", "even", "0504", "0603 0604 0605 0505 0404 0503"],
  ["pointy", "even", "0505", "0504 0605 0506 0406 0405 0404"],
  ["pointy", "odd", "0504", "0503 0604 0505 0405 0404 0403"],
  ["pointy", "odd", "0505", "0604 0605 0606 0506 0405 0504"],
])("on %s hexes with the %s lines shifted, clockwise round %s lie %s", (top, shifted, number, around) => {
  const grid = gridOf(top, shifted);
  const toward = (name) => DIRECTIONS.find((direction) => directionName(grid, direction) === name);
  const found = COMPASS[top].map((name) => makeHexNumber(grid, neighbour(parseHexNumber(grid, number), toward(name))));
  expect(found.join(" ")).toBe(around);
});

test.each(GRIDS)("a printed number reads back on $top hexes, $shifted shifted", (grid) => {
  const property = fc.property(line, line, (column, row) => {
    const hex = hexAt(grid, column, row);
    expect(parseHexNumber(grid, makeHexNumber(grid, hex))).toEqual(hex);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  [4, 7, "0407"],
  [0, 0, "0000"],
  [99, 99, "9999"],
  [100, 7, "100.07"],
  [-1, 7, "−01.07"],
])("column %i, row %i is printed %s", (column, row, number) => {
  expect(makeHexNumber(FLAT, hexAt(FLAT, column, row))).toBe(number);
});

test.each(["0407", "407", "004007", "4.7", "4,7", "4, 7", "4 7", "4-7", " Hex 0407 "])("“%s” is 0407", (typed) => {
  expect(makeHexNumber(FLAT, parseHexNumber(FLAT, typed))).toBe("0407");
});

test.each(["", "7", "47", "04071", "north", "4.7.1", "4.", "O4O7"])("“%s” is refused, with an example", (typed) => {
  expect(() => parseHexNumber(FLAT, typed)).toThrow(Refusal);
  expect(() => parseHexNumber(FLAT, typed)).toThrow(`“${typed}” is not a hex number. Give the column and then the row`);
});

test.each([
  ["0101", "0101", 0],
  ["0101", "0106", 5],
  ["0101", "0601", 5],
  ["0101", "0503", 4],
  ["0101", "0505", 6],
])("from %s to %s is %i hexes", (from, to, hexes) => {
  expect(distance(parseHexNumber(FLAT, from), parseHexNumber(FLAT, to))).toBe(hexes);
});

test("a step is one hex long, and an about-turn undoes it", () => {
  const property = fc.property(anyHex, fc.constantFrom(...DIRECTIONS), (from, direction) => {
    const to = neighbour(from, direction);
    expect([distance(from, to), directionTo(from, to)]).toEqual([1, direction]);
    expect(neighbour(to, turned(direction, -3))).toEqual({ ...from });
    expect(directionTo(from, neighbour(to, direction))).toBeUndefined();
  });
  fc.assert(property, { seed: 1 });
});

test("rings hold 6, 12 and 18 hexes", () => {
  expect([0, 1, 2, 3].map((reach) => within({ q: -2, r: 5 }, reach).length)).toEqual([1, 7, 19, 37]);
});
