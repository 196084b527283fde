import { expect, test } from "vitest";
import { editParty } from "../../../src/engine/day/moves";
import {
  flag,
  gauge,
  hex,
  hexesMade,
  N,
  NE,
  north,
  northward,
  option,
  patch,
  SE,
  SW,
  setState,
  travel,
  way,
  where,
} from "../hexes/land";

const hexesADay = (mount, options) => hexesMade(travel("odnd", { ...options, state: { mount } }).day({ course: N }));

test.each([
  ["on foot, 3 clear hexes", "On foot", {}, 3],
  ["on foot, 1 mountain hex", "On foot", { ground: "mountains" }, 1],
  ["a light horse, 5 woods hexes", "Light horse", { ground: "woods" }, 5],
  ["a raft, 3 swamp hexes", "Raft", { ground: "swamp" }, 3],
  ["150 people on foot, 2 clear hexes", "On foot", { people: 150 }, 2],
  ["1,200 on light horses, 8", "Light horse", { people: 1200 }, 8],
  ["100 people are not yet a large party", "On foot", { people: 100 }, 3],
  ["101 are", "On foot", { people: 101 }, 2],
  ["1,000 lose one hex", "Light horse", { people: 1000 }, 9],
  ["1,001 lose two", "Light horse", { people: 1001 }, 8],
  ["a large party never drops under 1", "On foot", { people: 1001, rules: { "odnd.rates": { "On foot": 2 } } }, 1],
  ["by option, a heavy horse makes 6", "Heavy horse", { rules: { "odnd.movement": { heavyHorseMakesSix: true } } }, 6],
  ["a boat keeps its rate on a river", "Boat", { ground: "mountains", lay: [northward("river")] }, 15],
])("known answer: %s", (_, mount, options, hexes) => {
  expect(hexesADay(mount, options)).toBe(hexes);
});

// Fliers are tried over mountains, which they ignore.
const RATES = {
  plains: {
    "On foot": 3,
    "Wagon or cart": 4,
    "Draft horse": 5,
    "Heavy horse": 5,
    "Medium horse": 8,
    "Light horse": 10,
  },
  water: { Raft: 10, Boat: 15, "Merchant ship": 12, Galley: 20 },
  mountains: {
    Dragon: 24,
    Griffon: 30,
    Hippogriff: 40,
    Roc: 48,
    Pegasus: 48,
    Broom: 40,
    Carpet: 30,
    Efreet: 20,
    "Djinn or air elemental": 30,
  },
};
const rates = Object.entries(RATES).flatMap(([ground, each]) => Object.entries(each).map((rate) => [...rate, ground]));

test.each(rates)("%s makes %i hexes of %s", (mount, hexes, ground) => {
  expect(hexesADay(mount, { ground })).toBe(hexes);
});

test("all 19 ways to travel are offered", () => {
  const [{ options }] = travel("odnd").standing.gauges[0].picks;
  expect(options.map(({ value }) => value).sort()).toEqual(rates.map(([mount]) => mount).sort());
});

test.each([
  ["plains", 1, 1],
  ["woods", 2, 1],
  ["desert", 2, 2],
  ["mountains", 3, 2],
  ["swamp", 3, 1],
])("%s costs %i, and %i by a track", (ground, cost, byTrack) => {
  expect(hexesADay("On foot", { ground })).toBe(3 / cost);
  expect(hexesADay("On foot", { ground, lay: [northward("track")] })).toBe(3 / byTrack);
});

test("a track helps only along its length", () => {
  expect(hexesADay("On foot", { ground: "woods", lay: [way("track", [SE], north(1))] })).toBe(1.5);
});

const THROUGH = way("river", [NE, NE], hex(N, SW));
const ON_THE_EDGE = way("edgeRiver", [N]);
const FREE_FORDS = { "odnd.movement": { fordsAreFree: true } };

test.each([
  ["a river through a hex costs 3", [THROUGH], {}, 8],
  ["so does one along an edge", [ON_THE_EDGE], {}, 8],
  ["it stands in place of the ground's cost", [THROUGH, patch(north(1), "mountains")], {}, 8],
  ["a ford costs 3 too", [THROUGH, flag(north(1), "ford")], {}, 8],
  ["by option, a ford is free", [THROUGH, flag(north(1), "ford")], FREE_FORDS, 10],
  ["the option is no help away from a ford", [THROUGH], FREE_FORDS, 8],
  ["a bridge is free", [THROUGH, flag(north(1), "bridge")], {}, 10],
  ["an edge is bridged from either bank", [ON_THE_EDGE, flag(north(0), "bridge")], {}, 10],
  ["following a river is not crossing it", [northward("river")], {}, 10],
])("rivers: %s", (_, lay, rules, hexes) => {
  expect(hexesADay("Light horse", { lay, rules })).toBe(hexes);
});

test("points short of the next hex carry over toward it", () => {
  const table = travel("odnd", { ground: "woods" });
  expect([1, 2, 3, 4].map(() => where(table.day({ course: N })))).toEqual([1, 3, 4, 6].map(north));
});

test("they don't carry toward another hex", () => {
  expect(where(travel("odnd", { ground: "woods" }).day({ course: N }).day({ course: NE }))).toEqual(hex(N, NE));
});

test("known answer: day 7 after six days' travel is rest", () => {
  const table = travel("odnd").day({ course: N });
  const courses = [2, 3, 4, 5, 6, 7, 8].map(() => {
    const { suggested } = table.prompt;
    table.day();
    return suggested;
  });
  expect(courses).toEqual([N, N, N, N, N, "rest", N]);
  expect(hexesMade(table)).toBe(21);
});

test("a change of mounts or numbers shows the new pace", () => {
  const table = setState(travel("odnd"), "mount", "Medium horse");
  expect(gauge(table, "pace")).toBe("Medium horse: 8 hexes");
  table.make(editParty, { kind: "member", id: "people", change: { count: 101 } });
  expect(gauge(table, "pace")).toBe("Medium horse: 7 hexes");
});

test("the rose shows each neighbour's ground and cost", () => {
  const table = travel("odnd", { lay: [patch(hex(N), "mountains"), patch(hex(NE), "woods")] });
  const petals = [N, NE, SE].map((heading) => option(table, heading));
  expect(petals.map(({ petal, detail }) => `${petal.name}, ${detail}`)).toEqual([
    "Mountains, 3 pts",
    "Woods, 2 pts",
    "Plains, 1 pt",
  ]);
});
