import { describe, expect, test } from "vitest";
import { answer } from "../../../src/engine/day/moves";
import { keyAt } from "../../../src/engine/hex/land";
import {
  facesOf,
  facesWhere,
  hex,
  N,
  NE,
  NW,
  north,
  onlyFoe,
  PERIODS,
  patch,
  S,
  SE,
  START,
  SW,
  travel,
  where,
} from "../hexes/land";

const ALL_SIX = PERIODS.join(" ");
const SIXTY = [NW, NW, NW, NE, NE, NE];
const ANY = [NE, SE, S, S, SW, NW];

function checksOf(options, course = "rest") {
  const table = travel("adnd", options).toDusk({ course });
  return [...table.asked("byDay").checks, ...table.asked("byNight").checks];
}
const periodsOf = (...how) =>
  checksOf(...how)
    .map(({ label }) => label)
    .join(" ");

/** An encounter at the first check of a day's rest. */
function meet(part, { period = "morning", faces = {}, foe, ...options } = {}) {
  const script = Object.fromEntries(Object.entries(faces).map(([each, face]) => [`${period}.${each}`, face]));
  return travel("adnd", { ...options, lay: [onlyFoe(foe)] }).playTo(`${period}.${part}`, {
    course: "rest",
    byDay: [0],
    ...script,
  });
}

function firstStep(ground, script) {
  const { leg } = travel("adnd", { ground, grid: { milesAHex: 5 } }).toDusk({ course: N, lost: 1, ...script });
  const [q, r] = leg.trail[1].split(",").map(Number);
  return { q, r };
}

// The last figure is for distance dice of 1, 2, 3, 4, 4 and 4.
describe.each([
  ["plains", "morning evening midnight", 1, SIXTY, 180],
  ["scrub", "morning evening night pre-dawn", 3, SIXTY, 140],
  ["forest", ALL_SIX, 7, ANY, 120],
  ["rough", "noon night pre-dawn", 3, SIXTY, 180],
  ["desert", "morning night pre-dawn", 4, SIXTY, 180],
  ["hills", "noon night pre-dawn", 2, SIXTY, 180],
  ["mountains", "morning night", 5, SIXTY, 180],
  ["marsh", ALL_SIX, 6, ANY, 130],
])("%s", (ground, periods, lostIn, veers, yards) => {
  test(`is checked at ${periods}`, () => {
    expect(periodsOf({ ground })).toBe(periods);
  });

  test(`loses ${lostIn} in 10`, () => {
    const table = travel("adnd", { ground }).give("course", N);
    expect(facesWhere(table, 10, ({ prompt }) => prompt.id === "veer")).toEqual(facesOf(lostIn));
  });

  test("veers as printed", () => {
    const steps = facesOf(6).map((veer) => firstStep(ground, { veer, ...(ground === "mountains" && { veerBy: 3 }) }));
    expect(steps).toEqual(veers.map((way) => hex(way)));
  });

  test(`makes 18 inches rolled ${yards} yards`, () => {
    const table = meet("distance", { ground, period: periods.split(" ")[0] });
    const { prompt } = table;
    table.make(answer, prompt, { how: "table", dice: "6d4", faces: [1, 2, 3, 4, 4, 4], value: 18 });
    expect(table.line(prompt.id).text).toBe(`${yards} yards`);
  });
});

test("in mountains a second die of 4–6 makes the veer 120°", () => {
  expect([3, 4].map((veer) => firstStep("mountains", { veer, veerBy: 4 }))).toEqual([hex(SW), hex(SE)]);
});

test("over 100 creatures are checked in all six periods", () => {
  expect([100, 101].map((people) => periodsOf({ ground: "mountains", people }))).toEqual(["morning night", ALL_SIX]);
});

test("each check goes by the hex where the party then is", () => {
  expect(periodsOf({ lay: [patch(north(3), "desert")] }, N)).toBe("morning night pre-dawn");
});

test.each([
  ["dense", 20],
  ["sparse", 12],
  ["wilderness", 10],
])("%s country has an encounter on a 1 on a d%i", (population, sides) => {
  expect(checksOf({ ground: { population } })).toMatchObject(Array(3).fill({ sides, from: 1, to: 1 }));
});

test.each([
  ['all 1s with surprise 2 give 4"', "plains", { distance: 6, partySurprise: 2 }, 40, false],
  ['in forest, 0", a confrontation', "forest", { distance: 6, partySurprise: 2 }, 0, true],
  ["either side's surprise counts", "plains", { distance: 6, foeSurprise: 1 }, 50, false],
  ["with both surprised, the higher", "plains", { distance: 6, partySurprise: 1, foeSurprise: 2 }, 40, false],
  ["a 3 is no surprise", "plains", { distance: 6, partySurprise: 3 }, 60, false],
  ['1" is a confrontation', "forest", { distance: 7 }, 10, true],
  ['2" is not', "forest", { distance: 8 }, 20, false],
  ["real dice in scrub are asked how many were high", "scrub", { distance: 15, highFaces: "2" }, 130, false],
])("known answer: %s", (_, ground, faces, yards, isConfronted) => {
  const table = meet("ending", { ground, faces });
  expect(table.line("morning.distance").text).toBe(`${yards} yards`);
  expect(table.prompt.hint.includes("A confrontation")).toBe(isConfronted);
});

test.each([
  [1, 5, "Attacks"],
  [6, 25, "Hostile"],
  [26, 45, "Unsure, 55% negative"],
  [46, 55, "Neutral"],
  [56, 75, "Unsure, 55% positive"],
  [76, 95, "Friendly"],
  [96, 100, "Enthusiastic"],
])("a reaction of %i–%i is %s", (from, to, text) => {
  const found = [from, to].map((reaction) => meet("ending", { faces: { reaction } }).line("morning.reaction").text);
  expect(found).toEqual([text, text]);
});

test.each([
  ["clever", 2, "avoided"],
  ["clever", 30, "fought"],
  ["dim", 2, "fought"],
])("hostile %s monsters, %i against five, are likely to be %s", (wits, count, ending) => {
  expect(meet("ending", { foe: { wits }, faces: { count } }).prompt.suggested).toBe(ending);
});

test("an encounter can stop the move where it falls, or be moved to another period", () => {
  const halted = (script) =>
    where(travel("adnd", { lay: [onlyFoe()] }).toDusk({ course: N, byDay: [0], ...script, "morning.halts": "yes" }));
  expect([halted(), halted({ "morning.when": "noon" })]).toEqual([START, north(1)]);
});

test.each([
  ["dense", "leader", [1, 2, 3, 4, 5]],
  ["sparse", "leader", [1, 2, 3, 4, 5]],
  ["wilderness", "size", [1]],
])("in %s country a patrol or fortress asks for its %s on %j", (population, part, faces) => {
  const table = meet("holding", { ground: { population } });
  expect(facesWhere(table, 20, ({ prompt }) => prompt.id === `morning.${part}`)).toEqual(faces);
});

const LEAST = { leader: 1, lieutenant: 1, serjeant: 1, veterans: 1, soldiers: 1 };
const MOST = { leader: 3, lieutenant: 2, serjeant: 2, veterans: 2, soldiers: 12 };

test.each([
  [{ ...LEAST, caster: 40, cleric: 1 }, /6, .* 4, .* 2, 3 veterans, 13 soldiers and a cleric of level 6/],
  [{ ...MOST, caster: 1, cleric: 2 }, /8, .* 5, .* 3, 4 veterans, 24 soldiers and a cleric of level 7/],
  [{ ...LEAST, caster: 41, "magic-user": 1 }, /a magic-user of level 5/],
  [{ ...MOST, caster: 100, "magic-user": 4 }, /a magic-user of level 8/],
])("a patrol on %j", (faces, muster) => {
  const table = meet("ending", { ground: { population: "dense" }, faces: { holding: 1, ...faces } });
  expect(table.leg.secrets.join()).toMatch(muster);
  const dice = Object.keys(MOST).map((who) => Number(/^d(\d+)/.exec(table.asked(`morning.${who}`).dice)[1]));
  expect(dice).toEqual(Object.values(MOST));
});

test.each([
  ["Small", [1, 35], [45, 60, 70]],
  ["Medium", [36, 80], [30, 50, 65]],
  ["Large", [81, 100], [15, 40, 60]],
])("a %s fortress, on %j, changes hands after %j", (name, sizes, tops) => {
  const [empty, monster, folk, character] = ["Empty", "A monster’s", "Held by common folk", "A character’s"];
  for (const size of sizes) {
    const table = meet("held", { faces: { holding: 1, size } });
    const held = tops
      .flatMap((top) => [top, top + 1])
      .map((face) => table.give("morning.held", face).line("morning.held").text);
    expect([table.line("morning.size").text, ...held]).toEqual([name, empty, monster, monster, folk, folk, character]);
  }
});

test("a fortress stays on the map", () => {
  const { leg } = meet("held", { faces: { holding: 1, size: 1 } }).day({ "morning.held": 1 });
  expect(keyAt(leg.world, START)).toMatchObject({ site: "castle", secret: "Small fortress. Empty." });
});
