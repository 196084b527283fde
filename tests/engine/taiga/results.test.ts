import { expect, test } from "vitest";
import { aloud, hexesMade, N, NE, north, option, place, where } from "../hexes/land.ts";
import { chanceOf, FLAT, finds, happening, inMonth, person, resting, taiga } from "./land.ts";

const texts = (table) => finds(table).found.map(({ text }) => text);
const food = (table) => table.supply("food").amount;
const health = ({ party }) => party.members.at(-1).hitPoints.now;
const inTheMorning = (face, rolls) => ({ course: N, "course.when": 2, ...happening(face, rolls) });
const DULL = { happenstance: FLAT.tools };

test.each([
  [4, 20, "2d10", "Large pond, 20 acres"],
  [5, 3, "3d4×10", "Pool, 30 acres"],
  [8, 3, "d3", "Small lake, 1.5 square miles"],
  [10, 6, "d6+1", "Large lake, 7 square miles"],
  [11, undefined, undefined, "Small pond, under an acre"],
])("pond die %i", (size, area, dice, text) => {
  const table = taiga().toDusk(resting(FLAT.pond, { size, ...(area && { area }) }));
  expect([texts(table), table.line("happenstance.area")?.dice]).toEqual([[text], dice]);
});

test("a pond is fished out after 30 days", () => {
  const table = taiga({ others: [person("Ann", { isFisher: true })] }).day(resting(FLAT.pond, { size: 50 }));
  const before = food(table);
  for (let day = 1; day <= 30; day++)
    table.day({ course: "fish", course2: "fish", "course.catch": 3, "course2.catch": 3, ...(day < 10 && DULL) });
  expect(food(table)).toBe(before);
  expect(option(table, "fish")).toBeUndefined();
});

test("a patch feeds everyone, foragers threefold, until it is bare", () => {
  const table = taiga({ others: [person("Ann", { isForager: true })] }).day(resting(FLAT.forage, { days: 1 }));
  const before = food(table);
  expect(food(table.toDusk({ course: "gather", course2: "gather", ...DULL }))).toBe(before + 2 * (5 + 3));
  expect(option(table.give("describe", "done"), "gather")).toBeUndefined();
});

test.each([
  [4, 0],
  [5, 10],
  [9, 10],
  [10, 0],
])("forage in month %i", (month, chance) => {
  const table = taiga({ lay: [inMonth(month)] });
  expect(chanceOf(table, "forage")).toBe(chance);
  expect(texts(table.toDusk(resting(FLAT.forage, chance ? { days: 2 } : {})))).toEqual(chance ? ["Forage"] : []);
});

test("the first bog in a hex costs an action, and the second none", () => {
  const table = taiga({ rules: { "taiga.crossing": { flat: 4 } } });
  expect(hexesMade(table.day(inTheMorning(FLAT.bog)))).toBe(1 / 4);
  expect(hexesMade(table.day(inTheMorning(FLAT.bog)))).toBe(3 / 4);
});

test("a followed trail leads to what its dice say, and gives +10", () => {
  const table = taiga().day(resting(FLAT.trail));
  expect(chanceOf(table, "grazer")).toBe(10);
  table.playTo("course2", { course: "trail", "course.trail.leads": [1, 2] });
  expect(texts(table)).toEqual(["Animal trail, followed", "Fresh water", "Shelter"]);
  expect([chanceOf(table, "grazer"), chanceOf(table, "dungeon")]).toEqual([20, 1]);
});

test.each([
  [6, {}, "empty"],
  [7, { inUse: 50, hunters: 12 }, "with 15 hunters"],
  [8, { inUse: 51 }, "empty"],
  [9, {}, "empty"],
])("an encampment in month %i", (month, rolls, state) => {
  const table = taiga({ lay: [inMonth(month)] }).toDusk(resting(FLAT.encampment, rolls));
  expect(texts(table)).toEqual(["Footpath", `Encampment, ${state}`]);
  expect(finds(table).isHinterland).toBe(true);
});

test.each([
  [50, false],
  [51, true],
])("a footpath leads toward a village, and on %i goes on: %s", (face, goesOn) => {
  const table = taiga({ lay: [place(north(3), "village")] }).day(resting(FLAT.footpath));
  table.day({ course: "footpath", "course2.pathEnds": face, "course.when": 3, ...DULL });
  expect(where(table)).toEqual(north(1));
  expect([finds(table, north(1)).isHinterland, table.prompt.suggested === "footpath"]).toEqual([goesOn, goesOn]);
});

test("labourers make a hinterland, and lead the party out with no lost roll", () => {
  const table = taiga({ lay: [place(north(2), "village")] }).day(resting(FLAT.friend, { who: 50, count: 3 }));
  expect(finds(table).isHinterland).toBe(true);
  table.day({ course: "guide", ...DULL }).toDusk(DULL);
  expect([where(table), table.row("lost")]).toEqual([north(2), ["Being led out"]]);
  expect(table.leg.events).toContain("Out of the wilderness");
});

test.each([
  [25, true],
  [26, false],
])("a lone adventurer joins, and on %i can lead: %s", (skill, leads) => {
  const table = taiga().day(resting(FLAT.friend, { who: 51, skill, adventurers: 2 }));
  expect(table.party.members.at(-1).name).toBe("Old Pekko");
  expect(chanceOf(table, "next hex")).toBe(8 + 20 + (leads ? 10 : 0));
  expect([finds(table).isHinterland, option(table, "guide") !== undefined]).toEqual([false, leads]);
});

test("only a hunter takes game in passing", () => {
  expect(food(taiga().toDusk(resting(FLAT.game, { game: 1 })))).toBe(300);
  const table = taiga({ others: [person("Ann", { isHunter: true })] });
  expect(food(table.toDusk(resting(FLAT.game, { game: 1, meat: 4 })))).toBe(360 + 2.5);
});

test("a grazer: a hunter has the shot, and others must win it and may lose the blood", () => {
  const hunting = taiga({ others: [person("Ann", { isHunter: true })] });
  hunting.toDusk(resting(FLAT.grazer, { weight: 14, heavy: 1, range: 24, shot: "wounded", meat: 7 }));
  expect([texts(hunting), food(hunting)]).toEqual([["Grazer: moose, at 47 combat hexes"], 360 + 35]);
  const light = { weight: 13, light: 1, range: 2 };
  expect(
    taiga()
      .toDusk(resting(FLAT.grazer, { ...light, initiative: 51 }))
      .line("happenstance.shot"),
  ).toBeUndefined();
  expect(food(taiga().toDusk(resting(FLAT.grazer, { ...light, initiative: 50, shot: "wounded", blood: 11 })))).toBe(
    300,
  );
});

test("going through a hazard takes a check each half-day, and a malady for a failure", () => {
  const table = taiga({ people: 1, others: [person("Ann", { dexterity: 3 })] });
  table.playTo("course.dexterity", { ...inTheMorning(FLAT.hazard, { size: 2 }), "course.hazard": "through" });
  expect(table.prompt.checks.map(({ from }) => from)).toEqual([12, 15]);
  table.day({ "course.dexterity": [1], "course.fall0.maladies": 1, "course2.dexterity": [] });
  expect([health(table), hexesMade(table)]).toEqual([7, 0]);
  expect(hexesMade(table.day(DULL))).toBe(1);
});

test("going round a hazard loses an action on each of two days, and another way is open", () => {
  const table = taiga().day({ ...inTheMorning(FLAT.hazard, { size: 1 }), "course.hazard": "round" });
  expect(hexesMade(table)).toBe(0.5);
  expect(hexesMade(table.playTo("course2"))).toBe(0.5);
  expect(hexesMade(table.day(DULL))).toBe(1);
  const turning = taiga().day({ ...inTheMorning(FLAT.hazard, { size: 1 }), "course.hazard": "back", course2: NE });
  expect(hexesMade(turning)).toBe(0.5);
});

test.each([
  ["fought", 0.5],
  ["talked", 1],
])("a monster that is %s with leaves %d of a hex made", (ending, made) => {
  const met = {
    "met.what": 6,
    "met.partySurprise": 6,
    "met.foeSurprise": 6,
    "met.distance": 7,
    "met.reaction": 7,
    "met.ending": ending,
  };
  const table = taiga().toDusk(inTheMorning(FLAT.monster, met));
  expect(table.row("encounter")).toContain("Werebear, 70 yd, uncertain");
  expect(hexesMade(table)).toBe(made);
});

test("a dungeon's entrance is told, and what is below is not", () => {
  const table = taiga().toDusk(resting(FLAT.dungeon, { entrances: 1, depths: 2 }));
  expect(aloud(table)).toContain("sinkhole");
  expect(aloud(table)).not.toContain("tomb");
  expect(table.leg.secrets.join()).toContain("tomb");
});

test.each([
  [{ dexterity: [0], burn0: 5 }, /burns/],
  [{ dexterity: [] }, /whole|Everyone answers/],
])("a wildfire has an aftermath before supper", (rolls, told) => {
  expect(taiga().toDusk(resting(FLAT.wildfire, rolls)).leg.readAloud.at(-2)).toMatch(told);
});

test("wildfire burns in summer only, and a sacred place heals", () => {
  const options = { people: 1, others: [person("Ann")] };
  expect(health(taiga(options).toDusk(resting(FLAT.wildfire, { dexterity: [1], burn0: 5 })))).toBe(3);
  expect(health(taiga({ ...options, lay: [inMonth(1)] }).toDusk(resting(FLAT.wildfire)))).toBe(8);
  expect(health(taiga(options).toDusk(resting(FLAT.sacred)))).toBe(10);
});
