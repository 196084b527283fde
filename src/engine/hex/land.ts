import type { World } from "../world/schema";
import { neighbour, turned } from "./hex";
import type { Direction, DrawnHex, Hex, Key, Marker } from "./schema";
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

export function chunkOf({ q, r }: Hex): string {
  return `${q >> 4},${r >> 4}`;
}

export function placeOf({ q, r }: Hex): number {
  return ((q & 15) << 4) | (r & 15);
}

export function blankChunk(): { ground: number[]; ways: number[] } {
  return { ground: Array(CHUNK_SIDE ** 2).fill(0), ways: Array(CHUNK_SIDE ** 2).fill(0) };
}

/** Drawing and route-finding read along a chunk, so the last one is kept to hand. */
export function chunkFinder<Chunk>(
  chunks: Record<string, Chunk>,
  prefix: string = "",
): (hex: Hex) => Chunk | undefined {
  let [lastQ, lastR] = [Number.NaN, Number.NaN];
  let last: Chunk | undefined;
  return (hex) => {
    if (hex.q >> 4 !== lastQ || hex.r >> 4 !== lastR) {
      [lastQ, lastR] = [hex.q >> 4, hex.r >> 4];
      last = chunks[prefix + chunkOf(hex)];
    }
    return last;
  };
}

export function landOf(world: World): MapReader {
  const [land, keys] = [chunkFinder(world.land), chunkFinder(world.keys)];
  return {
    ground: (hex) => land(hex)?.ground[placeOf(hex)] ?? 0,
    ways: (hex) => land(hex)?.ways[placeOf(hex)] ?? 0,
    marker: (hex) => keys(hex)?.[placeOf(hex)],
  };
}

/** Each party's map is a set of chunks under its id. */
export function knownPrefix(world: World): string {
  return `${world.campaign.party}/`;
}

/** What the playing party has drawn. It holds nothing that they have not been told. */
export function partysMapOf(world: World): MapReader {
  const known = chunkFinder(world.known, knownPrefix(world));
  return {
    ground: (hex) => known(hex)?.ground[placeOf(hex)] ?? 0,
    ways: (hex) => known(hex)?.ways[placeOf(hex)] ?? 0,
    marker: (hex) => known(hex)?.markers[placeOf(hex)],
  };
}

export function keyAt(world: World, hex: Hex): Key | undefined {
  return world.keys[chunkOf(hex)]?.[placeOf(hex)];
}

export function setKey(world: World, hex: Hex, key: Key | null): void {
  world.keys[chunkOf(hex)] ??= {};
  const chunk = world.keys[chunkOf(hex)] ?? {};
  if (key) chunk[placeOf(hex)] = key;
  else delete chunk[placeOf(hex)];
}

export function regionIdAt(world: World, hex: Hex): string | undefined {
  return world.regionHexes[chunkOf(hex)]?.[placeOf(hex)];
}

export function setRegionAt(world: World, hex: Hex, region: string | null): void {
  world.regionHexes[chunkOf(hex)] ??= {};
  const chunk = world.regionHexes[chunkOf(hex)] ?? {};
  if (region) chunk[placeOf(hex)] = region;
  else delete chunk[placeOf(hex)];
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
  const map = partysMapOf(world);
  const marker = map.marker(hex);
  return {
    ground: map.ground(hex),
    ways: map.ways(hex),
    marker: marker ? { name: marker.name, site: marker.site } : null,
  };
}

export function draw(world: World, hex: Hex, { ground, ways, marker }: DrawnHex): void {
  const id = knownPrefix(world) + chunkOf(hex);
  world.known[id] ??= { ...blankChunk(), markers: {} };
  const chunk = world.known[id] as World["known"][string];
  const old = chunk.markers[placeOf(hex)];
  chunk.ground[placeOf(hex)] = ground;
  chunk.ways[placeOf(hex)] = ways;
  if (!marker) delete chunk.markers[placeOf(hex)];
  else if (old?.name !== marker.name || old.site !== marker.site) chunk.markers[placeOf(hex)] = { ...marker };
}

/** A hex as it looks from within or, with `isFromAfar`, from next door. A lair shows on no party's map. */
export function sightOf(world: World, hex: Hex, isFromAfar: boolean): DrawnHex {
  const land = landOf(world);
  const key = keyAt(world, hex);
  const isSeen = key && !key.isHidden && key.site !== "lair" && (key.name || key.site) && !isFromAfar;
  return { ground: land.ground(hex), ways: land.ways(hex), marker: isSeen ? { name: key.name, site: key.site } : null };
}

/** Puts a hex on the party's map where it truly lies. */
export function mapTruly(world: World, hex: Hex, how: "glimpsed" | "told of" | "trodden"): void {
  const old = drawnAt(world, hex);
  const sight = sightOf(world, hex, how === "glimpsed");
  if (sight.ground === 0) return;
  const isTrodden = how === "trodden" || hasFlag(old.ways, "trodden");
  draw(world, hex, {
    ...sight,
    ways: sight.ways | (isTrodden ? FLAGS.trodden : 0),
    marker: how === "glimpsed" ? old.marker : sight.marker,
  });
}

export function hasTrodden(world: World, hex: Hex): boolean {
  return hasFlag(partysMapOf(world).ways(hex), "trodden");
}

export function isSettlement(marker: Marker | undefined): boolean {
  return marker?.site === "village" || marker?.site === "town" || marker?.site === "city";
}
