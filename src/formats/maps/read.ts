import { Refusal } from "../../engine/refusal";
import { readHexKey } from "./hexKey";
import { findLayout } from "./keyColumns";
import { isPerilousShores, readPerilousShores } from "./perilousShores";
import { isProseKey, readProseKey } from "./proseKey";
import type { MapReading, MapWishes } from "./reading";
import { Survey } from "./survey";
import { isTextMapper, readTextMapper } from "./textMapper";
import { isWorldographer, readWorldographer } from "./worldographer";

export interface MapFormat {
  name: string;
  /** It can be added to a map that is already there. */
  merges?: boolean;
  /** The same text may hold tables, or be one. */
  mayBeTables?: boolean;
  fits(text: string): unknown;
  read(text: string, survey: Survey): Promise<MapReading>;
}

const FORMATS: MapFormat[] = [
  { name: "Worldographer map", fits: isWorldographer, read: readWorldographer },
  { name: "Perilous Shores map", fits: isPerilousShores, read: readPerilousShores },
  { name: "Hex key", merges: true, mayBeTables: true, fits: findLayout, read: readHexKey },
  { name: "Hex key", merges: true, mayBeTables: true, fits: isProseKey, read: readProseKey },
  { name: "Text Mapper map", mayBeTables: true, fits: isTextMapper, read: readTextMapper },
];

const OTHER_MAPS: [RegExp, string][] = [
  [/\b\d{4}\s[^\n]{0,60}\b[A-EX][\dA-F]{6}-[\dA-Z]\b|^include \S*traveller/m, "a Traveller star map"],
  [
    /^include \S*(gridmapper|dungeon)|^\d{4,6} [^"\n]{0,60}\b(empty|door|stair)\b[^"\n]{0,40}\n\d{4,6} empty\b/m,
    "a dungeon on a square grid",
  ],
  [/^\s*\{[^[]{0,2000}"rects"\s*:/, "a dungeon on a square grid"],
];

function withPlainBreaks(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** Undefined if the text is no map. One that Daymarch can't use is refused. */
export function mapFormatOf(given: string): MapFormat | undefined {
  // A note may hold its map anywhere, and Text Mapper's `include` comes last.
  const text = withPlainBreaks(given.length > 2e6 ? `${given.slice(0, 2e6)}\n${given.slice(-2000)}` : given);
  const other = OTHER_MAPS.find(([sign]) => sign.test(text));
  if (other && !text.startsWith("# daymarch") && !text.startsWith("<"))
    throw new Refusal(`This is ${other[1]}. Daymarch reads hex maps of a land.`);
  return FORMATS.find(({ fits }) => fits(text));
}

export function readMap(text: string, format: MapFormat, wishes: MapWishes = {}): Promise<MapReading> {
  return format.read(withPlainBreaks(text), new Survey(wishes));
}
