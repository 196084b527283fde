import { describe, expect, test } from "vitest";
import { editParty } from "../../../src/engine/day/moves";
import { distance, within } from "../../../src/engine/hex/hex";
import { landOf } from "../../../src/engine/hex/land";
import {
  aloud,
  hex,
  IN_FOREST,
  idOf,
  milesMade,
  N,
  NE,
  north,
  onlyFoe,
  option,
  patch,
  place,
  SE,
  START,
  setState,
  travel,
  wereCaught,
  where,
} from "./land";

const ring = (ground) =>
  within(START, 1)
    .filter((each) => distance(START, each) === 1)
    .map((each) => patch(each, ground));

describe.each(["odnd", "adnd", "bx"])("under %s", (system) => {
  test.each([
    ["impassable", /impassable/],
    ["water", /boats/],
  ])("%s next door is barred on the rose, with the reason", (ground, reason) => {
    const table = travel(system, { lay: [patch(north(1), ground)] });
    expect(option(table, N).barred).toMatch(reason);
    expect(option(table, table.prompt.suggested).barred).toBeUndefined();
  });

  test.each([
    ["halt", {}, north(1)],
    ["through", {}, north(2)],
    ["turn", { way3: "halt" }, north(1)],
  ])("impassable ground met on the march gives a reason, and the way on “%s”", (choice, more, end) => {
    const table = travel(system, { lay: [patch(north(2), "impassable")] }).playTo("way2", { course: N });
    expect(table.prompt.question).toBe("The way is barred by impassable ground");
    expect([where(table.day({ way2: choice, ...more })), table.leg.day]).toEqual([end, 2]);
  });

  test("turning aside uses the rest of the move", () => {
    const table = travel(system, { lay: [patch(north(2), "impassable")] }).toDusk({
      course: N,
      way2: "turn",
      way3: SE,
    });
    expect(table.leg.trail.slice(0, 4)).toEqual([START, north(1), hex(N, SE), hex(N, SE, SE)].map(idOf));
  });

  test("a lost party that strays into a cliff can go on next day", () => {
    const { options, strays } = IN_FOREST[system];
    const table = travel(system, { ...options, lay: [patch(hex(NE), "impassable")] }).day({
      course: N,
      ...strays,
      way1: "halt",
    });
    expect(where(table)).toEqual(START);
    expect(where(table.day({ course: N }))).toEqual(north(2));
  });

  test("one that does so in a blind valley can still leave by its mouth", () => {
    const { options, strays } = IN_FOREST[system];
    const lay = ["1", "2", "3", "4", "5"].map((side) => patch(hex(side), "impassable"));
    const table = travel(system, { ...options, lay }).day({ course: N, ...strays });
    expect(table.prompt.options.filter(({ petal, barred }) => petal && !barred).map(({ value }) => value)).toEqual([N]);
  });

  test("at the map's edge the party turns aside or halts, or the map grows", () => {
    const edge = `ground.${idOf(north(2))}`;
    const atTheEdge = () => travel(system, { lay: [patch(north(2), null)] }).playTo(edge, { course: N });
    expect(atTheEdge().prompt.question).toBe("This is the edge of the map");
    expect(atTheEdge().give(edge, "halt").prompt.question).toBe("Which way now?");
    expect(where(atTheEdge().day({ way3: "halt" }))).toEqual(north(1));
    expect(atTheEdge().toDusk({ [edge]: "same" }).leg.trail).toContain(idOf(north(3)));
  });

  test("a destination in a lake says that there is no way", () => {
    const table = travel(system, { lay: [patch(north(1), "water")] }).make(editParty, {
      kind: "destination",
      hex: north(1),
    });
    expect(option(table, "route").barred).toContain("no way there");
    expect(table.day().leg.day).toBe(2);
  });

  function runNorth(options) {
    const id = system === "adnd" ? "morning" : "encounter";
    const met = { odnd: { encounter: 6 }, adnd: { byDay: [0] }, bx: { encounter: 1 } }[system];
    const flees = system === "odnd" ? "encounter.flees1" : `${id}.flees`;
    return travel(system, { ground: "scrub", ...options, lay: [onlyFoe(), ...(options.lay ?? [])] })
      .playTo(flees, { course: "rest", ...met, [`${id}.ending`]: "fled", [`${id}.evade`]: 100 })
      .give(flees, 1);
  }

  test.each([["impassable"], ["water"], [null]])(
    "a party that flees toward %s ends beside it, on the map",
    (ground) => {
      const table = runNorth({ lay: [patch(north(1), ground)] });
      expect([distance(where(table), START), distance(where(table), north(1))]).toEqual([1, 1]);
      expect(landOf(table.leg.world).ground(where(table))).not.toBe(0);
    },
  );

  test("one that flees to a keyed place has its dice rolled, and isn’t told of a hidden one", () => {
    const key = { aloud: "{d4} crows." };
    const heard = (more) => aloud(runNorth({ lay: [place(north(1), "ruin", { ...key, ...more })] }));
    expect(heard()).toMatch(/ [1-4] crows/);
    expect(heard({ isHidden: true })).not.toMatch(/crows/);
  });

  test("one that is hemmed in is caught where it stands", () => {
    const table = runNorth({ lay: ring("water") });
    expect([where(table), wereCaught(table)]).toEqual([START, true]);
  });

  test("one that flees off a paper map has the hex tapped in", () => {
    const table = runNorth({ grid: { isOnPaper: true } }).give(`ground.${idOf(north(1))}`, "hills");
    expect(where(table)).toEqual(north(1));
  });
});

test("a wagon in a marsh is told why it is stuck, and can be left", () => {
  const table = travel("adnd", { ground: "marsh", state: { mount: "Wagon" } });
  expect(table.prompt).toMatchObject({ suggested: "rest", gauge: "pace" });
  expect(table.prompt.hint).toMatch(/wagon can’t cross marsh.*change how they travel/);
  expect(milesMade(setState(table, "mount", "Light load").day({ course: N }))).toBe(10);
});

test("a wagon that comes to a marsh can be left there and then", () => {
  const table = travel("adnd", { state: { mount: "Wagon" }, lay: [patch(north(2), "marsh")] }).playTo("way2", {
    course: N,
  });
  expect(table.prompt.hint).toContain("A wagon can’t cross marsh");
  expect(where(setState(table, "mount", "Light load").toDusk())).toEqual(north(2));
});

test("a boat on dry land is told to change how it travels", () => {
  const table = travel("odnd", { state: { mount: "Boat" } });
  expect(table.prompt).toMatchObject({ suggested: "rest", hint: expect.stringContaining("keeps to the water") });
  expect(where(setState(table, "mount", "On foot").day({ course: N }))).toEqual(north(3));
});
