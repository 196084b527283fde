import { expect, test } from "vitest";
import { addRegion } from "../../src/content/expedition/regions";
import { playersChart } from "../../src/engine/parts/points/chart";
import { changed, partyOf } from "../../src/engine/world/world";
import { HOME, TO_YONDER, tableIn } from "./expedition/land";

const explored = () => tableIn().day({ point1: 2, point2: 2 });

test("the players' chart holds what they have seen, and grows as they go", () => {
  const table = explored();
  const seen = () =>
    playersChart(table.leg.world).regions.map(({ name, points }) => [name, points.map((point) => point.name)]);
  expect(seen()).toEqual([
    ["Home", ["Deep point 1", "Shallow point 2"]],
    ["Yonder", []],
  ]);
  expect(playersChart(table.leg.world).links).toMatchObject([{ path: "trail" }]);
  const visited = () => playersChart(table.leg.world).regions.map(({ isVisited }) => isVisited);
  expect(visited()).toEqual([true, false]);
  table.day(TO_YONDER).day();
  expect(visited()).toEqual([true, true]);
});

test.each([
  ["a found point's secret", (world) => Object.assign(world.regions[HOME].shallow[1], { secret: "A trap" })],
  ["what lies below a found point", (world) => Object.assign(world.regions[HOME].deep[0], { below: "A crypt" })],
  ["an unfound point's name", (world) => Object.assign(world.regions[HOME].deep[1], { name: "Lair" })],
  ["how many deep points are left", (world) => world.regions[HOME].deep.splice(1)],
  ["which points are deep", (world) => world.regions[HOME].shallow.unshift(world.regions[HOME].deep.shift())],
  ["a point of an unvisited region", (world) => Object.assign(world.regions.yonder.deep[0], { name: "Doom" })],
  [
    "a neighbour to which no path leads",
    (world) =>
      addRegion(world, { id: "new", name: "", size: "large", country: null, link: { to: HOME, path: "none" } }),
  ],
  [
    "a road out of an unvisited region",
    (world) =>
      addRegion(world, { id: "new", name: "", size: "large", country: null, link: { to: "yonder", path: "road" } }),
  ],
  ["the party's true position", (world) => Object.assign(partyOf(world).position, { region: "yonder" })],
  ["a field that it has never heard of", (world) => Object.assign(world.regions[HOME], { curse: "Sleep" })],
])("it doesn't change with %s", (_, recipe) => {
  const world = JSON.parse(JSON.stringify(explored().leg.world));
  expect(playersChart(changed(world, recipe))).toEqual(playersChart(world));
});
