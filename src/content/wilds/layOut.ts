import { COMMON_CALENDAR } from "../../engine/calendar/calendar";
import { USUAL_GRID } from "../../engine/hex/defaults";
import { hexAt, parseHexNumber } from "../../engine/hex/grid";
import { DIRECTIONS, directionTo, distance, neighbour } from "../../engine/hex/hex";
import { isSettlement, landOf, mapTruly, setBits, setGround, setKey, setSide } from "../../engine/hex/land";
import type { Hex } from "../../engine/hex/schema";
import { type CommonGround, commonGround, makeGround, type Terrain } from "../../engine/hex/terrain";
import { FLAGS, type WayKind } from "../../engine/hex/ways";
import { findBearings } from "../../engine/parts/lost/bearings";
import { newMember, newParty } from "../../engine/party/party";
import type { World } from "../../engine/world/schema";
import { changed, newWorld, partyOf } from "../../engine/world/world";
import type { Campaigns, CampaignWish, PaperMap } from "../registry";
import type { LandText } from "./writing";

export interface Sample {
  land: LandText;
  daysBeforeStart: number;
  /** What the party's two pack animals are. */
  animals: string;
  /** The dice for how many live in a lair. */
  countOf(dweller: string): string;
}

const LETTERS: Record<string, CommonGround> = {
  L: "low hills",
  ".": "plains",
  s: "scrub",
  w: "woods",
  F: "forest",
  l: "low hills",
  h: "hills",
  H: "wooded hills",
  r: "rough",
  M: "mountains",
  P: "peaks",
  m: "marsh",
  S: "swamp",
  d: "desert",
  "~": "water",
  X: "impassable",
};

function hexesOf(numbers: string): Hex[] {
  return numbers.split(" ").map((number) => parseHexNumber(USUAL_GRID, number));
}

function hexOf(number: string): Hex {
  return parseHexNumber(USUAL_GRID, number);
}

/** Land is dense beside a town or city, and sparse a little further out or around a village. */
function populationAt(land: LandText, hex: Hex): Terrain["population"] {
  const nearness = land.keys
    .filter(isSettlement)
    .map(({ hex: number, site }) => distance(hex, hexOf(number)) + (site === "village" ? 1 : 0));
  const nearest = Math.min(...nearness);
  return nearest <= 1 ? "dense" : nearest === 2 ? "sparse" : "wilderness";
}

function layOutSample(world: World, { land, countOf }: Sample): void {
  const { rows, roads, tracks, rivers, edgeRivers, fords, bridges, keys } = land;
  for (const [row, letters] of rows.entries()) {
    for (const [column, letter] of [...letters].entries()) {
      const hex = hexAt(USUAL_GRID, column + 1, row + 1);
      const terrain = commonGround(LETTERS[letter] ?? "plains", populationAt(land, hex));
      setGround(world, hex, makeGround(letter === "L" ? { ...terrain, cover: "forest" } : terrain));
    }
  }
  const runs: [WayKind, string[]][] = [
    ["road", roads],
    ["track", tracks],
    ["river", rivers],
    ["edgeRiver", edgeRivers],
  ];
  for (const [kind, hexes] of runs.flatMap(([kind, each]) => each.map((run) => [kind, hexesOf(run)] as const))) {
    for (const [place, from] of hexes.entries()) {
      const side = hexes[place + 1] && directionTo(from, hexes[place + 1] as Hex);
      if (side !== undefined) setSide(world, from, kind, side, true);
    }
  }
  for (const ford of fords) setBits(world, hexOf(ford), FLAGS.ford, true);
  for (const bridge of bridges) setBits(world, hexOf(bridge), FLAGS.bridge, true);
  for (const { hex, dweller, ...key } of keys) {
    setKey(world, hexOf(hex), { ...key, ...(dweller && { dweller: { name: dweller, count: countOf(dweller) } }) });
  }
}

/** The party knows the roads, what can be seen from them, and the place that it is making for. */
function tellOfHomeCountry(world: World, land: LandText): void {
  for (const hex of land.roads.flatMap(hexesOf)) {
    for (const side of DIRECTIONS) mapTruly(world, neighbour(hex, side), "glimpsed");
    mapTruly(world, hex, "told of");
  }
  mapTruly(world, hexOf(land.destination), "told of");
}

function sampleCampaign(seed: string, system: string, sample: Sample): World {
  const { land, daysBeforeStart, animals } = sample;
  const members = land.people.map(({ name, hitPoints, ...rest }, index) => ({
    ...newMember(`adventurer${index + 1}`, "person", name),
    hitPoints: { now: hitPoints, most: hitPoints },
    ...rest,
  }));
  const party = newParty(
    "party",
    [...members, newMember(animals.toLowerCase(), "animal", animals, 2)],
    { hex: hexOf(land.start) },
    21,
  );
  party.name = land.partyName;
  party.journey = { ...party.journey, course: "route", destination: hexOf(land.destination) };
  party.systems.weather = { allHaveFurs: true };
  // Built in place, since nothing else has seen it yet.
  const world = newWorld(seed, system, party);
  world.campaign = {
    ...world.campaign,
    calendar: { ...COMMON_CALENDAR, daysBeforeStart },
    grid: { ...USUAL_GRID },
    premise: land.premise,
  };
  layOutSample(world, sample);
  tellOfHomeCountry(world, land);
  findBearings(world);
  return world;
}

/** One hex, from which a paper map grows. */
function layGround(world: World, paper: Partial<PaperMap> = {}): void {
  const party = partyOf(world);
  if (party.position.hex) return;
  const { start = "1010", ground = "plains", ...layout } = paper;
  world.campaign.grid ??= { ...USUAL_GRID, ...layout, isOnPaper: true };
  const hex = parseHexNumber(world.campaign.grid, start);
  party.position = { ...party.position, hex };
  party.believed = { ...party.believed, hex };
  if (landOf(world).ground(hex) === 0) setGround(world, hex, makeGround(commonGround(ground)));
  findBearings(world);
}

function newCampaign(seed: string, system: string, { people, paper }: CampaignWish): World {
  const party = newParty("party", [newMember("people", "person", "Adventurers", people)], {}, 14);
  return changed(newWorld(seed, system, party), (world) => layGround(world, paper));
}

/** A hex system's campaigns: its sample, and new ones on a paper map. */
export function campaignsOn(system: string, sample: Sample): Campaigns {
  return {
    SAMPLE_NAME: sample.land.name,
    sampleCampaign: (seed) => sampleCampaign(seed, system, sample),
    newCampaign: (seed, wish) => newCampaign(seed, system, wish),
    layGround,
  };
}
