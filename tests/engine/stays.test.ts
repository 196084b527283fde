import { expect, test } from "vitest";
import { beginStay, passStayUnmolested, pressBigButton, rollOutOfTurn } from "../../src/engine/day/moves";
import { USUAL_STAY } from "../../src/engine/day/stay";
import { gauge, meeting, TO_YONDER, tableIn } from "./expedition/land";

const stay = (place, daysLeft, switches) => ({ place, daysLeft, ...USUAL_STAY[place], ...switches });
const checkingOn = (none) => (world) => Object.assign(world.campaign.houseRules, { "expedition.encounter": { none } });
const withOwnDice = (play, wish) => beginStay({ ...play, usesOwnDice: true }, wish);

test.each([
  ["camp", {}, 12, 3],
  ["dungeon", {}, 12, 0],
  ["town", {}, 0, 0],
  ["camp", { usesSupplies: false, makesChecks: false }, 0, 0],
  ["town", { usesSupplies: true, makesChecks: true }, 12, 3],
])("three days in %s with %j eat %i rations and make %i checks", (place, switches, eaten, checks) => {
  const table = tableIn({ prepare: checkingOn(10_000) })
    .day(TO_YONDER)
    .make(beginStay, stay(place, 3, switches));
  expect([table.leg.day, table.prompt.id]).toEqual([5, "course"]);
  expect(table.party).toMatchObject({ stay: null, daysSinceRest: 0 });
  expect(table.supply("food").amount).toBe(396 - eaten);
  expect(table.journal.slice(1).flatMap(({ lines }) => lines.filter(({ dice }) => dice))).toHaveLength(checks);
  expect([gauge(table, "progress"), gauge(table, "daysLeft")]).toEqual(["Crossed 2/4", "26 days left"]);
});

test("asked for in mid-day, it begins in the morning", () => {
  const table = tableIn().playTo("encounter", TO_YONDER).make(beginStay, stay("town", 2));
  expect([table.leg.day, table.prompt.id]).toEqual([1, "encounter"]);
  expect(table.day().prompt.id).toBe("stay");
  expect(table.make(pressBigButton).leg.day).toBe(4);
});

test("asked for at dusk, it ends today first", () => {
  const table = tableIn().toDusk(TO_YONDER).make(beginStay, stay("town", 2));
  expect([table.leg.day, table.supply("food").amount]).toEqual([4, 396]);
});

test("an encounter interrupts it, and the rest can be cut short", () => {
  const table = tableIn().make(withOwnDice, stay("camp", 5)).day({ campCheck: [] });
  table.day({ campCheck: [0], ...meeting("campCheck") });
  expect([table.leg.day, table.party.stay.daysLeft]).toEqual([3, 3]);
  expect(table.give("stay", "leave").prompt.id).toBe("course");
  expect([table.leg.day, table.party.stay]).toEqual([3, null]);
});

test("“none hit” passes the whole of it", () => {
  const table = tableIn({ prepare: checkingOn(1) }).make(withOwnDice, stay("camp", 5));
  expect(table.prompt.id).toBe("campCheck");
  expect(table.make(passStayUnmolested).leg.day).toBe(6);
});

test("short supplies interrupt it", () => {
  const table = tableIn({ supplies: 5 }).make(beginStay, stay("dungeon", 10));
  expect([table.leg.day, table.prompt.id]).toEqual([3, "describe"]);
});

test("asked for during an encounter out of turn, it still begins that morning", () => {
  const table = tableIn().make(rollOutOfTurn, "encounter").make(beginStay, stay("town", 2));
  expect(table.give("aside1.ending", "fled").prompt.id).toBe("stay");
});

test("it can be lengthened on its last evening", () => {
  const table = tableIn().make(withOwnDice, stay("camp", 1));
  table.toDusk({ campCheck: [0], ...meeting("campCheck") }).make(beginStay, stay("town", 2));
  expect([table.leg.day, table.prompt.id]).toEqual([4, "course"]);
});
