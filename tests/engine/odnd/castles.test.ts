import { describe, expect, test } from "vitest";
import { keyAt } from "../../../src/engine/hex/land";
import { aloud, facesOf, facesWhere, hex, idOf, N, NE, north, place, SE, START, travel } from "../hexes/land";

const CASTLE = `castle.${idOf(START)}`;
const holderOf = ({ leg }) => keyAt(leg.world, START).holder;
const onCard = (faces) => Object.fromEntries(Object.entries(faces).map(([part, face]) => [`${CASTLE}.${part}`, face]));
const atTheGate = (holder) =>
  travel("odnd", { lay: [place(START, "castle")] })
    .playTo(`${CASTLE}.holder`, { course: "rest", [CASTLE]: 1 })
    .give(`${CASTLE}.holder`, holder);

/** Gives every die one face, or as near as it can show, and lists what was rolled. */
function rollAll(table, face, percentile) {
  const rolled = {};
  while (table.prompt.kind === "roll") {
    const { id, dice } = table.prompt;
    rolled[id.slice(CASTLE.length + 1)] = dice;
    table.give(id, dice === "d100" ? percentile : id.endsWith(".men") ? 3 : face);
  }
  return rolled;
}

test.each([
  [0, north(2), [1, 2, 3]],
  [1, hex(N, N, NE), [1, 2]],
  [2, hex(N, N, NE, SE), [1]],
])("known answer: %i hexes from the way, the occupants come out", (_, castle, faces) => {
  const table = travel("odnd", { lay: [place(castle, "castle")] }).give("course", N);
  const { id } = table.prompt;
  expect(facesWhere(table, 6, () => table.line(id).text.endsWith("they come out"))).toEqual(faces);
});

test.each([
  ["three hexes off", place(north(6), "castle")],
  ["that is friendly", place(north(2), "castle", { isFriendly: true })],
])("a castle %s is not checked", (_, castle) => {
  expect(Object.keys(travel("odnd", { lay: [castle] }).toDusk({ course: N }).rolls)).toEqual(["encounter"]);
});

test("a castle beside the whole march is checked once", () => {
  const id = `castle.${idOf(hex(N, NE))}`;
  const { leg } = travel("odnd", { lay: [place(hex(N, NE), "castle")] }).toDusk({ course: N, [id]: 6 });
  expect(leg.lines.filter(({ prompt }) => prompt === id)).toHaveLength(1);
});

const FIGHTER = {
  demand: "a joust, or else a toll of 400 gold",
  toll: "d6×100",
  retinues: [
    "1 magic-user of level 5 and 1 cleric of level 3",
    "1 cleric of level 3",
    "1 magic-user of level 8 and 1 cleric of level 6",
  ],
};
const MAGIC_USER = {
  demand: "a magic item, or else a toll of 4,000 gold",
  toll: "d4×1000",
  retinues: [
    "1 fighter of level 5 and 1 apprentice of level 4",
    "1 apprentice of level 4",
    "1 fighter of level 8 and 1 apprentice of level 7",
  ],
};
const CLERIC = {
  demand: "a tenth of all your money and jewels",
  retinues: ["1 assistant of level 4", "1 assistant of level 4", "4 assistants of level 7"],
};

describe.each([
  [1, "Lord", FIGHTER, null, "d8 champions, d6 griffons, d10 myrmidons, d4 giants"],
  [2, "Superhero", FIGHTER, null, "d8 myrmidons, d4 rocs, d4 ogres, d10 swashbucklers"],
  [3, "Wizard", MAGIC_USER, null, "d4 dragons, d4 chimeras, d4 wyverns, d4 basilisks"],
  [4, "Necromancer", MAGIC_USER, null, "d4 chimeras, d6 manticores, d12 lycanthropes, d12 gargoyles"],
  [5, "Patriarch", CLERIC, "Lawful", "d20 heroes, d6 superheroes, d10 tree-folk, d8 hippogriffs"],
  [6, "Evil High Priest", CLERIC, "Chaotic", "d10 trolls, d6 vampires, d20 white apes, d10 spectres"],
])("a %i is the %s", (face, title, { demand, toll, retinues }, alignment, guards) => {
  function rolled(each, percentile = 100) {
    const table = atTheGate(face);
    const dice = rollAll(table, each, percentile);
    return { table, dice, ...holderOf(table) };
  }

  test("alignment", () => {
    expect([rolled(3), rolled(4)]).toMatchObject([
      { title, stance: alignment ?? "hostile" },
      { title, stance: alignment ?? "neutral" },
    ]);
  });

  test("guards", () => {
    const found = facesOf(4).map((each) => rolled(each));
    expect(found.map((each) => `${each.dice.guardCount} ${each.guards}`).join(", ")).toBe(guards);
    expect(found[0].dice).toMatchObject({ men: "3d6×10", guards: "d4" });
    expect(found[0].garrison).toContain("30 men");
  });

  test("retinue", () => {
    const [least, halfTheTime, most] = retinues;
    const found = [
      [1, 25],
      [1, 26],
      [1, 50],
      [1, 51],
      [4, 1],
    ].map((faces) => /Retinue: (.*)\./.exec(rolled(...faces).garrison)[1]);
    expect(found).toEqual([least, halfTheTime, halfTheTime, "none", most]);
  });

  test("demand", () => {
    const { table, dice } = rolled(4);
    expect(aloud(table)).toContain(demand);
    expect(dice.toll).toBe(toll);
  });
});

test("a castle, once rolled, is kept", () => {
  const table = atTheGate(5).day(onCard({ men: 10, guards: 1, guardCount: 7, assistant: 100 }));
  table.toDusk({ course: "rest", [CASTLE]: 1 });
  expect(Object.keys(table.rolls)).toEqual([CASTLE, "encounter"]);
  expect(table.leg.secrets.join()).toMatch(/Patriarch, Lawful.*heroes \(7\).*100 men/);
});
