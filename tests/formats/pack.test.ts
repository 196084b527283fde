import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/engine/refusal";
import { assign } from "../../src/engine/tables/edit";
import { evenTable } from "../../src/engine/tables/table";
import { changed } from "../../src/engine/world/world";
import { makePack, packOf, parsePack, takeHouseRules, takeTables } from "../../src/formats/pack";
import { land, N, RULEBOOKS, tableAt } from "../engine/hexes/land";

const rules = await RULEBOOKS.bx.system.reference();
const own = (text) => (world) => {
  world.tables.mine = evenTable("mine", "Mine", [{ text }, { text }]);
};
const text = makePack(
  packOf(
    land("bx", {
      rules: { "bx.lost": { clear: 3 } },
      lay: [
        own("Moss trolls"),
        (world) => assign(world, { kind: "terrain", subject: "plains", when: "any" }, "mine"),
        (world) => assign(world, { kind: "hex", subject: "1,1", when: "any" }, "mine"),
      ],
    }),
  ),
);

test("another referee plays by a pack, and keeps a table of the same name", () => {
  const world = changed(land("bx", { lay: [own("Geese")] }), (draft) => {
    takeTables(draft, parsePack(text), RULEBOOKS.bx.tables, () => "new");
    takeHouseRules(draft.campaign.houseRules, parsePack(text), rules);
  });
  expect(Object.values(world.tables).map(({ name, rows }) => [name, rows[0].text])).toEqual([
    ["Mine", "Geese"],
    ["Mine 2", "Moss trolls"],
  ]);
  expect(Object.keys(world.assignments)).toEqual(["terrain/plains/any"]);
  const table = tableAt(world).playTo("encounter.ending", {
    course: N,
    lost: 3,
    veer: 1,
    encounter: 1,
    "encounter.what": 1,
  });
  expect([table.party.astray !== null, table.row("encounter").join()]).toEqual([
    true,
    expect.stringContaining("Moss trolls"),
  ]);
});

test("a figure that can't be played is left out, and named", () => {
  const houseRules = {};
  const { unused } = takeHouseRules(
    houseRules,
    { houseRules: { "bx.lost": { clear: 99, nowhere: 1 }, chess: { a: 1 } } },
    rules,
  );
  expect(houseRules).toEqual({});
  expect(unused).toEqual([
    expect.stringMatching(/from 0 to 20/),
    expect.stringMatching(/nowhere/),
    expect.stringMatching(/chess/),
  ]);
});

test("a damaged pack gives a result or a named refusal", () => {
  expect(() => parsePack(text.slice(0, -9))).toThrow(/cut short/);
  expect(() => parsePack(text.replace('"format": 1', '"format": 2'))).toThrow(/newer/);
  const survives = (at, length, patch) => {
    try {
      parsePack(text.slice(0, at) + patch + text.slice(at + length));
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  };
  fc.assert(fc.property(fc.nat(text.length), fc.nat(6), fc.string({ maxLength: 3 }), survives), {
    seed: 7,
    numRuns: 500,
  });
});
