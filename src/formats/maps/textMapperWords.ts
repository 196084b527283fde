import type { Site } from "../../engine/hex/schema";
import type { Terrain } from "../../engine/hex/terrain";
import { FLAGS } from "../../engine/hex/ways";
import { byWord, combined, type Ground, PARTS, siteIn, terrainIn } from "./words";

/** Starts the comments that carry what Text Mapper has no words for. */
export const OWN_COMMENT: string = "# daymarch ";

const COLOURS: Map<string, Ground> = byWord<Ground>([
  ["light-soil soil dark-soil light-green green poisoned", {}],
  ["dark-green", { cover: "woods" }],
  ["white", { cover: "snow" }],
  ["dust sand", { cover: "desert" }],
  ["rock light-grey grey dark-grey light-gray gray dark-gray", { relief: "rough" }],
  ["blue-green", { wetness: "marsh" }],
  ["water ocean coast", { wetness: "water" }],
]);

export const FLAG_WORDS: Map<string, number> = new Map([
  ["river", FLAGS.river],
  ["ford", FLAGS.ford],
  ["bridge", FLAGS.bridge],
]);

const DECORATION: RegExp = /^(cliffs?\d?|zone|dry|port|height\d+|arrow\w*)$/;

/** "cover-deep-snow" sets one part of the terrain outright. Text Mapper draws nothing for it. */
export function exactWord(part: string, kind: string): string {
  return `${part}-${kind.replace(" ", "-")}`;
}

const EXACT: Map<string, Ground> = new Map(
  Object.entries(PARTS).flatMap(([part, kinds]) => kinds.map((kind) => [exactWord(part, kind), { [part]: kind }])),
);

export interface Meaning {
  terrain?: Terrain;
  site: Site | null;
  flags: number;
  /** The words that meant nothing. */
  tags: string[];
}

/** The icons decide the terrain, and the colour only where there are none. */
export function meaningOf(words: string[], ask?: (word: string) => Terrain | undefined): Meaning {
  const meaning: Meaning = { site: null, flags: 0, tags: [] };
  const icons: Ground[] = [];
  const exact: Ground[] = [];
  let colour: Ground | undefined;
  for (const word of new Set(words)) {
    if (COLOURS.has(word)) colour = COLOURS.get(word);
    else if (EXACT.has(word)) exact.push(EXACT.get(word) ?? {});
    else if (FLAG_WORDS.has(word)) meaning.flags |= FLAG_WORDS.get(word) ?? 0;
    else if (!DECORATION.test(word)) {
      const site = siteIn(word);
      const icon = terrainIn(word) ?? (site ? undefined : ask?.(word));
      if (site && (!meaning.site || meaning.site === "landmark" || site === "ruin")) meaning.site = site;
      if (icon) icons.push(icon);
      else if (!site) meaning.tags.push(word);
    }
  }
  if (icons.length > 0 || colour || exact.length > 0)
    meaning.terrain = Object.assign(combined(icons.length > 0 ? icons : [colour ?? {}]), ...exact);
  return meaning;
}
