import { expect, test } from "vitest";
import { evasionOf, gotAway, hex, onlyFoe, percentOf, SE, travel, wereCaught, where } from "../hexes/land";

/** Eight flee twelve of the same speed through rough ground by a bright moon: 80, and 10 for the ground. */
function flee({ speed = 9, wits = "animal", faces, ...options } = {}) {
  const card = Object.entries({ count: 12, light: "bright moon", ...faces }).map(([part, face]) => [
    `morning.${part}`,
    face,
  ]);
  const ground = options.ground ?? "rough";
  const period = ["rough", "hills"].includes(ground) ? "noon" : "morning";
  const script = Object.fromEntries(card.map(([id, face]) => [id.replace("morning", period), face]));
  return travel("adnd", { people: 8, ...options, ground, lay: [onlyFoe({ speed, wits })] })
    .playTo(`${period}.ending`, { course: "rest", byDay: [0], ...script })
    .give(`${period}.ending`, "fled");
}

test.each([
  ["plains", 0],
  ["desert", 0],
  ["scrub", 60],
  ["rough", 60],
  ["hills", 60],
  ["marsh", 60],
  ["forest", 80],
  ["mountains", 80],
])("by daylight in %s the chance is %i", (ground, percent) => {
  expect(evasionOf(flee({ ground, faces: { light: "daylight" } }))).toBe(percent);
});

// On a plain, the chance starts at 80 − 50.
test.each([
  ["no modifier", {}, 0],
  ["the pursued are faster", { speed: 6 }, 10],
  ["the pursuer is faster", { speed: 12 }, -20],
  ["5 pursued", { people: 5 }, 10],
  ["6 pursued", { people: 6 }, 0],
  ["11 pursued", { people: 11 }, 0],
  ["12 pursued", { people: 12 }, -20],
  ["50 pursued", { people: 50 }, -20],
  ["51 pursued, in the dark", { people: 51, faces: { light: "dark" } }, -50 + 50],
  ["11 pursuers", { faces: { count: 11 } }, -20],
  ["24 pursuers", { faces: { count: 24 } }, 0],
  ["25 pursuers", { faces: { count: 25 } }, 10],
  ["twilight", { faces: { light: "twilight" } }, -10],
  ["starlight", { faces: { light: "starlight" } }, 20],
  ["dark", { faces: { light: "dark" } }, 50],
])("modifier: %s", (_, meeting, modifier) => {
  expect(evasionOf(flee({ ground: "plains", ...meeting }))).toBe(30 + modifier);
});

test("desert takes 50 off, as a plain does", () => {
  expect(evasionOf(flee({ ground: "desert" }))).toBe(30);
});

test.each([
  ["a party with surprise evades", { foeSurprise: 1 }, 100],
  ["a surprised one cannot", { partySurprise: 1 }, 0],
  ["where both are surprised, neither is", { partySurprise: 1, foeSurprise: 2 }, 90],
])("%s", (_, faces, percent) => {
  expect(evasionOf(flee({ faces }))).toBe(percent);
});

test("a chance of 0 or less is a confrontation", () => {
  expect(wereCaught(flee({ ground: "plains", people: 51 }))).toBe(true);
});

test.each([
  [9, 80],
  [8, 40],
  [7, 20],
])("%i dim-witted monsters chase eight people on %i", (count, percent) => {
  expect(percentOf(flee({ wits: "dim", faces: { count } }), (table) => !gotAway(table))).toBe(percent);
});

test("the roll is made again each hour, and the party ends where it ran", () => {
  const table = flee().playTo("noon.evade2", { "noon.evade": 91, "noon.flees": 3 });
  expect(percentOf(table, gotAway)).toBe(90);
  expect(where(table.day())).toEqual(hex(SE));
});
