import { expect, test } from "vitest";
import { prepare, rollTheDay } from "../../../src/engine/day/moves.ts";
import { setGround } from "../../../src/engine/hex/land.ts";
import { commonGround, makeGround } from "../../../src/engine/hex/terrain.ts";
import { keepEndedEncounters } from "../../../src/engine/tables/changeTables.ts";
import { deleteTable } from "../../../src/engine/tables/edit.ts";
import { makePack, packOf, parsePack, takeTables } from "../../../src/formats/pack.ts";
import { gauge, land, N, START } from "../hexes/land.ts";
import { assign, chanceOf, FLAT, finds, happening, person, RULEBOOK, resting, taiga } from "./land.ts";

const tableOf = (id, ...rows) => ({
  id,
  name: id,
  dice: "d8",
  rows: rows.map((row, place) => ({ from: place + 1, to: place + 1, ...(row.text ? row : { text: row }) })),
});
const DESERT = tableOf("desert", "Bog: salt pan", "Monster: sand worm", "[[Taiga predators]]", "Oasis", "Monster", {
  text: "Shelter",
  aloud: "A tent. [[Nowhere]]",
});
const BEASTS = tableOf("beasts", { text: "Yetis", count: "d4" });
const LAY = [assign(DESERT, "terrain", "forest"), assign(BEASTS, "terrain", "forest", "encounters")];
const desert = () => taiga({ lay: LAY });
const CALM = { "met.partySurprise": 6, "met.foeSurprise": 6, "met.distance": 7, "met.reaction": 7 };
const ruled = (rule, figures) => (world) => Object.assign(world.campaign.houseRules, { [rule]: figures });
const told = (table) => table.leg.readAloud.join(" ");

test("a pack carries both of a place's jobs", () => {
  const world = land("taiga", {});
  let ids = 0;
  takeTables(world, parsePack(makePack(packOf(desert().play.world))), RULEBOOK.tables, () => `t${ids++}`);
  expect(Object.values(world.assignments).map(({ job, table }) => [job, world.tables[table].name])).toEqual([
    ["happenstance", "desert"],
    ["encounters", "beasts"],
  ]);
});

test("the referee's words replace ours, whether chanced on or searched for", () => {
  const table = desert().toDusk({ course: N, ...happening(1), course2: "halt" });
  expect([table.line("happenstance").text, finds(table).found[0].text]).toEqual([
    "Bog: salt pan, 1 action lost",
    "Bog: salt pan",
  ]);
  expect(told(table)).toContain("Salt pan.");
  const seeker = desert().playTo("course2", { course: "search", "course.for": "bog", "course.search": 1 });
  expect(finds(seeker).found[0].text).toBe("Bog: salt pan");
});

test.each([
  ["names its monster", 2, CALM, "Sand worm, 70 yd"],
  ["calls a table of creatures", 3, { next: 1, "met.count": 5, ...CALM }, "Wolves (5), 70 yd"],
])("a row that %s is an encounter with it", (_, face, rolls, met) => {
  expect(desert().playTo("happenstance.met.ending", resting(face, rolls)).row("encounter").join()).toContain(met);
});

test("a result of the referee's own is kept, and shown on the action card", () => {
  const table = desert().day(resting(4));
  expect(finds(table).found).toEqual([{ what: "oasis", text: "Oasis", day: 1 }]);
  expect(table.prompt.hint).toContain("Found here: oasis.");
});

test.each([
  ["A gap", 8, "no row for 8", 0],
  ["A missing table", 6, "no table called", 1],
])("%s is told to the referee alone", (_, face, note, results) => {
  const table = desert().toDusk(resting(face));
  expect(told(table)).not.toContain(note);
  expect([table.leg.secrets.join(), finds(table).results]).toEqual([expect.stringContaining(note), results]);
});

test.each([
  ["its table is deleted", (world) => deleteTable(world, "beasts")],
  ["its row is rewritten", (world) => Object.assign(world.tables.beasts.rows[0], { text: "Imps", count: "d6" })],
  ["the biome is deleted", (world) => deleteTable(world, "desert")],
])("an ended encounter stays as it was played when %s", (_, edit) => {
  const table = desert().toDusk(resting(5, { "met.what": 1, "met.count": 3, ...CALM, "met.ending": "talked" }));
  const before = table.leg.lines.map(({ text }) => text);
  table.make(prepare, keepEndedEncounters(table.play, edit));
  expect([table.prompt.id, table.leg.lines.map(({ text }) => text)]).toEqual(["describe", before]);
  table.day();
  expect(table.journal[0].events).toContain("Encounter: Yetis");
  expect(JSON.stringify(table.party.systems)).not.toContain("Yetis");
});

const HAZARD_AT_HALF_WAY = [
  { course: N, course2: "halt", ...happening(FLAT.tools) },
  { "course.when": 1, ...happening(FLAT.hazard, { size: 2 }), "course.hazard": "round" },
];

test("going round a hazard costs one action on each of two days, and no more", () => {
  const table = taiga()
    .day(HAZARD_AT_HALF_WAY[0])
    .day({ course: N, ...HAZARD_AT_HALF_WAY[1] });
  expect(table.party.position.hex).toEqual(START);
  expect(table.playTo("course2").party.position.hex).not.toEqual(START);
});

test("by a dial, an action on a hazard makes headway", () => {
  const table = taiga({ lay: [ruled("taiga.hazard", { makesHeadway: true })] });
  expect(gauge(table.playTo("course2", { course: N, ...HAZARD_AT_HALF_WAY[1] }), "pace")).toBe("Crossed 1/2");
});

test("by a dial, a bog at dusk costs nothing", () => {
  const table = taiga({ lay: [ruled("taiga.bog", { costsAtDusk: false })] });
  expect(table.toDusk({ course: N, course2: "halt", happenstance: FLAT.bog }).line("happenstance").text).toBe(
    "Bog: no action lost",
  );
});

test("by a dial, animal sign helps only a search for game", () => {
  const hunter = (world) => Object.values(world.parties)[0].members.push(person("Ann", { isHunter: true }));
  const table = taiga({ lay: [hunter, ruled("taiga.search", { signHelps: "game" })] });
  table.toDusk(resting(FLAT.sign, { signs: 1, "signs.next": 1 }));
  expect([chanceOf(table, "game"), chanceOf(table, "grazer")]).toEqual([3 + 6, 10]);
});

test.each([
  ["passing", 0],
  ["anything", 15],
])("searching again for %s in an explored hex", (searchesAgain, chance) => {
  const lay = [ruled("taiga.search", { searchesAgain }), ruled("taiga.happenstance", { resultsToExplore: 1 })];
  expect(chanceOf(taiga({ lay }).day(resting(FLAT.waterway)), "waterway")).toBe(chance);
});

test("three waterways give the house bonus once", () => {
  const table = taiga().day(resting(FLAT.waterway)).day(resting(FLAT.waterway)).day(resting(FLAT.waterway));
  expect(chanceOf(table, "fishing pond")).toBe(6 + 10);
});

test.each([
  ["a dungeon", FLAT.dungeon, { entrances: 1, depths: 4 }, "halt"],
  ["an empty encampment", FLAT.encampment, {}, "footpath"],
  ["a footpath", FLAT.footpath, {}, "footpath"],
  ["woodcutters", FLAT.friend, { who: 1, count: 2 }, "guide"],
])("Roll the day stops at %s in the morning", (_, face, rolls, suggested) => {
  const table = taiga().playTo("happenstance.heed", { course: N, "course.when": 1, ...happening(face, rolls) });
  expect(table.make(rollTheDay).prompt).toMatchObject({ id: "happenstance.heed", suggested });
  expect(table.party.journey.carried).toBeNull();
});

test("searches are offered likeliest first", () => {
  const { options } = taiga().give("course", "search").prompt;
  expect(options.slice(0, 3).map(({ value }) => value)).toEqual(["waterway", "forage", "grazer"]);
});

test("the rose prices the hex that is being left", () => {
  const table = taiga({ lay: [(world) => setGround(world, START, makeGround(commonGround("hills")))] });
  expect(table.prompt.options.find(({ value }) => value === N).detail).toBe("4 actions");
});

test("open ground has none of the forest's prose", () => {
  const table = taiga({ ground: "plains" });
  for (let days = 0; days < 8; days++) table.day({ course: N, course2: "halt", happenstance: FLAT.orientation });
  expect(table.journal.flatMap(({ readAloud }) => readAloud).join(" ")).not.toMatch(
    /needles|larch|trunks|resin|lichen/i,
  );
});

test("a new hex's number is in no label, question or open line", () => {
  const table = taiga({
    grid: { isOnPaper: true },
    lay: [(world) => setGround(world, { ...START, r: START.r - 1 }, 0)],
  });
  table.give("course", N).give("course.when", 6).give("course2", N).give("course2.lost", 6);
  const { id, hint, label, question } = table.prompt;
  const [number] = hint.match(/\d{4}/);
  const open = table.give(id, "same").leg.lines.map((line) => [line.label, !line.secret && line.text]);
  expect(JSON.stringify([label, question, open])).not.toContain(number);
});

test("Taiga lists no dial for a daily lost roll", async () => {
  const dials = (await RULEBOOK.system.reference()).flatMap(({ dials }) => Object.keys(dials));
  expect(["readsGroundAhead", "realisesOnPass", "knowsOldGround"].filter((key) => dials.includes(key))).toEqual([
    "knowsOldGround",
  ]);
});
