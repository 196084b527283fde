import { describe, expect, test } from "vitest";
import { dayAt } from "../../src/engine/calendar/calendar";
import { editParty } from "../../src/engine/day/moves";
import { newMember } from "../../src/engine/party/party";
import { rejoin, waitFor } from "../../src/engine/party/rejoin";
import { playAs, splitParty } from "../../src/engine/party/split";
import { refereesPins } from "../../src/ui/map/hexes/pins";
import { believed, hex, IN_FOREST, mapped, N, north, S, START, setState, travel, where } from "./hexes/land";

const split = (table, going = { people: 2 }) =>
  table.make(({ world, rulebook }) => splitParty(world, rulebook, { id: "scouts", name: "Scouts", going }));
const turnTo = (table, id) => table.make(({ world, rulebook }) => playAs(world, rulebook, id));
const join = (table) => table.make(({ world, rulebook }) => rejoin(world, rulebook, "scouts"));

describe("splitting", () => {
  test("each side gets the same days of food, and nothing is made or lost", () => {
    const table = split(travel("bx", { others: [newMember("mules", "animal", "Mules", 3)] }), { people: 2, mules: 3 });
    expect(table.party.members.map(({ id, count }) => [id, count])).toEqual([["people", 3]]);
    expect(table.supply("food").amount).toBe(180);
    turnTo(table, "scouts");
    expect(table.party.members.map(({ count }) => count)).toEqual([2, 3]);
    expect(table.supply("food").amount).toBe(120);
    expect(mapped(table, hex(N))).toBe("Plains");
  });

  test("an edit made that morning is kept, and written in the journal", () => {
    const table = split(travel("bx").make(editParty, { kind: "supply", id: "food", change: { amount: 50 } }));
    expect(table.supply("food").amount).toBe(30);
    expect(table.journal[0].lines.map(({ text }) => text)).toEqual(["Food: 300 → 50"]);
  });

  test.each([
    [{}, /at least one person/],
    [{ people: 5 }, /has to stay/],
  ])("%j is refused", (going, cause) => {
    expect(() => split(travel("bx"), going)).toThrow(cause);
  });

  test("the referee's map names each party's pin, with its date if that differs", () => {
    const table = turnTo(split(travel("bx")), "scouts").day({ course: N });
    expect(refereesPins(table.play)).toMatchObject([
      { hex: START, label: expect.stringMatching(/, Day 1$/) },
      { hex: north(4), label: "Scouts" },
    ]);
  });

  test("is refused once the day has begun", () => {
    expect(() => split(travel("bx").give("course", N))).toThrow(/has begun its day/);
  });

  test("each has its own date, place, map and open question", () => {
    const table = turnTo(split(travel("bx")), "scouts")
      .day({ course: N })
      .give("course", N);
    turnTo(table, "party");
    expect([table.leg.day, where(table), mapped(table, north(4)), table.prompt.id]).toEqual([1, START, null, "course"]);
    turnTo(table, "scouts");
    expect([table.leg.day, mapped(table, north(4)), table.prompt.id]).toEqual([2, "Plains", "lost"]);
    expect(table.journal.map(({ party }) => party)).toEqual(["scouts"]);
  });
});

describe("rejoining", () => {
  const thereAndBack = () =>
    turnTo(
      turnTo(split(travel("bx")), "scouts")
        .day({ course: N })
        .day({ course: S }),
      "party",
    );

  test("the earlier party waits and eats, and then supplies and maps are merged", () => {
    const table = thereAndBack();
    expect(() => join(table)).toThrow(/has to wait/);
    join(table.make(waitFor, "scouts", "dungeon"));
    expect(dayAt(table.party.minutes)).toBe(3);
    expect(table.party.members[0].count).toBe(5);
    expect(table.supply("food").amount).toBe(300 - 2 * 5);
    expect(mapped(table, north(4))).toBe("Plains");
    expect(Object.keys(table.leg.world.parties)).toEqual(["party"]);
    expect(Object.keys(table.leg.world.known).filter((key) => key.startsWith("scouts"))).toEqual([]);
  });

  test("is refused in different hexes", () => {
    expect(() => join(turnTo(turnTo(split(travel("bx")), "scouts").day({ course: N }), "party"))).toThrow(
      /different hexes/,
    );
  });

  test("a lost party learns where it is from one that knows", () => {
    const table = split(travel("bx", IN_FOREST.bx.options)).day({ course: N, ...IN_FOREST.bx.strays });
    const truly = where(table);
    expect(believed(table)).not.toEqual(truly);
    turnTo(table, "scouts").day({ course: "1" });
    join(turnTo(table, "party"));
    expect([believed(table), table.party.astray]).toEqual([truly, null]);
  });

  test("rest that either owes is still owed", () => {
    const table = setState(turnTo(split(travel("bx")), "scouts"), "owesRest", true);
    setState(turnTo(table, "party"), "owesRest", false);
    expect(join(table).party.systems.bx.owesRest).toBe(true);
  });
});
