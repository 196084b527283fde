import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { newCampaign, sampleCampaign } from "../../src/content/expedition/campaigns";
import { addRegion, COUNTRIES } from "../../src/content/expedition/regions";
import { isSacred, neighboursOf, pointsOf, regionOf } from "../../src/engine/parts/points/regions";
import { headCount } from "../../src/engine/party/supplies";
import { textFaults } from "../../src/engine/tables/check";
import { evenTable } from "../../src/engine/tables/table";
import { world as worldSchema } from "../../src/engine/world/schema";
import { changed, partyOf } from "../../src/engine/world/world";
import { faultsOf } from "../engine/faultsOf";

const COUNTS = { small: [4, 1], medium: [8, 3], large: [12, 6] };

const unwritten = (texts) => texts.filter(({ aloud, secret }) => !aloud?.trim() || !secret?.trim());
const faultsIn = (points, tables) =>
  points.flatMap(({ aloud, secret, below }) => textFaults([aloud, secret, below].join("\n"), tables));

function expectSound(world, region) {
  const tables = Object.values(world.tables);
  const points = pointsOf(region);
  const table = world.tables[region.encounterTable];
  expect([region.shallow.length, region.deep.length]).toEqual(COUNTS[region.size]);
  expect(new Set(points.map(({ name }) => name)).size).toBe(points.length);
  expect(points.slice(0, -1).filter(isSacred)).toEqual([]);
  expect(unwritten([...points, ...table.rows])).toEqual([]);
  expect([...faultsIn(points, tables), ...faultsOf(table, tables)]).toEqual([]);
  // These are read out as they stand, so dice in them would never be rolled.
  expect([region.name, region.aloud, ...region.scenery].join()).not.toMatch(/[{}]|\[\[/);
}

function reachable(world) {
  const reached = new Set([regionOf(world)]);
  for (const from of reached) for (const { region } of neighboursOf(world, from)) reached.add(region);
  return reached.size;
}

describe("the sample", () => {
  const world = sampleCampaign("seed");
  const regions = Object.values(world.regions);

  test("is five linked regions of all three sizes, with a sacred site", () => {
    expect([regions.length, reachable(world)]).toEqual([5, 5]);
    expect(new Set(regions.map(({ size }) => size))).toEqual(new Set(Object.keys(COUNTS)));
    expect(regions.flatMap(pointsOf).some(isSacred)).toBe(true);
    expect(v.safeParse(worldSchema, world).issues).toBeUndefined();
  });

  test.each(regions)("$name is whole", (region) => expectSound(world, region));
});

describe.each(COUNTRIES)("$name", (country) => {
  test("every text can be rolled", () => {
    const points = [...country.shallow, ...country.deep, ...country.sacredSites];
    const rows = country.encounters.map(({ what, ...row }) => ({ text: what, ...row }));
    expect(unwritten([...points, ...rows])).toEqual([]);
    expect([...faultsIn(points, []), ...faultsOf(evenTable("all", "All", rows), [])]).toEqual([]);
  });

  test.each(Object.keys(COUNTS))("a dozen %s regions on one map are each whole", (size) => {
    const world = changed(sampleCampaign("seed"), (draft) => {
      for (let n = 0; n < 12; n++) addRegion(draft, { id: `made${n}`, size, name: "", country, link: null });
    });
    for (let n = 0; n < 12; n++) expectSound(world, world.regions[`made${n}`]);
  });
});

test("a new campaign has its party, and somewhere to go that depends on the seed", () => {
  const [world, other] = ["one", "two"].map((seed) => newCampaign(seed, { people: 7 }));
  expect(headCount(partyOf(world).members, "person")).toBe(7);
  expect(reachable(world)).toBeGreaterThan(1);
  for (const region of Object.values(world.regions)) expectSound(world, region);
  expect(other.regions).not.toEqual(world.regions);
});
