import { expect, test } from "vitest";
import { rollOutOfTurn } from "../../src/engine/day/moves";
import { meeting, TO_YONDER, tableIn } from "./expedition/land";

const withOwnDice = (play, kind) => rollOutOfTurn({ ...play, usesOwnDice: true }, kind);

test.each(["course", "lost", "pointOnTheWay", "encounter", "describe"])(
  "an encounter at “%s” comes back to that question",
  (id) => {
    const table = tableIn({ path: "none" })
      .playTo(id, id === "course" ? {} : TO_YONDER)
      .make(rollOutOfTurn, "encounter");
    expect(table.prompt.id).toBe("aside1.ending");
    expect(table.give("aside1.ending", "fled").prompt.id).toBe(id);
    expect(table.leg.day).toBe(1);
  },
);

test("it doesn't stand in for the day's check, and both reach the journal", () => {
  const table = tableIn()
    .make(withOwnDice, "encounter")
    .day({ ...meeting("aside1"), ...TO_YONDER, encounter: 3 });
  expect(table.journal[0].events).toEqual(["Encounter: Travellers"]);
  expect(table.journal[0].lines).toContainEqual(expect.objectContaining({ prompt: "encounter", total: 3 }));
});

test("each reaction is its own roll", () => {
  const table = tableIn().make(withOwnDice, "reaction").give("aside1.reaction", 2);
  table.make(withOwnDice, "reaction").give("aside2.reaction", 12);
  expect(table.row("encounter")).toEqual(["Reaction: attacks", "Reaction: friendly"]);
  expect(table.prompt.id).toBe("course");
});

test("a reaction in the middle of an encounter comes back to it", () => {
  const table = tableIn().make(rollOutOfTurn, "encounter").make(rollOutOfTurn, "reaction");
  expect(table.line("aside2.reaction").dice).toBe("2d6");
  expect(table.prompt.id).toBe("aside1.ending");
});

test("it stands when the question that it interrupted drops out", () => {
  const table = tableIn().playTo("point1").make(withOwnDice, "reaction").give("aside1.reaction", 12);
  expect(table.give("lost", 1).toDusk({ point2: 1 }).row("encounter")).toContain("Reaction: friendly");
});
