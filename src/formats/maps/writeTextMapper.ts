import { hexesOfChunks, mapChunksOf } from "../../engine/hex/chunks";
import { columnAndRow } from "../../engine/hex/grid";
import { DIRECTIONS, hexId, neighbour, turned } from "../../engine/hex/hex";
import { keyAt, landOf, type MapReader, partysMapOf, regionIdAt } from "../../engine/hex/land";
import type { Hex, Site } from "../../engine/hex/schema";
import { type Look, lookOf, parseGround, type Terrain } from "../../engine/hex/terrain";
import { hasSide, type WayKind } from "../../engine/hex/ways";
import { Refusal } from "../../engine/refusal";
import type { World } from "../../engine/world/schema";
import type { Edition } from "../out/journal";
import { exactWord, FLAG_WORDS, meaningOf, OWN_COMMENT } from "./textMapperWords";

const LOOKS: Record<Look, string> = {
  plains: "light-green grass",
  scrub: "light-green bushes",
  woods: "green trees",
  forest: "green forest",
  jungle: "dark-green forest",
  "low hills": "light-green hill",
  hills: "light-soil hill",
  "wooded hills": "green forest-hill",
  rough: "rock",
  mountains: "light-grey mountain",
  peaks: "white mountains",
  marsh: "blue-green marsh",
  swamp: "dark-grey swamp",
  desert: "sand desert",
  water: "water",
  impassable: "dark-grey mountains",
  snow: "white",
};

const SITE_WORDS: Partial<Record<Site, string>> = { landmark: "shrine" };
const PATH_TYPES = { river: "river", road: "road", track: "trail" } as const;

function groundWords(ground: number): string {
  const terrain = parseGround(ground);
  const words = LOOKS[lookOf(terrain)].split(" ");
  const read = meaningOf(words).terrain;
  const missed = Object.entries(terrain).filter(([part, kind]) => read?.[part as keyof Terrain] !== kind);
  return [...words, ...missed.map(([part, kind]) => exactWord(part, kind))].join(" ");
}

function label(text: string): string {
  return `"${text.replace(/["“”<>&|`\p{Cc}\u2028\u2029]/gu, (sign) => `&#${sign.charCodeAt(0)};`)}"`;
}

function json(value: object): string {
  return JSON.stringify(value).replace(
    /[<>&`\u2028\u2029]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Each side that has this kind of way, once, in runs of up to `longest` hexes. */
function runsOf(map: MapReader, hexes: Hex[], kind: WayKind, longest: number): Hex[][] {
  const done = new Set<string>();
  const onward = (hex: Hex): Hex | undefined => {
    const side = DIRECTIONS.find((each) => hasSide(map.ways(hex), kind, each) && !done.has(`${hexId(hex)}/${each}`));
    if (side === undefined) return undefined;
    done.add(`${hexId(hex)}/${side}`).add(`${hexId(neighbour(hex, side))}/${turned(side, 3)}`);
    return neighbour(hex, side);
  };
  const runs: Hex[][] = [];
  for (const hex of hexes) {
    for (let next = onward(hex); next; next = onward(hex)) {
      const run = [hex];
      while (next) next = run.push(next) < longest ? onward(next) : undefined;
      runs.push(run);
    }
  }
  return runs;
}

/** The players' edition is written from the party's own map alone. */
export function makeTextMapper(world: World, edition: Edition): string {
  const { grid } = world.campaign;
  if (!grid) throw new Refusal("This campaign has no hex map.");
  const isReferees = edition === "referee";
  const map = isReferees ? landOf(world) : partysMapOf(world);

  const chunks = isReferees
    ? Object.keys({ ...world.land, ...world.keys })
    : mapChunksOf(world, world.campaign.party).map(([id]) => id);
  const all = hexesOfChunks(chunks).filter((hex) => map.ground(hex) || map.marker(hex));
  all.sort((a, b) => a.q - b.q || a.r - b.r);
  const hexes = all.filter(map.ground);
  // One path can't mix the two ways of writing a number.
  const numbers = (run: Hex[]): string => {
    const points = run.map((hex) => columnAndRow(grid, hex));
    const dot = points.flat().some((part) => Math.abs(part) > 99) ? "." : "";
    const digits = (part: number): string => (part < 0 ? "-" : "") + `${Math.abs(part)}`.padStart(2, "0");
    return points.map((point) => point.map(digits).join(dot)).join("-");
  };

  const { top, shifted, ...scale } = grid;
  const lines = [`${OWN_COMMENT}grid ${json(scale)}`];
  if (top === "pointy") lines.push("option horizontal");
  if (shifted === "odd") lines.push("option swap-even-odd");
  const words: Record<number, string> = {};
  for (const hex of hexes) {
    const { name, site } = map.marker(hex) ?? {};
    words[map.ground(hex)] ??= groundWords(map.ground(hex));
    const flags = [...FLAG_WORDS].flatMap(([word, bit]) => (map.ways(hex) & bit ? word : []));
    const parts = [words[map.ground(hex)], ...flags, site && (SITE_WORDS[site] ?? site), name && label(name)];
    lines.push(`${numbers([hex])} ${parts.filter(Boolean).join(" ")}`);
  }
  for (const [kind, type] of Object.entries(PATH_TYPES))
    for (const run of runsOf(map, hexes, kind as WayKind, 100)) lines.push(`${numbers(run)} ${type}`);
  for (const run of runsOf(map, hexes, "edgeRiver", 2)) lines.push(`${OWN_COMMENT}edge-river ${numbers(run)}`);
  for (const hex of isReferees ? all : []) {
    const region = world.regions[regionIdAt(world, hex) ?? ""];
    if (region) lines.push(`${OWN_COMMENT}region ${numbers([hex])} ${label(region.name)}`);
    const key = keyAt(world, hex);
    if (!key) continue;
    const { name, site, ...rest } = key;
    // A label is tidied as it is read, so an untidy name is kept here too.
    const isLabelEnough = map.ground(hex) && !/[[{}]|[^\S ]|^ | $| {2}/.test(name);
    if (!isLabelEnough || Object.values(rest).some(Boolean))
      lines.push(`${OWN_COMMENT}key ${numbers([hex])} ${json(isLabelEnough ? rest : key)}`);
  }
  lines.push('road path attributes stroke="#6b4a25" stroke-width="10" fill="none"', "include gnomeyland.txt", "");
  return lines.join("\n");
}
