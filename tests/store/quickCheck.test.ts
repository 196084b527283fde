import * as v from "valibot";
import { expect, test } from "vitest";
import { entry } from "../../src/engine/day/schema";
import { world } from "../../src/engine/world/schema";
import { quickCheck } from "../../src/store/quickCheck";
import { makeRows } from "../../src/store/rows";
import { campaignOfEverything } from "./dump";

const ODD = [undefined, null, -1, 1.5, "", "word", true, [], [0], new Array(1), {}];

/** The value with each of its parts in turn made odd. A few items stand for a list. */
function* spoilings(value) {
  yield* ODD;
  if (typeof value !== "object" || value === null) return;
  const isList = Array.isArray(value);
  for (const key of Object.keys(value).slice(0, isList ? 2 : 30)) {
    for (const odd of spoilings(value[key])) yield Object.assign(isList ? [] : {}, value, { [key]: odd });
    yield isList ? value.slice(1) : Object.fromEntries(Object.entries(value).filter(([each]) => each !== key));
  }
}

test("the quick check agrees with the schema on every kind of record, however it is spoiled", async () => {
  const { volume } = await campaignOfEverything();
  const rows = new Map(makeRows(volume.world).map(({ kind, value }) => [kind, value]));
  const records = [
    ...[...rows].map(([kind, value]) => [world.entries[kind].value ?? world.entries[kind], value]),
    ...volume.journal.slice(-2).map((value) => [entry, value]),
  ];
  for (const [schema, record] of records) {
    const fits = quickCheck(schema);
    expect(fits(record)).toBe(true);
    expect([...spoilings(record)].find((value) => fits(value) !== v.is(schema, value))).toBeUndefined();
    expect(fits(undefined)).toBe(false);
  }
});
