import { expect, test } from "vitest";
import { fitted, lineOf } from "../../src/engine/day/answers";
import { rangeFromTheTable } from "../../src/engine/day/ownDice";
import { makeThrow } from "../../src/engine/day/throws";

const evasion = (percent) => ({
  kind: "roll",
  id: "evade",
  dice: "d100",
  outcomes: [
    { from: 1, to: percent, text: "Evaded" },
    { from: percent + 1, to: 100, text: "Pursued" },
  ],
});

test("a range from the table shows no face, and stands only while it lies within one outcome", () => {
  const answer = rangeFromTheTable(evasion(50), 1, 50);
  const line = lineOf(evasion(50), answer);
  expect([line.text, makeThrow(line)]).toEqual(["Evaded", "d100, own dice"]);
  expect([75, 25].map((percent) => fitted(evasion(percent), answer))).toEqual([answer, undefined]);
});
