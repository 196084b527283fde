import { describe, expect, test } from "vitest";
import { editParty } from "../../../src/engine/day/moves";
import {
  aloud,
  believed,
  facesWhere,
  hex,
  IN_FOREST,
  idOf,
  mapped,
  N,
  NE,
  NW,
  northward,
  option,
  patch,
  place,
  S,
  SE,
  START,
  SW,
  travel,
  way,
  where,
} from "./land";

describe.each(Object.entries(IN_FOREST))("under %s", (system, { options, strays }) => {
  const inForest = (more) => travel(system, { ...options, ...more });
  const strayed = (more) => inForest(more).toDusk({ course: N, ...strays });
  // Wooded hills cost what forest does in every system.
  const lay = [patch(hex(NE, NE), "wooded hills")];
  const realising = () => strayed({ lay }).day().playTo("way2");

  test("the party is told the way that it meant to go, and the referee the truth", () => {
    const table = strayed();
    expect([where(table), believed(table)]).toEqual([hex(NE, NE), hex(N, N)]);
    expect(aloud(table)).toMatch(/^(?=.* north[,.]).*through forest/i);
    expect(aloud(table)).not.toMatch(/east|\d{4}|lost/i);
    expect(table.leg.secrets.join()).toContain("They are in 2269, and reckon it 2068");
    expect(table.standing.place).toBe("Hex 2068");
    expect(table.day().journal[0]).toMatchObject({
      trail: [START, hex(NE), hex(NE, NE)].map(idOf),
      believedTrail: [START, hex(N), hex(N, N)].map(idOf),
    });
  });

  test("it maps what it sees where it believes that it is", () => {
    const table = strayed({ lay });
    expect([mapped(table, hex(N, N)), mapped(table, hex(NE, NE))]).toEqual(["Wooded hills", null]);
  });

  test("at the next passed roll it realises, without learning where it is", () => {
    const table = realising();
    expect(aloud(table)).toContain("You have gone wrong somewhere");
    expect(aloud(table)).not.toMatch(/east|\d{4}/);
    expect([table.standing.place, where(table), believed(table)]).toEqual(["Lost", hex(NE, NE), hex(N, N)]);
    expect(table.prompt).toMatchObject({ weight: "decision", suggested: "backtrack" });
  });

  test("backtracking brings it to known ground, and its mistakes are rubbed out", () => {
    const table = realising().toDusk({ way2: "backtrack" });
    expect([where(table), believed(table), table.party.astray]).toEqual([START, START, null]);
    expect(mapped(table, hex(N, N))).toBeNull();
  });

  test("taking bearings uses the day, and works on 1–3", () => {
    const table = realising().give("way2", "reorient");
    expect(facesWhere(table, 6, ({ party }) => party.astray === null)).toEqual([1, 2, 3]);
    table.give("reorient", 1).day();
    expect([where(table), believed(table)]).toEqual([hex(NE, NE), hex(NE, NE)]);
  });

  test("it recognises ground that it has trodden, and is told which way it came", () => {
    const table = inForest()
      .day({ course: SW })
      .playTo("way2", { course: N, ...strays });
    expect([where(table), believed(table)]).toEqual([hex(SW), hex(SW)]);
    expect(aloud(table.toDusk({ way2: "halt" }))).toMatch(/You know this ground.*you have come north-east/);
  });

  test("it learns where it is in a village", () => {
    const table = strayed({ lay: [place(hex(NE, NE), "village")] });
    expect([believed(table), table.party.astray]).toEqual([hex(NE, NE), null]);
  });

  test("it realises when a place on its map is not there", () => {
    const table = inForest({ lay: [place(hex(N, N), "ruin", { name: "Owl Tower" })] });
    table.make(editParty, { kind: "told", hex: hex(N, N) }).toDusk({ course: N, ...strays });
    expect(aloud(table)).toContain("Owl Tower should be here");
    expect([table.standing.place, believed(table)]).toEqual(["Lost", hex(N, N)]);
  });

  test("the referee can reveal the truth", () => {
    const table = strayed({ lay }).day();
    table.make(editParty, table.standing.gauges.find(({ id }) => id === "bearings").offers.edit);
    expect([believed(table), table.standing.bearings]).toEqual([hex(NE, NE), "Not lost"]);
    expect([mapped(table, hex(N, N)), mapped(table, hex(NE, NE))]).toEqual([null, "Wooded hills"]);
    expect(table.give("course", N).prompt.id).toBe("lost");
  });

  test("played openly, it goes astray and knows it", () => {
    const table = strayed({ rules: { "lost.being": { isOpen: true } } });
    expect([where(table), believed(table)]).toEqual([hex(NE, NE), hex(NE, NE)]);
    expect(aloud(table)).toContain("north-east");
  });

  test.each([
    ["both positions", { at: hex(S, S), believed: hex(S, S) }, hex(S, S, SE, SE), hex(S, S, SE, SE)],
    ["the party, unawares", { at: hex(S, S), believed: null }, hex(S, S, SE, SE), hex(SE, SE)],
    ["its belief", { at: null, believed: hex(NW) }, hex(SE, SE), hex(NW, SE, SE)],
  ])("the referee can move %s by hand", (_, edit, truly, supposedly) => {
    const table = inForest().make(editParty, { kind: "hex", ...edit });
    table.toDusk({ course: SE, ...(!(edit.at && edit.believed) && { way2: SE }) });
    expect([where(table), believed(table)]).toEqual([truly, supposedly]);
  });

  test("a day of rest has no roll", () => {
    expect(inForest().toDusk({ course: "rest" }).rolls).not.toHaveProperty("lost");
  });
});

test.each([
  ["adnd", "a guide", { state: { hasGuide: true } }, false],
  ["adnd", "a correct map", { state: { hasMap: true } }, false],
  ["adnd", "a road", { lay: [northward("road")] }, false],
  ["adnd", "a track", { lay: [northward("track")] }, false],
  ["adnd", "a river", { lay: [northward("river")] }, false],
  ["adnd", "a road that goes another way", { lay: [way("road", [S])] }, true],
  ["adnd", "a road that gives out", { lay: [way("road", [N])] }, true],
  ["bx", "a guide", { state: { hasGuide: true } }, false],
  ["bx", "a road", { lay: [northward("road")] }, false],
  ["bx", "a trail", { lay: [northward("track")] }, false],
  ["bx", "a river", { lay: [northward("river")] }, true],
])("under %s, with %s", (system, _, more, isRolled) => {
  const { rolls } = travel(system, { ...IN_FOREST[system].options, ...more }).toDusk({ course: N });
  expect("lost" in rolls).toBe(isRolled);
});

test("under AD&D tomorrow's roll is made today and kept", () => {
  const { options, strays } = IN_FOREST.adnd;
  const table = travel("adnd", options)
    .day({ course: N, ...strays, tomorrow: 7 })
    .give("course", N);
  expect(table.prompt.id).toBe("veer");
  table.day({ veer: 2, tomorrow: 8 });
  expect([where(table), believed(table)]).toEqual([hex(NE, NE, SE, SE), hex(N, N, N, N)]);
  expect(table.give("course", N).prompt.question).toBe("They know that they are lost");
});

test("under OD&D a lost party may turn once, from the heading that it believes", () => {
  const table = travel("odnd", { ground: "woods", state: { mount: "Light horse" } });
  table.playTo("way2", { steers: "yes", course: N, lost: 1, veer: 3 });
  expect(option(table, NE).label).toBe("North-east");
  expect(table.give("way2", NE).prompt.id).toBe("encounter");
  expect([where(table), believed(table)]).toEqual([hex(SE, S, S, S, S), hex(N, NE, NE, NE, NE)]);
});

test("from more than two hexes off, the suggestion is to take bearings", () => {
  const { options, strays } = IN_FOREST.bx;
  const table = travel("bx", options)
    .day({ course: N, ...strays })
    .day(strays)
    .playTo("way2");
  expect(table.party.astray.steps.length).toBeGreaterThan(2);
  expect(table.prompt.suggested).toBe("reorient");
});
