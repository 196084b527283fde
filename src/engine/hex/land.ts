import { workedOutOnce } from "../workedOutOnce";
import type { World } from "../world/schema";
import { neighbour, turned } from "./hex";
import type { Direction, DrawnHex, Hex, Key, Marker } from "./schema";
import { parseGround, type Terrain } from "./terrain";
import { FLAGS, hasFlag, sideBit, type WayKind } from "./ways";

// The true land and each party's map of it, kept in chunks so that a step copies and stores only a little.
// The functions that change something work on a draft of the world.

export const CHUNK_SIDE: number = 16;

/** Either map, read the same way. */
export interface MapReader {
  ground(hex: Hex): number;
  ways(hex: Hex): number;
  marker(hex: Hex): Marker | undefined;
}

// An id that is built afresh takes several times as long to look up.
const chunkNamer: (prefix: string) => (hex: Hex) => string = workedOutOnce((prefix) => {
  const nameOf = workedOutOnce((chunk: number) => `${prefix}${chunk >> 15},${(chunk & 0x7fff) - 0x4000}`);
  return ({ q, r }) => nameOf(((q >> 4) << 15) + (r >> 4) + 0x4000);
});

export const chunkOf: (hex: Hex) => string = chunkNamer("");

export function placeOf({ q, r }: Hex): number {
  return ((q & 15) << 4) | (r & 15);
}

export function blankChunk(): { ground: number[]; ways: number[] } {
  return { ground: Array(CHUNK_SIDE ** 2).fill(0), ways: Array(CHUNK_SIDE ** 2).fill(0) };
}

/** Reads the chunks that are kept under a prefix. Drawing and route-finding go along a chunk, so the last is kept to hand. */
export function chunkFinder<Chunk>(
  chunks: Record<string, Chunk>,
  prefix: string = "",
): (hex: Hex) => Chunk | undefined {
  const idOf = chunkNamer(prefix);
  let lastQ = Number.NaN;
  let lastR = Number.NaN;
  let last: Chunk | undefined;
  return (hex) => {
    if (hex.q >> 4 !== lastQ || hex.r >> 4 !== lastR) {
      lastQ = hex.q >> 4;
      lastR = hex.r >> 4;
      last = chunks[idOf(hex)];
    }
    return last;
  };
}

export function landOf(world: World): MapReader {
  const land = chunkFinder(world.land);
  return {
    ground: (hex) => land(hex)?.ground[placeOf(hex)] ?? 0,
    ways: (hex) => land(hex)?.ways[placeOf(hex)] ?? 0,
    marker: (hex) => keyAt(world, hex),
  };
}

/** Each party's map is a set of chunks under its id. */
export const knownPrefix: (party: string) => string = workedOutOnce((party) => `${party}/`);

function knownChunkId(world: World, hex: Hex): string {
  return chunkNamer(knownPrefix(world.campaign.party))(hex);
}

/** What the playing party has drawn. It holds nothing that they have not been told. */
export function partysMapOf(world: World): MapReader {
  const known = chunkFinder(world.known, knownPrefix(world.campaign.party));
  return {
    ground: (hex) => known(hex)?.ground[placeOf(hex)] ?? 0,
    ways: (hex) => known(hex)?.ways[placeOf(hex)] ?? 0,
    marker: (hex) => known(hex)?.markers[placeOf(hex)],
  };
}

export function keyAt(world: World, hex: Hex): Key | undefined {
  return world.keys[chunkOf(hex)]?.[placeOf(hex)];
}

function setIn<Value>(chunks: Record<string, Record<string, Value>>, hex: Hex, value: Value | null): void {
  chunks[chunkOf(hex)] ??= {};
  const chunk = chunks[chunkOf(hex)] ?? {};
  if (value) chunk[placeOf(hex)] = value;
  else delete chunk[placeOf(hex)];
}

export function setKey(world: World, hex: Hex, key: Key | null): void {
  setIn(world.keys, hex, key);
}

export function regionIdAt(world: World, hex: Hex): string | undefined {
  return world.regionHexes[chunkOf(hex)]?.[placeOf(hex)];
}

export function setRegionAt(world: World, hex: Hex, region: string | null): void {
  setIn(world.regionHexes, hex, region);
}

function landChunkFor(world: World, hex: Hex): World["land"][string] {
  world.land[chunkOf(hex)] ??= blankChunk();
  return world.land[chunkOf(hex)] as World["land"][string];
}

export function setGround(world: World, hex: Hex, ground: number): void {
  landChunkFor(world, hex).ground[placeOf(hex)] = ground;
}

export function setBits(world: World, hex: Hex, bits: number, isOn: boolean): void {
  const { ways } = landChunkFor(world, hex);
  const old = ways[placeOf(hex)] ?? 0;
  ways[placeOf(hex)] = isOn ? old | bits : old & ~bits;
}

/** A side belongs to two hexes, and both are told. */
export function setSide(world: World, hex: Hex, kind: WayKind, side: Direction, isOn: boolean): void {
  setBits(world, hex, sideBit(kind, side), isOn);
  setBits(world, neighbour(hex, side), sideBit(kind, turned(side, 3)), isOn);
}

export function drawnAt(world: World, hex: Hex): DrawnHex {
  const chunk = world.known[knownChunkId(world, hex)];
  const place = placeOf(hex);
  const marker = chunk?.markers[place];
  return {
    ground: chunk?.ground[place] ?? 0,
    ways: chunk?.ways[place] ?? 0,
    marker: marker ? { name: marker.name, site: marker.site } : null,
  };
}

/** The ids of the chunks that a draft of the maps has copied, and so may write into. */
const copiedBy: WeakMap<World["known"], Set<string>> = new WeakMap();

/** Copies a chunk before it first changes it, so that a step need not copy the chunks that it only reads. */
export function draw(world: World, hex: Hex, { ground, ways, marker }: DrawnHex): void {
  const id = knownChunkId(world, hex);
  const place = placeOf(hex);
  let chunk = world.known[id] ?? { ...blankChunk(), markers: {} };
  const old = chunk.markers[place];
  const isMarkedAlike = old?.name === marker?.name && old?.site === marker?.site;
  if (isMarkedAlike && chunk.ground[place] === ground && chunk.ways[place] === ways) return;
  const copied = copiedBy.get(world.known) ?? new Set();
  if (!copied.has(id)) {
    copiedBy.set(world.known, copied.add(id));
    world.known[id] = chunk = { ground: chunk.ground.slice(), ways: chunk.ways.slice(), markers: chunk.markers };
  }
  chunk.ground[place] = ground;
  chunk.ways[place] = ways;
  if (isMarkedAlike) return;
  chunk.markers = { ...chunk.markers };
  if (marker) chunk.markers[place] = { ...marker };
  else delete chunk.markers[place];
}

/** A hex as it looks from within or, with `isFromAfar`, from next door. A lair shows on no party's map. */
export function sightOf(world: World, hex: Hex, isFromAfar: boolean): DrawnHex {
  const chunk = world.land[chunkOf(hex)];
  const key = isFromAfar ? undefined : keyAt(world, hex);
  const isSeen = key && !key.isHidden && key.site !== "lair" && (key.name || key.site);
  return {
    ground: chunk?.ground[placeOf(hex)] ?? 0,
    ways: chunk?.ways[placeOf(hex)] ?? 0,
    marker: isSeen ? { name: key.name, site: key.site } : null,
  };
}

/** Puts a hex on the party's map where it truly lies. */
export function mapTruly(world: World, hex: Hex, how: "glimpsed" | "told of" | "trodden"): void {
  const old = drawnAt(world, hex);
  const sight = sightOf(world, hex, how === "glimpsed");
  if (sight.ground === 0) return;
  const isTrodden = how === "trodden" || hasFlag(old.ways, "trodden");
  draw(world, hex, {
    ground: sight.ground,
    ways: sight.ways | (isTrodden ? FLAGS.trodden : 0),
    marker: how === "glimpsed" ? old.marker : sight.marker,
  });
}

export function hasTrodden(world: World, hex: Hex): boolean {
  return hasFlag(drawnAt(world, hex).ways, "trodden");
}

export function isSettlement(marker: Marker | undefined): boolean {
  return marker?.site === "village" || marker?.site === "town" || marker?.site === "city";
}

export function terrainAt(world: World, hex: Hex): Terrain {
  return parseGround(landOf(world).ground(hex));
}
