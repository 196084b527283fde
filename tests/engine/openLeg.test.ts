import { describe, expect, test } from "vitest";
import { picked } from "../../src/engine/day/answers";
import {
  answer,
  editParty,
  prepare,
  pressBigButton,
  reopenLeg,
  reroll,
  rollOutOfTurn,
  rollTheDay,
} from "../../src/engine/day/moves";
import { whatChanged } from "../../src/engine/day/record";
import { openLegOf } from "../../src/engine/day/runner";
import { setLink } from "../../src/engine/parts/points/atlas";
import { newMember } from "../../src/engine/party/party";
import { HOME, meeting, TO_YONDER, tableIn } from "./expedition/land";
import { expectShare, times } from "./sampling";
import { Table } from "./table";

const MULES = { kind: "member", id: "mules", change: {}, added: newMember("mules", "animal", "Mules", 4) };
const setFood = (amount) => ({ kind: "supply", id: "food", change: { amount } });
const linkBy = (path) => (world) => setLink(world, HOME, "yonder", path);
const explored = () => tableIn().toDusk({ lost: 5, point1: 2, point2: 2, encounter: 7 });

test("a saved world resumes at the same question, with the same dice to come", () => {
  const table = tableIn().playTo("point2", { point1: 3 });
  const resumed = new Table(JSON.parse(JSON.stringify(table.play.world)), table.play.rulebook);
  expect(resumed.prompt).toEqual(table.prompt);
  expect(resumed.make(rollTheDay).leg.lines).toEqual(table.make(rollTheDay).leg.lines);
});

describe("changing an answer", () => {
  test("keeps the later ones that fit, and reads them afresh", () => {
    const table = explored().give("point1", 4);
    expect(table.prompt.id).toBe("describe");
    expect(table.row("point")).toEqual(["Shallow point 4", "Shallow point 2"]);
    expect(Object.keys(table.party.knows.points)).toEqual([`${HOME}.shallow4`, `${HOME}.shallow2`]);
  });

  test("goes by id, so a roll that drops out hands its face to no other", () => {
    const table = tableIn().toDusk({ lost: 5, point1: 1, point2: 3, encounter: 7 }).give("lost", 1);
    expect(Object.values(table.rolls).map(({ prompt, total }) => [prompt, total])).toEqual([
      ["lost", 1],
      ["point2", 3],
      ["encounter", 7],
    ]);
  });

  test("asks again where the dice are no longer the same", () => {
    const table = tableIn().toDusk({ ...TO_YONDER, encounter: 1, ...meeting() });
    expect(table.give("encounter.partySurprise", 1).prompt).toMatchObject({ id: "encounter.distance", dice: "d6" });
    expect(table.give("encounter.distance", 3).line("encounter.reaction").total).toBe(7);
  });

  test("a pick and a face from the table are marked in the journal", () => {
    const table = explored();
    table.make(answer, table.asked("point1"), picked(table.asked("point1"), 8)).day();
    expect(table.journal[0].lines).toContainEqual(expect.objectContaining({ text: "Shallow point 8", how: "picked" }));
    expect(table.journal[0].lines).toContainEqual(
      expect.objectContaining({ prompt: "lost", faces: [5], how: "table" }),
    );
  });

  test("each reroll is a fresh die, marked, and leaves the others alone", () => {
    const table = explored();
    const faces = times(400, () => table.make(reroll, table.asked("point1")).line("point1").total);
    expectShare(
      faces.slice(1).map((face, at) => face === faces[at]),
      1 / 8,
    );
    expect(table.rolls).toMatchObject({ point1: { how: "rerolled" }, lost: { total: 5 } });
  });

  test("a pick between rerolls doesn't bring an earlier reroll back", () => {
    const [straight, withPick] = [false, true].map((picks) => {
      const table = explored();
      return times(8, () => {
        if (picks) table.make(answer, table.asked("point1"), picked(table.asked("point1"), 1));
        return table.make(reroll, table.asked("point1")).line("point1").total;
      });
    });
    expect(withPick).toEqual(straight);
  });
});

test.each([
  ["a reroll", (table) => table.make(reroll, table.asked("lost")).give("lost", 6)],
  ["a party edit", (table) => table.make(editParty, MULES)],
  ["a roll out of turn", (table) => table.make(rollOutOfTurn, "reaction")],
  ["an added roll", (table) => table.give("watch3", "travel").give("point3", 3)],
  ["a dropped roll", (table) => table.give("lost", 1)],
])("%s shifts no other die", (_, meddle) => {
  const checks = (before) =>
    times(12, (seed) => {
      const table = tableIn({ seed: `${seed}` }).playTo("encounter", { point1: 1, point2: 2 });
      return before(table).make(pressBigButton).line("encounter").total;
    });
  expect(checks(meddle)).toEqual(checks((table) => table));
});

describe("a party edit", () => {
  test("is replayed in place when an earlier answer changes", () => {
    const table = tableIn()
      .playTo("point2", { point1: 1 })
      .make(editParty, MULES)
      .toDusk({ point2: 2 })
      .give("point1", 3);
    const order = table.leg.lines
      .filter(({ kind, dice }) => dice || kind === "edit")
      .map(({ prompt, text }) => prompt ?? text);
    expect(order).toEqual(["lost", "point1", "Mules: 0 → 4", "point2", "encounter"]);
  });

  test("counts before the day's supplies are used, even if its question has dropped out", () => {
    const table = tableIn().playTo("point1").make(editParty, setFood(10)).give("lost", 1).day({ point2: 1 });
    expect(table.supply("food").amount).toBe(6);
  });

  test("still shows while an earlier question is open again", () => {
    const table = explored().make(editParty, setFood(10)).give("course", TO_YONDER.course);
    expect([table.prompt.id, table.supply("food").amount]).toEqual(["encounter", 10]);
  });

  test("a run of steps on one number is told once", () => {
    const table = explored().make(editParty, setFood(399)).make(editParty, setFood(398));
    expect(table.leg.lines.filter(({ kind }) => kind === "edit").map(({ text }) => text)).toEqual(["Food: 400 → 398"]);
  });

  test("packs filled at dusk leave no word of hunger in the journal", () => {
    const table = tableIn({ supplies: 0 }).toDusk(TO_YONDER).make(editParty, setFood(400)).day();
    expect(table.supply("food").amount).toBe(396);
    expect(table.journal[0].events).toEqual(["Not enough water"]);
  });

  test("outlives reopening the leg", () => {
    const table = explored()
      .make(editParty, setFood(10))
      .make(({ world, rulebook }) => reopenLeg(world, rulebook));
    expect([table.prompt.id, table.supply("food").amount, table.rolls]).toEqual(["course", 10, {}]);
  });
});

describe("a map edit", () => {
  function edited(recipe) {
    const table = tableIn({ size: "large", path: "none" }).toDusk({ ...TO_YONDER, lost: 1, encounter: 4 });
    const before = openLegOf(table.play.world).shown;
    return { table: table.make(prepare, recipe), notice: whatChanged(before, openLegOf(table.play.world).shown) };
  }

  test("a new road doesn't turn the lost die into the encounter die, and what changed is named", () => {
    const { table, notice } = edited(linkBy("road"));
    expect(table.prompt).toMatchObject({ id: "encounter", dice: "d4" });
    expect(notice).toMatch(/was .*Lost: costs one watch.*now .*On a road/);
  });

  test("one that touches no result names none", () => {
    expect(edited((world) => Object.assign(world.regions.yonder, { x: 0 })).notice).toBeNull();
  });
});
