import { describe, expect, test } from "vitest";
import { beginStay } from "../../../src/engine/day/moves";
import { USUAL_STAY } from "../../../src/engine/day/stay";
import { makeLedgerLine } from "../../../src/engine/day/throws";
import { believed, hex, IN_FOREST, N, NE, NW, north, option, patch, S, SE, SW, travel, way, where } from "./land";

describe.each(["odnd", "adnd", "bx"])("under %s", (system) => {
  const { options, strays } = IN_FOREST[system];
  const strayed = () => travel(system, options).day({ course: SW, ...strays });

  test.each(["backtrack", "reorient"])("after %s, the big button takes up the heading again", (remedy) => {
    const table = strayed();
    while (!option(table, remedy)) table.playTo("way2");
    table.day({ way2: remedy, ...(remedy === "reorient" && { reorient: 1 }) });
    expect(table.party.astray).toBeNull();
    expect(table.prompt).toMatchObject({ id: "course", suggested: SW, isGuess: false });
  });

  test("a day in town puts a lost party right, and is no correction", () => {
    const table = strayed().make(beginStay, { place: "town", daysLeft: 1, ...USUAL_STAY.town });
    expect([table.party.astray, believed(table), table.prompt.suggested]).toEqual([null, where(table), SW]);
    expect(table.journal[1].lines.map(makeLedgerLine)).toContain("Stay: 1 day in town");
  });

  test("water ahead turns them aside, and not back the way they came", () => {
    const table = travel(system, { lay: [patch(north(2), "water")] }).playTo("way2", { course: N });
    expect(table.prompt.suggested).toBe("turn");
    expect([NE, NW]).toContain(table.give("way2", "turn").prompt.suggested);
  });

  test("a heading that stopped them is not guessed again", () => {
    const lay = [north(2), hex(N, NW), hex(N, NE, NE), hex(N, NE, SE)].map((each) => patch(each, null));
    const table = travel(system, { lay }).playTo("way3", { course: N });
    expect(table.prompt.suggested).toBe(NE);
    // North is open again from there, and is the least turn.
    expect([S, SW, NW]).toContain(table.day().prompt.suggested);
  });
});

test("a barred petal names no way across", () => {
  const table = travel("bx", { lay: [patch(north(1), "water"), way("road", [N])] });
  expect(option(table, N)).toMatchObject({ detail: "barred", petal: { way: undefined } });
});

test("part of a hex is given in miles", () => {
  const table = travel("bx", { ground: "forest" }).toDusk({ course: N });
  expect(table.row("point").join()).toContain("4 of the 6 miles to the next");
});
