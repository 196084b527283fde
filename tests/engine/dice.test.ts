import { describe, expect, test } from "vitest";
import { luckOf } from "../../src/engine/dice/luck";
import { makeDice, parseDice, rangeOf } from "../../src/engine/dice/notation";
import { throwDice } from "../../src/engine/dice/throw";
import { totalFromTheTable, totalsOf } from "../../src/engine/dice/totals";
import { Refusal } from "../../src/engine/refusal";
import { expectShare, times } from "./sampling";

describe.each([
  ["one die", "d20", [20], [17], 17, [1, 20]],
  ["several", "3d6", [6, 6, 6], [1, 4, 6], 11, [3, 18]],
  ["percentile", "d%", [100], [100], 100, [1, 100]],
  ["tens and units", "d66", [6, 6], [3, 5], 35, [11, 66]],
  ["plus", "2d6+3", [6, 6], [2, 5], 10, [5, 15]],
  ["a hyphen for minus", "d4-2", [4], [1], -1, [-1, 2]],
  ["dice taken away", "d6−d4", [6, 4], [2, 4], -2, [-3, 5]],
  ["times", "3d4×10", [4, 4, 4], [1, 2, 3], 60, [30, 120]],
  ["x and * for times", "d6x2*3", [6], [2], 12, [6, 36]],
  ["times before plus", "1+d6×10", [6], [3], 31, [11, 61]],
  ["minus from left to right", "10-d4-1", [4], [3], 6, [5, 8]],
  ["brackets", "(d6+1)×10", [6], [3], 40, [20, 70]],
  ["brackets after a minus", "10-(d4-1)", [4], [3], 8, [7, 10]],
  ["keep highest", "4d6kh3", [6, 6, 6, 6], [5, 1, 3, 6], 14, [3, 18]],
  ["keep lowest", "2d20kl", [20, 20], [15, 4], 4, [1, 20]],
  ["capitals and spaces", " 2D8 + 1 ", [8, 8], [8, 8], 17, [3, 17]],
])("%s: %s", (_, text, sides, faces, total, range) => {
  test(`comes to ${total}`, () => {
    const asked = [];
    expect(throwDice(parseDice(text), (die) => faces[asked.push(die) - 1]).total).toBe(total);
    expect(asked).toEqual(sides);
    expect(rangeOf(parseDice(text))).toEqual(range);
  });

  test("reads back as written out", () => {
    expect(parseDice(makeDice(parseDice(text)))).toEqual(parseDice(text));
  });
});

test("a keep shows every face and marks the dropped", () => {
  const faces = [5, 1, 3, 6];
  expect(throwDice(parseDice("4d6kh3"), () => faces.shift())).toMatchObject({ faces: [5, 1, 3, 6], dropped: [1] });
});

test.each([
  ["nothing", " ", /empty/],
  ["no sides", "2d", /sides/],
  ["no dice", "0d6", /no dice/],
  ["a d0", "d0", /sides/],
  ["a trailing sign", "d6+", /after a sign/],
  ["an open bracket", "(d6+1", /bracket/],
  ["a word", "goblin", /“goblin”/],
  ["a stray ending", "d6!", /“!”/],
  ["keeping too many", "2d6kh3", /keeps 3 of 2/],
  ["keeping none", "2d6kl0", /keeps 0 of 2/],
  ["too many dice", "1001d6", /1,000 dice/],
  ["too many dice in all", "600d6+401d4", /1,000 dice/],
  ["too many sides", "d10001", /10,000 sides/],
  ["a huge number", "d6+1000001", /million/],
  ["a huge product", "1000000×1000000×1000000", /too large/],
  ["an endless formula", `${"1+".repeat(100)}1`, /200 characters/],
])("refuses %s, and says why", (_, text, cause) => {
  expect(() => parseDice(text)).toThrow(Refusal);
  expect(() => parseDice(text)).toThrow(cause);
});

test("the largest roll is allowed", () => {
  expect(throwDice(parseDice("1000d10000"), (sides) => sides).total).toBe(10_000_000);
});

test("only totals that can come up are listed", () => {
  expect(totalsOf(parseDice("d4×10"))).toEqual([10, 20, 30, 40]);
  expect(totalsOf(parseDice("d66"))).toHaveLength(36);
});

describe("dice from the table", () => {
  test.each([
    ["4d6×10", 14, 140],
    ["d6+1", 6, 7],
    ["d6+d4", 9, 9],
    ["d66", 61, 61],
  ])("%s showing %i is %i", (text, shown, total) => {
    expect(totalFromTheTable(parseDice(text), shown)).toBe(total);
  });

  test.each([
    ["d6", 7],
    ["4d6×10", 3],
    ["d66", 17],
  ])("%s can't show %i", (text, shown) => {
    expect(() => totalFromTheTable(parseDice(text), shown)).toThrow(`can’t come to ${shown}`);
  });
});

describe("seeds", () => {
  test("the same key gives the same faces", () => {
    const faces = (luck) => times(20, () => luck(100));
    expect(faces(luckOf("seed", 1))).toEqual(faces(luckOf("seed", 1)));
    expect(faces(luckOf("ab", "c"))).not.toEqual(faces(luckOf("a", "bc")));
  });

  test.each([
    ["days", (n) => [`seed/party/${2 * n}/0`, "lost", 0], (n) => [`seed/party/${2 * n + 1}/0`, "lost", 0]],
    ["legs", (n) => [`seed/party/${n}/0`, "lost", 0], (n) => [`seed/party/${n}/1`, "lost", 0]],
    ["prompts", (n) => [`seed/party/${n}/0`, "point1", 0], (n) => [`seed/party/${n}/0`, "point2", 0]],
    ["rerolls", (n) => [`seed/party/${n}/0`, "lost", 0], (n) => [`seed/party/${n}/0`, "lost", 1]],
    ["campaigns", (n) => [`${n}a/party/1/0`, "lost", 0], (n) => [`${n}b/party/1/0`, "lost", 0]],
  ])("neighbouring %s give all 36 pairs of faces alike", (_, one, next) => {
    const pairs = times(7200, (n) => (luckOf(...one(n))(6) - 1) * 6 + luckOf(...next(n))(6));
    for (let pair = 1; pair <= 36; pair++) {
      expectShare(
        pairs.map((each) => each === pair),
        1 / 36,
      );
    }
  });
});
