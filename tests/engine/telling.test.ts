import { expect, test } from "vitest";
import { beginStay, editParty, rollOutOfTurn } from "../../src/engine/day/moves";
import { passagesFor } from "../../src/engine/day/record";
import { USUAL_STAY } from "../../src/engine/day/stay";
import { CLOSINGS } from "../../src/engine/parts/wording/lines";
import { tableIn } from "./expedition/land";
import { aloud, N, onlyFoe, S, travel } from "./hexes/land";

const shown = ({ play: { now } }) => passagesFor(now, now.prompt).shown;
const stock = (table, id, amount) => table.make(editParty, { kind: "supply", id, change: { amount } });
const wolves = (system) => travel(system, { lay: [onlyFoe()] });

function month(table) {
  return Array.from({ length: 30 }, (_, day) => {
    table.toDusk({ course: day % 7 === 6 ? "rest" : day % 2 ? S : N });
    const passages = table.leg.readAloud;
    table.give("describe", "done");
    return passages;
  });
}

test.each(["fought", "talked", "avoided"])(
  "the march is read before the creature, and once they have %s neither is again",
  (ending) => {
    const table = wolves("bx").playTo("encounter.ending", { course: N, encounter: 1 });
    expect(shown(table).readAloud).toEqual([expect.stringContaining("north"), expect.stringContaining("wolves")]);
    const after = shown(table.give("encounter.ending", ending)).readAloud;
    expect(after.join()).not.toMatch(/north|wolves/);
    expect(CLOSINGS[ending]).toContain(after[0]);
  },
);

test("a surprised party never sees it coming", () => {
  const table = wolves("bx");
  for (let day = 0; day < 10; day++) {
    table.toDusk({ course: "rest", encounter: 1, "encounter.partySurprise": 1 });
    expect(aloud(table)).not.toMatch(/hisses|points/);
    table.give("describe", "done");
  }
});

test("a party with nothing is told of hunger and thirst, and of no meal", () => {
  for (const passages of month(stock(stock(travel("bx"), "food", 0), "water", 0))) {
    expect(passages.join(" ")).not.toMatch(/supper|you eat|to cook|pot is on|meal/i);
    expect(passages.at(-1)).toMatch(/(food|Belts|Hunger|pie|chew|eaten).*(thirst|lips|water|skins)/);
  }
});

test("marches and camps don't repeat from one day to the next, or open alike", () => {
  const days = month(travel("bx"));
  for (const [day, passages] of days.slice(1).entries())
    expect(passages.filter((text) => days[day].includes(text))).toEqual([]);
  expect(days.filter(([march]) => march.startsWith("You ")).length).toBeLessThan(12);
});

test("wordings come round in a new order, with a gap between repeats", () => {
  const { leg } = travel("bx");
  const dealt = Array.from({ length: 80 }, (_, turn) => leg.phrase("test", [..."abcdefgh"], turn)).join("");
  expect(new Set(dealt.match(/.{8}/g)).size).toBeGreaterThan(5);
  expect(dealt).not.toMatch(/(.).{0,3}\1/);
});

test("a stay that stops for supplies says so, until the packs are filled", () => {
  const table = stock(travel("bx"), "food", 15).make(beginStay, {
    place: "dungeon",
    daysLeft: 3,
    ...USUAL_STAY.dungeon,
  });
  expect(shown(table).secrets).toEqual(["Food will be down to 2 days tonight. The stay has 2 more days to run."]);
  expect(shown(stock(table, "food", 100)).secrets).toEqual([]);
});

test("a morning's encounter says why they can't evade, and that a chase ends the march", () => {
  const table = wolves("adnd").playTo("morning.ending", { course: N, byDay: [0], "morning.partySurprise": 1 });
  expect(table.prompt.hint).toContain("0% to evade. They are surprised. Fleeing ends today’s march.");
  expect(table.leg.lines.filter(({ group }) => group).map(({ label }) => label)).not.toContain("Fortress?");
  expect(table.give("morning.ending", "fled").row("point")).toContain("The chase ends the day’s march");
});

test("a revisit has its key to hand", () => {
  const table = tableIn({ size: "small" }).day({ course: "explore", point1: 3, point2: 3 });
  const { aloud: seen, secret } = Object.values(table.leg.world.regions)
    .flatMap(({ shallow }) => shallow)
    .find(({ name }) => name === "Shallow point 3");
  table.toDusk({ course: "explore", point1: 3, point2: 4 });
  expect(aloud(table)).toContain("“Shallow point 3”");
  expect(table.leg.secrets[0]).toBe(`Shallow point 3, first found on Day 1: ${seen} ${secret}`.trim());
});

test("an encounter out of turn shows only itself, and the day's text waits for Describe", () => {
  const table = wolves("bx").toDusk({ course: N });
  const day = shown(table).readAloud;
  table.make(rollOutOfTurn, "encounter");
  expect(shown(table).readAloud).toEqual([expect.stringContaining("wolves")]);
  expect(shown(table.give("aside1.ending", "fought")).readAloud.slice(0, day.length)).toEqual(day);
});

test("a town stay that is chosen on the march fills the packs in town, and not before", () => {
  const table = stock(travel("bx").give("course", N), "food", 20);
  table.make(beginStay, { place: "town", daysLeft: 1, ...USUAL_STAY.town, fillsTo: 14 }).toDusk();
  expect(table.supply("food").amount).toBe(20);
  table.give("describe", "done").give("stay", "stay");
  expect(table.supply("food").amount).toBe(5 * 14);
});
