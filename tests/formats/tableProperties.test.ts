import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { loadRulebook } from "../../src/content/registry";
import { Refusal } from "../../src/engine/refusal";
import { barsToSaving } from "../../src/engine/tables/check";
import { table as schema } from "../../src/engine/tables/schema";
import { readTables } from "../../src/formats/tables/read";
import { makeMarkdown } from "../../src/formats/tables/write";

const SEEDED = { seed: 66, numRuns: 500 };
const readBack = async (tables) =>
  (await readTables(makeMarkdown(tables))).tables.map(({ guesses, ...table }) => table);

test.each(["odnd", "adnd", "bx", "mastery"])("the tables of %s read back the same", async (system) => {
  const tables = (await loadRulebook(system)).tables.map(({ id, ...table }) => table);
  const withoutEmptyNeeds = JSON.parse(
    JSON.stringify(tables, (_, value) => (Array.isArray(value) && value.length === 0 ? undefined : value)),
  );
  expect(await readBack(tables)).toEqual(withoutEmptyNeeds);
});

const piece = fc.constantFrom(
  ..."|*_`\\<>&#[]()-1\n".split(""),
  "a b",
  "d6",
  "{2d6}",
  "[[Elk]]",
  "<b>",
  "&amp;",
  "2d4 rats",
  "@UUID[x]",
);
const words = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("").replace(/\n+/g, "\n").trim());
const row = fc.record(
  { text: words, count: fc.constantFrom("1", "2d6", "d4*10"), secret: words.filter(Boolean) },
  { requiredKeys: ["text"], noNullPrototype: true },
);

test("any table reads back the same", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 1, maxLength: 5 }),
      fc.constantFrom("2d6", "d66", "4d6kh3", "d6−3", "(d4+1)×2", "1"),
      fc.integer({ min: -3, max: 11 }),
      async (rows, dice, start) => {
        const table = {
          name: "A | *b* (d6)",
          dice,
          rows: rows.map((each, place) => ({ ...each, from: start + place * 2, to: start + place * 2 + (place % 3) })),
        };
        expect(await readBack([table])).toEqual([table]);
      },
    ),
    SEEDED,
  ));

const damage = fc.tuple(
  fc.nat(),
  fc.nat(12),
  fc.oneof(
    piece,
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom('"', ",", "\t", "00", "9999999", "null", "d0", "+"),
  ),
);

test.each([
  ["text", "2d6 Woods\n2 or less Owl\n3–7 2d4 wolves that\nhowl\n8+ [[Moor]]\n\nMoor:\n- Hare\n- Kite"],
  [
    "Markdown",
    "# Woods\n|d66|Day|No.|d66|Night|\n|-|-|-|-|-|\n|11-16|**Elk**|2-8|41-46|Owl|\n|21-36|Hare|d4|51-66|`dice: d4` bats|",
  ],
  ["CSV", 'Woods,,\n\nMin,Max,Result,Weight\n1,50,"Elk, old",2\n51,00,Owl,1'],
  [
    "Foundry JSON",
    '{"name":"Den","formula":"1d4","results":[{"type":0,"text":"<p>Rats</p>","range":[1,3],"weight":1},{"type":1,"text":"Den","collection":"RollTable","range":[3,4]}]}',
  ],
])("damaged %s gives tables that can be saved, or a refusal", (_, whole) =>
  fc.assert(
    fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 4 }), async (harms) => {
      const text = harms.reduce(
        (text, [at, cut, put]) =>
          text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
        whole,
      );
      const reading = await readTables(text).catch((error) => {
        expect(error).toBeInstanceOf(Refusal);
      });
      for (const table of reading?.tables ?? [])
        expect(barsToSaving(v.parse(schema, { ...table, id: "t" }), [])).toEqual([]);
    }),
    SEEDED,
  ),
);

test.each(["[", "[[", "*", "_a", "<a ", "`dice: ", "1-", " ", "|", "d6+", "[a](", "&", "\n1", "\nword", ",", "# "])(
  "a long run of %j doesn’t hang",
  async (run) => {
    const started = performance.now();
    await readTables(`d2 Things\n1 Elk\n2 ${run.repeat(50_000)}`).catch((error) =>
      expect(error).toBeInstanceOf(Refusal),
    );
    expect(performance.now() - started).toBeLessThan(3000);
  },
);
