import type { World } from "../world/schema";
import { changed, partyOf } from "../world/world";
import { BLANK_KEY } from "./defaults";
import { DIRECTIONS, isSameHex, neighbour, within } from "./hex";
import {
  chunkOf,
  keyAt,
  knownPrefix,
  landOf,
  mapTruly,
  partysMapOf,
  setBits,
  setGround,
  setKey,
  setRegionAt,
  setSide,
} from "./land";
import type { Direction, Hex, Site } from "./schema";
import { type CommonGround, commonGround, makeGround, parseGround, type Terrain } from "./terrain";
import { FLAGS, hasSide, SIDED, type WayKind } from "./ways";

export type Paint =
  | { tool: "ground"; value: CommonGround }
  | { tool: "people"; value: Terrain["population"] }
  | { tool: "way"; value: WayKind }
  | { tool: "crossing"; value: "ford" | "bridge" }
  | { tool: "site"; value: Site }
  | { tool: "region"; value: string | null }
  | { tool: "erase"; value: "roads" | "rivers" | "keys" | "everything" };

export interface Stroke {
  hexes: Hex[];
  /** The sides that a road or river crosses, or that an edge river runs along. */
  sides: [Hex, Direction][];
}

const ERASED: Record<"roads" | "rivers", { kinds: WayKind[]; flags: number }> = {
  roads: { kinds: ["road", "track"], flags: 0 },
  rivers: { kinds: ["river", "edgeRiver"], flags: FLAGS.river | FLAGS.ford | FLAGS.bridge },
};

/**
 * A change reaches the party's own map only where it stands and can see, so that what is prepared further off stays
 * secret. It sees the six hexes around it, unless its system gives `inSight`. A map that is astray is left alone.
 */
export function correctPartysMap(world: World, hexes: readonly Hex[], inSight?: readonly Hex[]): void {
  const {
    astray,
    position: { hex: at },
  } = partyOf(world);
  if (astray || !at) return;
  const map = partysMapOf(world);
  for (const hex of [at, ...(inSight ?? within(at, 1))])
    if (map.ground(hex) !== 0 && hexes.some((each) => isSameHex(each, hex)))
      mapTruly(world, hex, isSameHex(hex, at) && map.marker(hex) ? "told of" : "glimpsed");
}

function erase(world: World, hex: Hex, what: (Paint & { tool: "erase" })["value"], isOccupied: boolean): void {
  if (what === "keys" || what === "everything") setKey(world, hex, null);
  if (what === "keys") return;
  const ways = landOf(world).ways(hex);
  const { kinds, flags } =
    what === "everything" ? { kinds: Object.keys(SIDED) as WayKind[], flags: ways } : ERASED[what];
  if (ways !== 0) {
    for (const kind of kinds)
      for (const side of DIRECTIONS) if (hasSide(ways, kind, side)) setSide(world, hex, kind, side, false);
    setBits(world, hex, flags, false);
  }
  if (what !== "everything") return;
  setRegionAt(world, hex, null);
  if (!isOccupied && landOf(world).ground(hex)) setGround(world, hex, 0);
}

function apply(
  world: World,
  { tool, value }: Paint,
  { hexes, sides }: Stroke,
  occupied: readonly (Hex | null)[],
): void {
  if (tool === "way") for (const [hex, side] of sides) setSide(world, hex, value, side, true);
  const land = landOf(world);
  for (const hex of hexes) {
    const ground = land.ground(hex);
    if (tool === "ground") setGround(world, hex, makeGround(commonGround(value, parseGround(ground).population)));
    if (tool === "people" && ground) setGround(world, hex, makeGround({ ...parseGround(ground), population: value }));
    if (tool === "site") setKey(world, hex, { ...BLANK_KEY, ...keyAt(world, hex), site: value });
    if (tool === "region") setRegionAt(world, hex, value);
    if (tool === "erase")
      erase(
        world,
        hex,
        value,
        occupied.some((each) => isSameHex(each, hex)),
      );
    if (tool === "crossing") {
      setBits(world, hex, FLAGS.ford | FLAGS.bridge, false);
      setBits(world, hex, FLAGS[value], true);
    }
  }
}

/**
 * The world after one stroke. The ground under each party, and under `occupied`, is never erased.
 * It works on plain copies of the chunks in reach, since a draft is far too slow for filling a sea.
 */
export function painted(
  world: World,
  paint: Paint,
  stroke: Stroke,
  occupied: readonly (Hex | null)[] = [],
  inSight?: readonly Hex[],
): World {
  const reached = [
    ...(paint.tool === "erase" ? stroke.hexes.flatMap((hex) => within(hex, 1)) : stroke.hexes),
    ...stroke.sides.flatMap(([hex, side]) => [hex, neighbour(hex, side)]),
  ];
  const ids = [...new Set(reached.map(chunkOf))];
  const rows = (["land", "keys", "regionHexes", "known"] as const).flatMap((kind) =>
    ids.map((id) => [kind, kind === "known" ? knownPrefix(world.campaign.party) + id : id] as const),
  );
  const { land, keys, regionHexes, known } = world;
  const next = { ...world, land: { ...land }, keys: { ...keys }, regionHexes: { ...regionHexes }, known: { ...known } };
  for (const [kind, id] of rows)
    if (world[kind][id]) Object.assign(next[kind], { [id]: JSON.parse(JSON.stringify(world[kind][id])) });

  apply(next, paint, stroke, [...occupied, ...Object.values(world.parties).map(({ position }) => position.hex)]);
  if (paint.tool !== "region") correctPartysMap(next, reached, inSight);

  // A chunk that came out the same stays the same row, so that it is neither stored again nor undone.
  const changes = rows.filter(
    ([kind, id]) => JSON.stringify(next[kind][id] ?? {}) !== JSON.stringify(world[kind][id] ?? {}),
  );
  return changed(world, (draft) => {
    for (const [kind, id] of changes) Object.assign(draft[kind], { [id]: next[kind][id] });
  });
}
