import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { editParty } from "../../../src/engine/day/moves";
import { distance, neighbour, within } from "../../../src/engine/hex/hex";
import { keyAt, landOf, mapTruly, partysMapOf, regionIdAt } from "../../../src/engine/hex/land";
import { withNewMap } from "../../../src/engine/hex/newMap";
import { painted } from "../../../src/engine/hex/paint";
import { stretchOf } from "../../../src/engine/hex/stretch";
import { parseGround } from "../../../src/engine/hex/terrain";
import { hasSide } from "../../../src/engine/hex/ways";
import { partysHexes } from "../../../src/engine/players/view";
import { changesBetween } from "../../../src/store/rows";
import { centreOf } from "../../../src/ui/map/hexes/layout";
import { strandings } from "../../../src/ui/map/paint/strandings";
import { broadStroke, edgesUnder, spotsBetween, wayThrough, wayUnder } from "../../../src/ui/map/paint/strokes";
import { carried, checkedMarks, mapToPicture, pictureToMap } from "../../../src/ui/map/picture/alignment";
import { hex, IN_FOREST, idOf, land, mapped, N, NE, north, northward, patch, place, START, tableAt } from "./land";

const at = (...hexes) => ({ hexes, sides: [] });
const anySpot = fc
  .record({ x: fc.integer({ min: -900, max: 900 }), y: fc.integer({ min: -900, max: 900 }) })
  .map(({ x, y }) => ({ x: x / 100, y: y / 100 }));
const anyTop = fc.constantFrom("flat", "pointy");

describe("strokes", () => {
  test("the brushes cover 1, 7 and 19 hexes", () => {
    expect([0, 1, 2].map((reach) => broadStroke([START, START], reach).hexes.length)).toEqual([1, 7, 19]);
  });

  test("a flick north lays a road through every hex on the way, and going back rubs it out", () => {
    const [from, to, back] = [START, north(3), north(2)].map((each) => centreOf("flat", each));
    expect(wayUnder("flat", spotsBetween(from, to)).sides).toEqual([0, 1, 2].map((hexes) => [north(hexes), 0]));
    expect(wayUnder("flat", [...spotsBetween(from, to), ...spotsBetween(to, back)]).hexes).toEqual(
      [0, 1, 2].map(north),
    );
  });

  test("a drag along a hex's top lays that one edge", () => {
    const { sides } = edgesUnder("flat", spotsBetween({ x: -0.5, y: -0.85 }, { x: 0.5, y: -0.85 }));
    expect(sides.map(([from, side]) => [from, neighbour(from, side)].map(idOf).sort())).toEqual([["0,-1", "0,0"]]);
  });

  test("no drag leaves a gap in a road or an edge river", () => {
    fc.assert(
      fc.property(anyTop, anySpot, anySpot, (top, from, to) => {
        const road = wayUnder(top, spotsBetween(from, to));
        expect(road.sides).toHaveLength(road.hexes.length - 1);
        const banks = edgesUnder(top, spotsBetween(from, to)).sides.map(([each, side]) =>
          [each, neighbour(each, side)].map(idOf),
        );
        for (const [count, pair] of banks.slice(1).entries()) expect(new Set([...pair, ...banks[count]]).size).toBe(3);
        // An edge is one radius long, and each end lies within a radius of the finger.
        expect(banks.length).toBeGreaterThanOrEqual(Math.hypot(to.x - from.x, to.y - from.y) - 2.01);
      }),
    );
  });
});

describe("painting", () => {
  test("ground keeps the hex's people, corrects the party's map, and leaves the old world alone", () => {
    const world = land("bx", { lay: [patch(hex(N), { population: "dense" })] });
    const before = JSON.stringify(world);
    const next = painted(world, { tool: "ground", value: "hills" }, at(hex(N), north(3)));
    expect(parseGround(landOf(next).ground(hex(N)))).toMatchObject({ relief: "hills", population: "dense" });
    expect(parseGround(partysMapOf(next).ground(hex(N))).relief).toBe("hills");
    expect(partysMapOf(next).ground(north(3))).toBe(0);
    expect(JSON.stringify(world)).toBe(before);
  });

  test("a change out of sight stays off the party's map, though it has mapped that hex", () => {
    const world = land("bx", { lay: [(draft) => mapTruly(draft, north(3), "told of")] });
    const flooded = (inSight) => {
      const next = painted(world, { tool: "ground", value: "water" }, at(START, hex(N), north(3)), [], inSight);
      return [START, hex(N), north(3)].map((each) => parseGround(partysMapOf(next).ground(each)).wetness);
    };
    expect(flooded()).toEqual(["water", "water", "dry"]);
    expect(flooded([north(3)])).toEqual(["water", "dry", "water"]);
  });

  test.each([
    ["water", START, [expect.stringMatching(/is now in water/)]],
    ["impassable", START, [expect.stringMatching(/on impassable ground/)]],
    ["hills", START, []],
    ["water", hex(N), []],
  ])("%s at %j strands a party only if it can't stand there", (value, where, said) => {
    const world = land("bx");
    expect(
      strandings(world, painted(world, { tool: "ground", value }, at(where)), Object.values(world.parties)),
    ).toEqual(said);
  });

  test("a new map drops the old land's story", () => {
    const world = land("bx", { lay: [(draft) => Object.assign(draft.campaign, { premise: "Pepper" })] });
    expect(withNewMap(world, { ...world, grid: world.campaign.grid, start: START }).campaign.premise).toBeUndefined();
  });

  test("a stroke changes only its own rows, and none if it changes nothing", () => {
    const world = land("bx");
    expect(painted(world, { tool: "ground", value: "plains" }, at(START))).toBe(world);
    const next = painted(world, { tool: "region", value: "fen" }, at(START));
    expect(changesBetween(world, next).map(({ kind }) => kind)).toEqual(["regionHexes"]);
    expect(regionIdAt(next, START)).toBe("fen");
  });

  test("a road is told to the hexes on both sides, across chunks", () => {
    const next = painted(land("bx"), { tool: "way", value: "road" }, wayThrough([north(12), north(13)]));
    expect([
      hasSide(landOf(next).ways(north(12)), "road", 0),
      hasSide(landOf(next).ways(north(13)), "road", 3),
    ]).toEqual([true, true]);
  });

  test("a site keeps the hex's notes", () => {
    const world = land("bx", { lay: [place(hex(N), null, { secret: "Gold." })] });
    expect(keyAt(painted(world, { tool: "site", value: "ruin" }, at(hex(N))), hex(N))).toMatchObject({
      site: "ruin",
      secret: "Gold.",
    });
  });

  test("erasing leaves no stub of road, and spares the ground under a party", () => {
    const world = land("bx", { lay: [northward("road"), place(hex(N), "ruin")] });
    const next = painted(world, { tool: "erase", value: "everything" }, broadStroke([START], 1), [hex(NE)]);
    expect(within(START, 1).filter(landOf(next).ground)).toEqual([START, hex(NE)]);
    expect(keyAt(next, hex(N))).toBeUndefined();
    expect([0, 3].map((side) => hasSide(landOf(next).ways(north(2)), "road", side))).toEqual([true, false]);
  });

  test.each([
    ["plains", "plains"],
    ["blank", null],
  ])("a fill of %s stops at a ring of water", (_, ground) => {
    const lay = within(north(6), 3).map((each) => patch(each, distance(each, north(6)) === 3 ? "water" : ground));
    expect(stretchOf(landOf(land("bx", { lay })), north(6))).toHaveLength(19);
  });

  test("a fill of the blank beyond the map takes one hex", () => {
    expect(stretchOf(landOf(land("bx")), north(70))).toEqual([north(70)]);
  });
});

describe("a picture", () => {
  const MARKS = [
    { hex: { q: 0, r: 0 }, x: 100, y: 50 },
    { hex: { q: 2, r: -1 }, x: 100, y: 110 },
  ];

  test("two marks give its scale and its turn", () => {
    // Three radii east lie 60 pixels down the picture, so south lies to its left, at 20 pixels a radius.
    const spot = carried(mapToPicture("flat", MARKS), { x: 0, y: 2 });
    expect([spot.x, spot.y]).toEqual([60, 50]);
    const back = carried(pictureToMap("flat", MARKS), spot);
    expect(back.x).toBeCloseTo(0);
    expect(back.y).toBeCloseTo(2);
  });

  test("marks that can't line it up are refused", () => {
    expect(() => checkedMarks("flat", MARKS[0], { ...MARKS[1], hex: MARKS[0].hex })).toThrow(/same number/);
    expect(() => checkedMarks("flat", MARKS[0], { ...MARKS[1], y: 52 })).toThrow(/too close/);
  });

  const patchAt = ({ leg }, where) => partysHexes(leg.world, []).patchAt(where);
  const lostParty = () => tableAt(land("bx", IN_FOREST.bx.options)).day({ course: N, ...IN_FOREST.bx.strays });
  const findBearings = (table) => table.make(editParty, { kind: "hex", at: null, believed: hex(NE, NE) });

  test("a lost party has the patch that it saw where it believes it is, until it finds its bearings", () => {
    const table = lostParty();
    expect([patchAt(table, north(2)), patchAt(table, hex(NE, NE))]).toEqual([hex(NE, NE), undefined]);
    findBearings(table);
    expect([patchAt(table, north(2)), patchAt(table, hex(NE, NE))]).toEqual([undefined, hex(NE, NE)]);
  });

  test("what is revealed or hidden while it is lost stays so afterwards", () => {
    const table = lostParty();
    table.make(
      editParty,
      { kind: "reveal", hexes: [north(2)], isShown: true },
      { kind: "reveal", hexes: [hex(N)], isShown: false },
    );
    expect(patchAt(table, north(2))).toEqual(north(2));
    findBearings(table);
    expect([mapped(table, north(2)), mapped(table, hex(N))]).toEqual(["Forest", null]);
  });

  test("a hex with no ground yet can be revealed on it", () => {
    const world = land("bx", { grid: { isOnPaper: true } });
    world.campaign.picture = { id: "picture", marks: MARKS };
    const table = tableAt(world).make(editParty, { kind: "reveal", hexes: [north(5)], isShown: true });
    expect([patchAt(table, north(5)), patchAt(table, north(4))]).toEqual([north(5), undefined]);
  });
});
