import { describe, expect, test } from "vitest";
import { consult } from "../../src/engine/tables/consult";
import { callersOf, evenTable } from "../../src/engine/tables/table";
import { faultsOf } from "./faultsOf";

const ranged = (dice, ...ranges) => ({
  ...evenTable("t", "Things", []),
  dice,
  rows: ranges.map(([from, to]) => ({ from, to, text: "A thing" })),
});
const even = (name, ...rows) =>
  evenTable(
    name,
    name,
    rows.map((row) => (typeof row === "string" ? { text: row } : row)),
  );
const beasts = even("Beasts", "wolves", { text: "Bears", count: "d2", secret: "Hungry" });

describe("checking", () => {
  test.each([
    ["ranges on 2d6", ranged("2d6", [2, 6], [7, 7], [8, 12])],
    ["d66, with no row for 37 to 40", ranged("d66", [11, 36], [41, 66])],
    ["a call in another case", even("Things", "[[ beasts ]]", "{2d6} coins")],
    ["roll twice, with a way out", even("Things", "[[Things]] and [[Things]]", "A thing")],
  ])("passes %s", (_, table) => {
    expect(faultsOf(table, [beasts])).toEqual([]);
  });

  test.each([
    ["a gap", ranged("d6", [1, 2], [5, 6]), /No row covers 3–4/],
    ["a gap at the end", ranged("d%", [1, 99]), /No row covers 100/],
    ["an overlap", ranged("d6", [1, 4], [4, 6]), /More than one row covers 4\b/],
    ["a row off the dice", ranged("2d6", [1, 12]), /outside 2d6/],
    ["a backward row", ranged("d6", [1, 6], [4, 2]), /backwards/],
    ["a bad formula", ranged("2d", [1, 6]), /“2d”.*sides/],
    ["bad dice in the text", even("Things", "A thing", "{2d} coins"), /Row 2.*“2d”/],
    ["bad dice in a secret", even("Things", { text: "A thing", secret: "{many}" }), /Row 1.*“many”/],
    ["a count that can be none", even("Things", { text: "Rats", count: "d4-1" }), /fewer than one/],
    ["a missing table", even("Things", "[[Birds]]"), /no table called “Birds”/],
    ["a blank row", even("Things", "A thing", " "), /Row 2.*no result/],
    ["no name", even("", "A thing"), /needs a name/],
    ["a name in use", even("BEASTS", "A thing"), /already a table/],
    ["a loop", even("Things", "[[Things]]"), /loops/],
  ])("names %s", (_, table, fault) => {
    expect(faultsOf(table, [beasts])).toEqual([expect.stringMatching(fault)]);
  });

  test("names a loop through another table", () => {
    expect(faultsOf(even("Ping", "[[Pong]]"), [even("Pong", "[[Ping]]")])).toEqual([expect.stringMatching(/loops/)]);
  });

  test("finds the tables and places that call a table", () => {
    const places = [{ name: "Wood", points: [{ secret: "[[beasts]]" }] }, { name: "Moor" }];
    expect(callersOf(beasts, [beasts, even("Things", "[[Beasts]]")], places)).toEqual(["Things", "Wood"]);
  });
});

describe("rolling", () => {
  function rollOn(table, totals) {
    const procedure = consult(table, [table, beasts], { id: "roll", step: "encounter", label: "What" });
    const ids = [];
    let turn = procedure.next();
    while (!turn.done) turn = procedure.next({ value: totals[ids.push(turn.value.id) - 1] ?? 1 });
    return { result: turn.value, ids };
  }

  test.each([
    ["a plain row", even("T", "one", "two"), [2], { text: "two" }],
    ["dice in the text", even("T", "{2d6} coins, {d4} gems"), [1, 9, 3], { text: "9 coins, 3 gems" }],
    ["a call in the text", even("T", "Tracks of [[Beasts]]"), [1, 1], { text: "Tracks of wolves" }],
    [
      "a bare call, with its details",
      even("T", "[[Beasts]]"),
      [1, 2],
      { text: "Bears", count: "d2", secret: "Hungry" },
    ],
    ["dice in a secret", even("T", { text: "Chest", secret: "{d6} gp" }), [1, 4], { text: "Chest", secret: "4 gp" }],
    ["roll twice", even("T", "[[T]] and [[T]]", "a", "b"), [1, 2, 3], { text: "a and b" }],
  ])("%s", (_, table, totals, expected) => {
    const { result, ids } = rollOn(table, totals);
    expect(result).toEqual(expected);
    expect(new Set(ids).size).toBe(totals.length);
  });

  test.each([
    ["a loop", even("T", "[[T]]"), /keeps calling/],
    ["a loop that doubles", even("T", "[[T]] [[T]]"), /keeps calling/],
    ["a missing table", even("T", "[[Birds]]"), /no table called “Birds”/],
    ["a gap", ranged("d6", [2, 6]), /no row for 1/],
    ["bad dice", ranged("2d", [1, 6]), /no dice/],
  ])("%s ends in a result that says so", (_, table, text) => {
    expect(rollOn(table, []).result.text).toMatch(text);
  });
});
