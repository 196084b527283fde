import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { loadRulebook, SYSTEMS } from "../../src/content/registry";
import { campaignsUnder } from "../../src/content/wilds/campaigns";
import { CREATURE_LISTS } from "../../src/content/wilds/creatures";
import { LAND_WORDS } from "../../src/content/wilds/landWords";
import { answer, usualAnswer } from "../../src/engine/day/moves";
import type { ClimateName } from "../../src/engine/generate/climates";
import { generateLand } from "../../src/engine/generate/generate";
import { Lattice } from "../../src/engine/generate/lattice";
import { rainOn } from "../../src/engine/generate/nature";
import { hexAt, parseHexNumber } from "../../src/engine/hex/grid";
import { DIRECTIONS, hexId, neighbour, turned } from "../../src/engine/hex/hex";
import { isSettlement, keyAt, landOf, partysMapOf } from "../../src/engine/hex/land";
import { replaceMap, withNewMap } from "../../src/engine/hex/newMap";
import type { Hex } from "../../src/engine/hex/schema";
import { isMountainous, parseGround, type Terrain } from "../../src/engine/hex/terrain";
import { hasAny, hasFlag, hasSide, type WayKind } from "../../src/engine/hex/ways";
import { world as worldSchema } from "../../src/engine/world/schema";
import { changed, partyOf } from "../../src/engine/world/world";
import { Table } from "./table";

const CLIMATES: ClimateName[] = ["temperate", "cold", "arid", "tropical"];
const CREATURES = CREATURE_LISTS.flatMap(({ creatures }) => creatures.map(([name]) => name));

function survey(seed: string, size: number, climate: ClimateName, system = "bx") {
  const land = generateLand({ seed, size, climate }, LAND_WORDS);
  const world = withNewMap(campaignsUnder(system).newCampaign("dice", { people: 4 }), land);
  const map = landOf(world);
  const hexes = Array.from({ length: size * size }, (_, n) =>
    hexAt(land.grid, (n % size) + 1, Math.floor(n / size) + 1),
  );
  const terrain = (hex: Hex) => parseGround(map.ground(hex));
  const isLand = (hex: Hex) => map.ground(hex) !== 0 && terrain(hex).wetness !== "water";
  const along = (hex: Hex, ...kinds: WayKind[]) =>
    DIRECTIONS.filter((side) => kinds.some((kind) => hasSide(map.ways(hex), kind, side))).map((side) =>
      neighbour(hex, side),
    );
  return { land, world, map, hexes, terrain, isLand, along };
}

function reach(start: Hex, onward: (hex: Hex) => Hex[]) {
  const reached = new Map([[hexId(start), start]]);
  for (const hex of reached.values()) for (const next of onward(hex)) reached.set(hexId(next), next);
  return reached;
}

const LANDS = CLIMATES.flatMap((climate) => [12, 20, 41].map((size) => [`${climate} ${size}`, size, climate] as const));

describe.each([...LANDS, ["vast", 200, "temperate"] as const])("the land %s", (seed, size, climate) => {
  const { land, world, map, hexes, terrain, isLand, along } = survey(seed, size, climate);

  test("fills its square, passes the schema, and starts in a town whose roads are known", () => {
    expect(hexes.filter((hex) => map.ground(hex) === 0)).toEqual([]);
    expect(Object.values(world.land).flatMap(({ ground }) => ground.filter(Boolean))).toHaveLength(size * size);
    expect(v.safeParse(worldSchema, world).issues).toBeUndefined();
    expect(partyOf(world).position.hex).toEqual(land.start);
    expect(partysMapOf(world).marker(land.start)?.site).toBe("town");
    const roads = along(land.start, "road", "track");
    expect(roads).not.toEqual([]);
    for (const hex of [land.start, ...roads]) expect(isLand(hex)).toBe(true);
    for (const hex of roads.flatMap((road) => along(road, "road"))) expect(partysMapOf(world).ways(hex)).not.toBe(0);
  });

  test("every river hex has one way down, so that rivers join, never fork, and end in water", () => {
    const rivers = hexes.filter((hex) => isLand(hex) && hasAny(map.ways(hex), "river"));
    expect(rivers).not.toEqual([]);
    for (const hex of rivers) {
      const [below, ...forks] = along(hex, "river").filter((next) => land.heightAt(next) < land.heightAt(hex));
      expect(forks).toEqual([]);
      expect(below && map.ground(below)).toBeTruthy();
      if (below && isMountainous(terrain(below))) expect(isMountainous(terrain(hex))).toBe(true);
      expect(
        DIRECTIONS.every(
          (side) =>
            hasSide(map.ways(hex), "river", side) === hasSide(map.ways(neighbour(hex, side)), "river", turned(side, 3)),
        ),
      ).toBe(true);
    }
  });

  test("ways join all the settlements of a landmass, keep ashore, and cross rivers by ford or bridge", () => {
    let left = hexes.filter((hex) => isSettlement(keyAt(world, hex)));
    expect(left.length).toBeGreaterThan(1);
    while (left[0]) {
      const landmass = reach(left[0], (hex) => DIRECTIONS.map((side) => neighbour(hex, side)).filter(isLand));
      const network = reach(left[0], (hex) => along(hex, "road", "track"));
      expect(left.filter((hex) => landmass.has(hexId(hex)) && !network.has(hexId(hex)))).toEqual([]);
      expect([...network.values()].filter((hex) => !isLand(hex))).toEqual([]);
      left = left.filter((hex) => !landmass.has(hexId(hex)));
    }
    const crossings = hexes.filter((hex) => along(hex, "river").length && along(hex, "road", "track").length);
    expect(crossings.filter((hex) => !hasFlag(map.ways(hex), "ford") && !hasFlag(map.ways(hex), "bridge"))).toEqual([]);
  });

  test("sites have their own names, lairs have dwellers, and secrets point at real places", () => {
    const keys = hexes.flatMap((hex) => keyAt(world, hex) ?? []);
    expect(new Set(keys.map(({ name }) => name)).size).toBe(keys.length);
    expect(keys.some(({ site }) => site === "lair")).toBe(true);
    for (const { site, dweller, secret, aloud } of keys) {
      expect(dweller !== undefined).toBe(site === "lair");
      expect(aloud + secret).not.toMatch(/[{*]/);
      const number = /\(([\d.]+)\)/.exec(secret)?.[1];
      if (number) expect(secret).toContain(`${keyAt(world, parseHexNumber(land.grid, number))?.name} (`);
    }
  });
});

test("the same seed gives the same land, and another seed another", () => {
  const made = (seed: string) => JSON.stringify(generateLand({ seed, size: 30, climate: "cold" }, LAND_WORDS));
  expect(made("Heron")).toBe(made(" heron "));
  expect(made("Heron")).not.toBe(made("Herons"));
});

test("the smallest lands all have a town with a way out, and a lair", () => {
  for (let seed = 0; seed < 100; seed++) {
    const { land, world, along, hexes } = survey(`${seed}`, 12, CLIMATES[seed % 4] as ClimateName);
    expect(keyAt(world, land.start)?.site, `${seed}`).toBe("town");
    expect(along(land.start, "road", "track"), `${seed}`).not.toEqual([]);
    expect(
      hexes.some((hex) => keyAt(world, hex)?.dweller),
      `${seed}`,
    ).toBe(true);
  }
});

test("a size out of range is refused", () => {
  expect(() => survey("a", 201, "arid")).toThrow(/12 to 200 hexes across, and 201/);
});

test.each(["one", "two", "three"])("climates differ as named, from seed %s", (seed) => {
  const sharesOf = (is: (terrain: Terrain) => boolean) =>
    CLIMATES.map((climate) => {
      const { hexes, terrain, isLand } = survey(seed, 40, climate);
      return hexes.filter(isLand).map(terrain).filter(is).length / hexes.filter(isLand).length;
    });
  const over = (least: number) => expect.toSatisfy((share: number) => share > least);
  expect(sharesOf(({ cover }) => cover.includes("snow"))).toEqual([0, over(0.1), 0, 0]);
  expect(sharesOf(({ cover }) => cover === "desert")).toEqual([0, 0, over(0.35), 0]);
  expect(sharesOf(({ cover }) => cover === "jungle")).toEqual([0, 0, 0, over(0.3)]);
  expect(sharesOf(({ cover }) => cover === "forest")).toEqual([over(0.1), over(0.2), 0, 0]);
});

test("land in the lee of a range is drier than land before it", () => {
  const lattice = new Lattice(20);
  const relief = Uint8Array.from({ length: 400 }, (_, cell) => ([9, 10].includes(lattice.column(cell)) ? 4 : 0));
  const rain = rainOn(lattice, { relief, isWater: new Uint8Array(400) });
  expect(rain[12 * 20 + 10]).toBeLessThan(0.7 * (rain[7 * 20 + 10] ?? 0));
});

test("every dweller is in the creature lists", () => {
  for (const haunt of ["open", "woods", "jungle", "hills", "mountains", "marsh", "desert", "snow"] as const)
    for (const climate of CLIMATES)
      for (const { name } of LAND_WORDS.dwellers(haunt, climate)) expect(CREATURES).toContain(name);
});

describe.each(SYSTEMS.filter(({ usesHexes }) => usesHexes))("$name", ({ id }) => {
  test.each(CLIMATES)("plays on a %s land by the big button alone", async (climate) => {
    const table = new Table(survey("play", 20, climate, id).world, await loadRulebook(id));
    for (let presses = 0; table.leg.day < 3 && presses < 600; presses++)
      table.make((play) => answer(play, table.prompt, usualAnswer(table.prompt, table.leg)));
    expect(table.leg.day).toBe(3);
    expect(new Set(table.journal.flatMap(({ trail }) => trail)).size).toBeGreaterThan(1);
  });
});

describe("a new map in an old campaign", () => {
  const land = generateLand({ seed: "new", size: 12, climate: "arid" }, LAND_WORDS);
  const far = { q: 18, r: 5 };
  const rename = { kind: "edit", at: null, step: "course", edit: { kind: "name", name: "Kept" } } as const;
  const old = changed(campaignsUnder("bx").sampleCampaign("dice"), (world) => {
    const party = partyOf(world);
    party.systems["bushcraft.18,5"] = { hasFish: true };
    world.parties.scouts = { ...party, id: "scouts", astray: { isRealised: true, steps: [], misdrawn: [] } };
    world.regionHexes["1,0"] = { 5: "moor" };
    world.assignments.a = { id: "a", table: "t", kind: "hex", subject: "18,5", when: "any" };
    world.assignments.b = { id: "b", table: "t", kind: "terrain", subject: "woods", when: "any" };
    for (const id of ["party", "scouts"]) {
      const moved = { ...rename, edit: { kind: "hex", at: far, believed: null } } as const;
      world.openLegs[id] = { answers: { course: { value: "route" } }, interruptions: [rename, moved], shown: [] };
    }
  });

  test("leaves nothing of the old one, and places every party", async () => {
    const before = JSON.stringify(old);
    const { world } = replaceMap({ world: old, rulebook: await loadRulebook("bx") }, land);
    expect(JSON.stringify(old)).toBe(before);
    expect([world.land, world.keys, world.regionHexes]).toEqual([land.land, land.keys, {}]);
    expect(Object.keys(world.assignments)).toEqual(["b"]);
    expect(world.campaign.party).toBe("party");
    for (const id of ["party", "scouts"]) {
      const here = { hex: land.start };
      expect(world.parties[id]).toMatchObject({
        position: here,
        believed: here,
        astray: null,
        journey: { destination: null },
      });
      expect(Object.keys(world.parties[id]?.systems ?? {})).toEqual(["weather"]);
      expect(world.openLegs[id]?.interruptions).toEqual([rename]);
      expect(world.openLegs[id]?.answers).toEqual({});
      expect(Object.keys(world.known).some((chunk) => chunk.startsWith(`${id}/`))).toBe(true);
    }
    expect(JSON.stringify(world.known)).not.toContain("Nether Hatch");
  });

  test("is refused if it starts on a blank hex", () => {
    expect(() => withNewMap(old, { ...land, start: far })).toThrow(/can’t start in hex 1814, which is blank/);
  });
});
