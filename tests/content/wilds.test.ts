import { describe, expect, test } from "vitest";
import { campaignsUnder } from "../../src/content/wilds/campaigns";
import { CREATURE_LISTS } from "../../src/content/wilds/creatures";
import { SAMPLE_LAND } from "../../src/content/wilds/sampleLand";
import { rollOutOfTurn } from "../../src/engine/day/moves";
import { parseHexNumber } from "../../src/engine/hex/grid";
import { distance } from "../../src/engine/hex/hex";
import { COMMON_GROUND } from "../../src/engine/hex/terrain";
import { textFaults } from "../../src/engine/tables/check";
import { faultsOf } from "../engine/faultsOf";
import { flag, land, place, RULEBOOKS, START, tableAt } from "../engine/hexes/land";

const CREATURES = CREATURE_LISTS.flatMap(({ creatures }) => creatures.map(([name]) => name));
const GROUNDS = [
  ...Object.keys(COMMON_GROUND).map((ground) => ({ ground })),
  { ground: { cover: "snow" } },
  { ground: { population: "dense" } },
  { lay: [flag(START, "river")] },
  { lay: [place(START, "city")] },
];

describe.each(Object.entries(RULEBOOKS))("under %s", (system, { tables }) => {
  test("no table has a gap or calls one that is missing", () => {
    const faults = tables.flatMap((table) =>
      faultsOf(
        table,
        tables.filter((other) => other !== table),
      ),
    );
    expect(faults).toEqual([]);
  });

  test("every face of every ground's table leads to a creature, with its number, speed, wits and doing", () => {
    for (const options of GROUNDS) {
      const table = tableAt(land(system, options));
      table.play = { ...table.play, usesOwnDice: true };
      table.make(rollOutOfTurn, "encounter").playTo("aside1.what", system === "adnd" ? { "aside1.holding": 20 } : {});
      for (const { from } of table.prompt.outcomes) {
        const { id, label } = table.give("aside1.what", from).prompt;
        expect(id).toBe("aside1.what.next");
        for (const row of tables.find(({ name }) => name === label).rows) {
          expect(CREATURES).toContain(row.text);
          expect(row).toMatchObject({
            count: expect.stringMatching(/\d/),
            speed: expect.any(Number),
            wits: expect.stringMatching(/^(animal|dim|clever)$/),
            aloud: expect.stringMatching(/\w/),
            secret: expect.stringContaining("[[Doing"),
          });
        }
      }
    }
  });

  test("the sample's party sets out for its destination", () => {
    const table = tableAt(campaignsUnder(system).sampleCampaign("seed"));
    expect([table.standing.place, table.prompt.suggested]).toEqual(["Nether Hatch", "route"]);
    expect(SAMPLE_LAND.keys.flatMap(({ aloud, secret }) => textFaults(`${aloud} ${secret}`, tables))).toEqual([]);
  });
});

describe("the sample", () => {
  const { rows, keys, roads, tracks, rivers, edgeRivers, fords, bridges } = SAMPLE_LAND;
  const { grid } = campaignsUnder("odnd").sampleCampaign("seed").campaign;
  const letterAt = (number) => rows[Number(number.slice(2)) - 1]?.[Number(number.slice(0, 2)) - 1];

  test("is 20 by 20, with 30 keyed hexes that can be entered", () => {
    expect(rows.map((row) => row.length)).toEqual(Array(20).fill(20));
    expect(new Set(keys.map(({ hex }) => hex)).size).toBe(30);
    expect(
      keys.filter(
        ({ hex, name, aloud, secret }) => !letterAt(hex) || letterAt(hex) === "X" || !name || !aloud || !secret,
      ),
    ).toEqual([]);
  });

  test("has castles and settlements, and lairs of listed creatures", () => {
    expect(keys.map(({ site }) => site)).toEqual(expect.arrayContaining(["castle", "lair", "village", "town", "city"]));
    expect(keys.filter(({ site, dweller }) => site === "lair" && !CREATURES.includes(dweller))).toEqual([]);
  });

  test.each(Object.entries({ roads, tracks, rivers, edgeRivers }))("has unbroken %s", (_, runs) => {
    const steps = runs.flatMap((run) => {
      const hexes = run.split(" ").map((number) => parseHexNumber(grid, number));
      return hexes.slice(1).map((hex, index) => distance(hexes[index], hex));
    });
    expect(new Set(steps)).toEqual(new Set([1]));
  });

  test("has its fords and bridges on rivers", () => {
    expect([...rivers, ...edgeRivers].join(" ").split(" ")).toEqual(expect.arrayContaining([...fords, ...bridges]));
  });

  test("reads no hex number aloud", () => {
    expect(keys.filter(({ aloud }) => /\d{4}/.test(aloud))).toEqual([]);
  });
});
