import type { Site } from "../../engine/hex/schema";
import { COVERS, PLAINS, POPULATIONS, RELIEFS, type Terrain, WETNESSES } from "../../engine/hex/terrain";
import type { PathKind } from "./reading";

export const PARTS = { relief: RELIEFS, cover: COVERS, wetness: WETNESSES, population: POPULATIONS } as const;

export type Ground = Partial<Terrain>;

export function byWord<Value>(groups: [words: string, value: Value][]): Map<string, Value> {
  return new Map(groups.flatMap(([words, value]) => words.split(" ").map((word) => [word, value] as const)));
}

const SHORES: string = "coast coastal shore beach island isle";

const GROUNDS: Map<string, Ground> = byWord<Ground>([
  [`plain grass grassy grassland grazing meadow prairie steppe savanna savannah clear open tundra ${SHORES}`, {}],
  ["valley pasture lowland flatland plateau oasis", {}],
  ["field farm farmland cultivated settled", { population: "sparse" }],
  ["scrub scrubland bush brush brushland shrub shrubland heath heathland moor moorland", { cover: "scrub" }],
  ["tree wood wooded woodland fir grove", { cover: "woods" }],
  ["forest forested taiga evergreen deciduous", { cover: "forest" }],
  ["jungle rainforest", { cover: "jungle" }],
  ["desert dune sand sandy cactus waste wasteland", { cover: "desert" }],
  ["snow snowy snowfield snowcapped ice icy arctic", { cover: "snow" }],
  ["glacier", { cover: "deep snow" }],
  ["foothill down rolling", { relief: "low hills" }],
  ["rough broken badland barren rock canyon crag lava", { relief: "rough" }],
  ["hill hilly highland", { relief: "hills" }],
  ["mountain mountainous mtn volcano volcanic alpine", { relief: "mountains" }],
  ["peak needle", { relief: "peaks" }],
  ["impassable", { relief: "impassable" }],
  ["marsh marshy marshland bog fen mire wetland", { wetness: "marsh" }],
  ["swamp swampy swampland mangrove", { wetness: "marsh", cover: "woods" }],
  ["water sea ocean lake shoal reef kelp bay fin", { wetness: "water" }],
]);

const SITES: Map<string, Site> = byWord<Site>([
  ["ruin ruined dungeon tomb crypt", "ruin"],
  ["lair den", "lair"],
  ["city capital metropolis", "city"],
  ["town", "town"],
  ["village thorp hamlet", "village"],
  ["castle keep tower fort fortress stronghold citadel", "castle"],
  ["landmark shrine temple law chaos cave mine pyramid house monolith monastery inn", "landmark"],
]);

function tokensOf(phrase: string): string[] {
  return (
    phrase
      .normalize("NFKC")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

function found<Value>(words: Map<string, Value>, token: string): Value | undefined {
  return words.get(token) ?? words.get(token.replace(/s$/, "")) ?? words.get(token.replace(/es$/, ""));
}

/** Where two words speak of the same part, the harder going wins. */
export function combined(grounds: Ground[]): Terrain {
  const hardest = Object.entries(PARTS).map(([part, kinds]) => [
    part,
    kinds.findLast((kind) => grounds.some((ground) => ground[part as keyof Terrain] === kind)) ?? kinds[0],
  ]);
  return { ...PLAINS, ...Object.fromEntries(hardest) };
}

/** Reads "Hills Forest Evergreen", "fir-mountains" or "swamp forest". Undefined if no word in it is terrain. */
export function terrainIn(phrase: string): Terrain | undefined {
  const tokens = tokensOf(phrase);
  const grounds = tokens.flatMap((token) => found(GROUNDS, token) ?? []);
  if (grounds.length === 0) return undefined;
  const terrain = combined(grounds);
  if (terrain.cover === "forest" && tokens.includes("light")) terrain.cover = "woods";
  if (terrain.wetness === "water" && SHORES.split(" ").some((shore) => tokens.includes(shore))) terrain.wetness = "dry";
  return terrain;
}

/** True if the phrase says nothing that its terrain doesn't. */
export function isOnlyTerrain(phrase: string): boolean {
  return tokensOf(phrase).every((token) => found(GROUNDS, token) ?? found(SITES, token));
}

export function siteIn(phrase: string): Site | null {
  const sites = tokensOf(phrase).map((token) => found(SITES, token));
  return sites.includes("ruin") ? "ruin" : (sites.find(Boolean) ?? null);
}

export function wayIn(phrase: string): PathKind | undefined {
  if (/river|stream|creek|brook|canal/i.test(phrase)) return "river";
  if (/road|highway/i.test(phrase)) return "road";
  return /trail|track|path/i.test(phrase) ? "track" : undefined;
}
