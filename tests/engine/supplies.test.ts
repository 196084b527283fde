import { expect, test } from "vitest";
import { newMember, newParty } from "../../src/engine/party/party";
import { afterADay, daysOf, filledTo, makeDaysUse, newSupply } from "../../src/engine/party/supplies";
import { partyOf } from "../../src/engine/world/world";
import { land } from "./expedition/land";

const members = [
  newMember("people", "person", "", 5),
  { ...newMember("mules", "animal", "Mules", 4), fodder: 1.5 },
  { ...newMember("goats", "animal", "Goats", 2), fodder: 0 },
];
const packed = (days) => newParty("party", members, partyOf(land()).position, days);
const amounts = (party) => Object.fromEntries(party.supplies.map(({ id, amount }) => [id, amount]));
const food = (party) => party.supplies.find(({ id }) => id === "food");

function useForADay(party) {
  const said = makeDaysUse(party.supplies, party.members);
  party.supplies = party.supplies.map((supply) => afterADay(supply, party.members));
  return said;
}

test("a day takes a ration and a waterskin a person, and the fodder set for each animal", () => {
  const party = packed(10);
  expect(amounts(party)).toEqual({ food: 50, water: 50, fodder: 60 });
  expect(useForADay(party).wants).toEqual([]);
  expect(amounts(party)).toEqual({ food: 45, water: 45, fodder: 54 });
});

test.each([
  ["whole days", { perPerson: 1, amount: 15 }, 3],
  ["part of a day left over", { perPerson: 1, amount: 14 }, 2],
  ["people, animals and the party together", { perPerson: 1, perAnimal: 2, perDay: 3, amount: 40 }, 2],
  ["tenths", { perDay: 0.1, amount: 0.3 }, 3],
  ["nothing used", { amount: 9 }, undefined],
  ["switched off", { perPerson: 1, amount: 9, isUsed: false }, undefined],
])("days left: %s", (_, rates, days) => {
  expect(daysOf({ ...newSupply("own", "Own"), ...rates }, members)?.value).toBe(days);
});

test("filling to a number of days", () => {
  expect(filledTo(7, { ...newSupply("oil", "Oil"), perDay: 2 }, members)).toBe(14);
});

test("going short stops at nothing, and is counted until they eat again", () => {
  const party = packed(10);
  food(party).amount = 3;
  expect(useForADay(party).wants).toEqual(["2 rations short"]);
  expect(useForADay(party).wants).toEqual(["No food, 2 days running"]);
  expect(food(party)).toMatchObject({ amount: 0, daysShort: 2 });
  food(party).amount = 5;
  useForADay(party);
  expect(food(party)).toMatchObject({ amount: 0, daysShort: 0 });
});

test("a supply that is switched off is left alone", () => {
  const party = packed(1);
  food(party).isUsed = false;
  useForADay(party);
  expect(amounts(party)).toEqual({ food: 5, water: 0, fodder: 0 });
});
