import { describe, expect, test } from "vitest";
import {
  facesOf,
  facesWhere,
  flag,
  hex,
  N,
  NE,
  NW,
  north,
  northward,
  onlyFoe,
  patch,
  place,
  S,
  SE,
  START,
  SW,
  travel,
  where,
} from "../hexes/land";

const COLUMNS = [
  ["Clear", {}, [], [6], "Men Flyer Giant Lycanthrope Animal Men Animal Dragon"],
  ["Woods", { ground: "woods" }, [1, 2], [5, 6], "Men Flyer Giant Lycanthrope Lycanthrope Men Animal Dragon"],
  ["River", { lay: [flag(START, "river")] }, [1], [5, 6], "Men Flyer Giant Lycanthrope Swimmer Swimmer Animal Dragon"],
  ["Swamp", { ground: "swamp" }, [1, 2, 3], [4, 5, 6], "Men Flyer Giant Lycanthrope Swimmer Undead Undead Dragon"],
  ["Mountains", { ground: "mountains" }, [1, 2], [4, 5, 6], "Men Flyer Giant Lycanthrope Animal Giant Dragon Dragon"],
  ["Desert", { ground: "desert" }, [1, 2, 3], [5, 6], "Men Flyer Giant Men Animal Dragon"],
  ["City", { ground: "woods", lay: [place(START, "city")] }, [], [6], "Men Undead Undead Men"],
];

const lostFaces = (table) =>
  table.prompt.id === "lost" ? facesWhere(table, 6, ({ prompt }) => prompt.id === "veer") : [];

describe.each(COLUMNS)("%s", (_, options, lostOn, metOn, types) => {
  const atDusk = () => travel("odnd", options).playTo("encounter", { course: "rest" });

  test(`loses a party on [${lostOn}]`, () => {
    expect(lostFaces(travel("odnd", options).give("course", N))).toEqual(lostOn);
  });

  test(`has an encounter on [${metOn}]`, () => {
    expect(facesWhere(atDusk(), 6, ({ prompt }) => prompt.id === "encounter.what")).toEqual(metOn);
  });

  test("gives the printed types", () => {
    const table = atDusk().give("encounter", 6);
    const printed = types.split(" ");
    expect(table.prompt.dice).toBe(`d${printed.length}`);
    const lists = facesOf(printed.length).map((face) => table.give("encounter.what", face).prompt.label);
    expect(lists.map((list) => list.replace("Townsfolk", "Men").replace(/s?( of the .*)?$/, ""))).toEqual(printed);
  });
});

test("by option, clear country loses a party on a 1", () => {
  expect(lostFaces(travel("odnd", { rules: { "odnd.lost": { clearIsOne: true } } }).give("course", N))).toEqual([1]);
});

test("a road spares the roll, unless that option is off", () => {
  const onARoad = (rules) => travel("odnd", { ground: "woods", lay: [northward("road")], rules }).give("course", N);
  expect(lostFaces(onARoad({}))).toEqual([]);
  expect(lostFaces(onARoad({ "odnd.lost": { roadsAreSafe: false } }))).toEqual([1, 2]);
});

test("lost goes by the hex where the day starts, and the encounter by the one where it ends", () => {
  const table = travel("odnd", { lay: [patch(north(1), "swamp")] }).give("course", N);
  expect(table.prompt.id).toBe("encounter");
  expect(facesWhere(table, 6, ({ prompt }) => prompt.id === "encounter.what")).toEqual([4, 5, 6]);
});

test.each([
  ["flat", [N, NE, SE, S, SW, NW]],
  // With no north to go to, 1 is the first way clockwise of it.
  ["pointy", [NE, SE, S, SW, NW, N]],
])("on %s hexes the direction die runs clockwise from north", (top, ways) => {
  const ends = facesOf(6).map((veer) =>
    where(travel("odnd", { ground: "swamp", grid: { top } }).toDusk({ course: S, lost: 1, veer })),
  );
  expect(ends).toEqual(ways.map((each) => hex(each)));
});

test.each([
  ["On foot", "plains", "encounter"],
  ["Boat", "water", "midday encounter"],
  ["Griffon", "plains", "midday encounter"],
])("%s over %s is checked at: %s", (mount, ground, checks) => {
  const { rolls } = travel("odnd", { ground, state: { mount } }).toDusk({ course: N });
  expect(
    Object.keys(rolls)
      .filter((id) => id !== "lost")
      .join(" "),
  ).toBe(checks);
});

const meet = (promptId, script) =>
  travel("odnd", { lay: [onlyFoe()] }).playTo(promptId, { course: N, encounter: 6, ...script });

test.each([
  [3, 3, "4d6×10"],
  [2, 3, "d3×10"],
  [3, 2, "d3×10"],
])("with surprise dice of %i and %i, sighting is %s yards", (party, foe, dice) => {
  const table = meet("encounter.distance", { "encounter.partySurprise": party, "encounter.foeSurprise": foe });
  expect(table.prompt.dice).toBe(dice);
});

test("reaction is negative on 2–5, uncertain on 6–8 and positive on 9–12", () => {
  const table = meet("encounter.reaction");
  const reactions = [2, 5, 6, 8, 9, 12].map(
    (total) => table.give("encounter.reaction", total).line("encounter.reaction").text,
  );
  expect(reactions).toEqual(["Negative", "Negative", "Uncertain", "Uncertain", "Positive", "Positive"]);
});

test("a lair's dweller is met in its hex, with no die to say what it is", () => {
  const lay = [place(north(3), "lair", { dweller: { name: "Old Mossback", count: "d4" } })];
  const script = { course: N, encounter: 6, "encounter.lair": 1, "encounter.count": 3 };
  expect(travel("odnd", { lay }).toDusk(script).row("encounter")).toContain("Old Mossback (3), 40 yd, negative");
});
