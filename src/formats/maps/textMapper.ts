import * as v from "valibot";
import { BLANK_KEY } from "../../engine/hex/defaults";
import { columnAndRow, hexAt } from "../../engine/hex/grid";
import { distance, isSameHex, neighbour, packed } from "../../engine/hex/hex";
import { keyAt, setBits } from "../../engine/hex/land";
import { type Direction, grid, type Hex, keyChunk } from "../../engine/hex/schema";
import type { WayKind } from "../../engine/hex/ways";
import { Refusal } from "../../engine/refusal";
import { entity } from "../markup";
import { quoted } from "../quoted";
import { BATCH, type MapReading } from "./reading";
import { limitListed, type Survey } from "./survey";
import { type Meaning, meaningOf, OWN_COMMENT } from "./textMapperWords";
import { wayIn } from "./words";

interface Point {
  column: number;
  row: number;
  level: number;
}

interface Entry {
  points: Point[];
  rest: string;
}

const FENCE: RegExp = /^[> \t]*(?:`{3,}|~{3,}) ?text-?mapper.*$/gim;
const POINT: RegExp = /(?:(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d\d))?|(-?\d\d)(-?\d\d)(\d\d)?)(-|\s+|$)/y;
const LABEL: RegExp = /(?:name=)?(?:"([^"]*)"|“([^“”]*)”)/g;
const DRAWING: RegExp = /^(\S+\s+(attributes|path|lib|xml)\s|(text|glow|label|other|url)\s|<)/;
const STYLE: RegExp = /^(include \S+\.txt|\S+ (path )?attributes \S+=|# daymarch grid)/m;
/** The order in which Text Mapper tries the neighbours, from north-west. */
const TRIED: Direction[] = [5, 0, 1, 2, 3, 4];

function parseEntry(line: string): Entry | undefined {
  const points: Point[] = [];
  POINT.lastIndex = 0;
  for (let match = POINT.exec(line); match; match = POINT.exec(line)) {
    const [column, row, level] = match[1] ? match.slice(1, 4) : match.slice(4, 7);
    points.push({ column: Number(column) + 0, row: Number(row) + 0, level: Number(level ?? 0) });
    if (match[7] !== "-") return { points, rest: line.slice(POINT.lastIndex) };
  }
  return undefined;
}

function wordsOf(rest: string): string[] {
  const bare = rest.replace(LABEL, " ").replace(/\b[a-z]{4,9}\([^()]*\)|(^|\s)#.*|["“].*/g, " ");
  return bare
    .toLowerCase()
    .split(/\s+/)
    .filter((word) => /\p{L}/u.test(word));
}

function labelsOf(rest: string): string[] {
  return Array.from(rest.matchAll(LABEL), ([, straight, curly]) =>
    // Obsidian puts a link before the label.
    ((straight ?? curly ?? "").split("|").at(-1) ?? "").replace(/&(#?\w{2,8});/g, entity),
  ).filter(Boolean);
}

export function isTextMapper(text: string): boolean {
  if (text.search(FENCE) >= 0 || STYLE.test(text)) return true;
  const numbered = text
    .split("\n", 400)
    .map((line) => line.trim())
    .filter((line) => /^-?\d/.test(line));
  // "01-04 wolves" could be column 1 and row −4, and is a table's row.
  const shaped = numbered.filter((line) => {
    const entry = !/^\d\d-/.test(line) && parseEntry(line);
    if (!entry) return false;
    const words = wordsOf(entry.rest.slice(0, 300));
    const { tags } = meaningOf(words);
    return tags.length * 2 <= words.length || (tags.length < 3 && /^-?0\d+[ .][\w .-]*($|["“])/.test(line));
  });
  return shaped.length * 2 > numbered.length;
}

export const REST_OF_NOTE: string = "The rest of the note";

/** The lines of the map, with those of an Obsidian note around it blanked so that the numbering holds. */
function linesOf(text: string, survey: Survey): string[] {
  const fences = [...text.matchAll(FENCE)].slice(0, 50);
  const names = fences.map((_, place) => `${place + 1}`);
  const fence = fences[fences.length > 1 ? Number(survey.ask("layout", "Map in the note", names, "1")) - 1 : 0];
  if (!fence) return text.split("\n");
  const inside = text.slice(fence.index + fence[0].length);
  const end = inside.search(/^[> \t]*(```|~~~)/m);
  if (end < 0) throw new Refusal("The text-mapper block is never closed. The note may have been cut short.");
  const before = text.slice(0, fence.index);
  if ((before + inside.slice(end + 3)).trim()) survey.leaveOut(REST_OF_NOTE);
  return (before.replace(/.+/g, "") + inside.slice(0, end).replace(/^>[> ]*/gm, "")).split("\n");
}

/** Points are waypoints. Each step is to the neighbour whose column and row are nearest the next. */
function addPath(survey: Survey, kind: WayKind, points: Point[]): void {
  let at: Hex | undefined;
  for (const { column, row } of points) {
    const goal = hexAt(survey.grid, column, row);
    at ??= goal;
    survey.countSteps(distance(at, goal));
    while (!isSameHex(at, goal)) {
      const from: Hex = at;
      let least = Number.POSITIVE_INFINITY;
      for (const side of TRIED) {
        const [across, down] = columnAndRow(survey.grid, neighbour(from, side));
        const gap = (across - column) ** 2 + (down - row) ** 2;
        if (gap < least) [least, at] = [gap, neighbour(from, side)];
      }
      survey.join(kind, from, at);
    }
  }
}

function parseJson(text: string): object | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** False if the comment is damaged. */
function readOwnComment(survey: Survey, comment: string): boolean {
  const [, what, rest = ""] = /^(\S+) (.*)/.exec(comment) ?? [];
  if (what === "grid") {
    const read = v.safeParse(grid, { ...parseJson(rest), top: survey.grid.top, shifted: survey.grid.shifted });
    if (read.success) survey.grid = read.output;
    return read.success;
  }
  const entry = parseEntry(rest);
  const hexes = entry?.points.map(({ column, row }) => hexAt(survey.grid, column, row)) ?? [];
  const [hex, next] = hexes;
  if (!entry || !hex) return false;
  if (what === "edge-river" && next) survey.join("edgeRiver", hex, next);
  else if (what === "region") for (const each of hexes) survey.addToRegion(labelsOf(entry.rest)[0] ?? "Region", each);
  else {
    const parts = what === "key" ? parseJson(entry.rest) : undefined;
    const read = parts && v.safeParse(keyChunk, { key: { ...BLANK_KEY, ...keyAt(survey.world, hex), ...parts } });
    if (!read?.success || !read.output.key) return false;
    survey.putKey(hex, read.output.key);
  }
  return true;
}

/** Sorts the lines into hexes by level, paths and the app's own comments, and takes the layout from the options. */
async function sortLines(
  text: string,
  survey: Survey,
): Promise<{ levels: Map<number, Map<number, Entry>>; paths: Entry[]; comments: string[] }> {
  const { pause } = survey.wishes;
  const levels = new Map<number, Map<number, Entry>>();
  const paths: Entry[] = [];
  const comments: string[] = [];
  const lines = linesOf(text, survey);
  await pause?.(0);
  limitListed(lines, (line) => /^\s*-?\d+(\.?-?\d+){0,2}\s/.exec(line.slice(0, 20))?.[0]);
  for (const [place, untrimmed] of lines.entries()) {
    if (place % BATCH === 0) await pause?.(place / lines.length / 3);
    const line = untrimmed.trim().replace(/^\S+/, (first) => first.replaceAll("&#45;", "-").replace(/[–−]/g, "-"));
    const entry = parseEntry(line);
    const [point, second] = entry?.points ?? [];
    if (entry && second) paths.push(entry);
    else if (entry && point) {
      if (/^[^"“]*["“][^"”]*$/.test(entry.rest)) survey.leaveOut(`Line ${place + 1}: a label that is never closed`);
      const hexes = levels.get(point.level) ?? new Map<number, Entry>();
      // The layout may be given further down, so the printed numbers stand in for the hex.
      const id = packed({ q: point.column, r: point.row });
      const under = hexes.get(id);
      if (under) under.rest += ` ${entry.rest}`;
      else hexes.set(id, entry);
      levels.set(point.level, hexes);
    } else if (line.startsWith(OWN_COMMENT)) comments.push(line.slice(OWN_COMMENT.length));
    else if (/^option\s+horizontal\b/.test(line)) survey.grid.top = "pointy";
    else if (/^option\s+swap-even-odd\b/.test(line)) survey.grid.shifted = "odd";
    else if (/^include\s/.test(line)) survey.leaveOut(`${quoted(line)}, which is not fetched`);
    else if (DRAWING.test(line)) survey.leaveOut("Drawing instructions");
    else if (line && !line.startsWith("#")) survey.leaveOut(`Line ${place + 1}: ${quoted(line)}`);
  }
  return { levels, paths, comments };
}

async function readHexes(survey: Survey, entries: Entry[]): Promise<void> {
  const { pause } = survey.wishes;
  const meanings = new Map<string, Meaning>();
  for (const [place, { points, rest }] of entries.entries()) {
    if (place % BATCH === 0) await pause?.((1 + (2 * place) / entries.length) / 3);
    const [{ column, row }] = points as [Point];
    const hasLabels = /["“]/.test(rest);
    const words = hasLabels ? wordsOf(rest).join(" ") : rest;
    const meaning = meanings.get(words) ?? meaningOf(wordsOf(words), (word) => survey.askTerrain(word));
    meanings.set(words, meaning);
    const { terrain, site, flags, tags } = meaning;
    const hex = survey.addHex(column, row, terrain);
    if (flags) setBits(survey.world, hex, flags, true);
    const [name, ...others] = hasLabels ? labelsOf(rest) : [];
    survey.addKey(hex, { name, site, secret: [...others, ...tags].join(", ") });
  }
}

function readPath(survey: Survey, { points, rest }: Entry): void {
  const [type = "untyped"] = wordsOf(rest);
  const kind = wayIn(type) ?? survey.askPath(quoted(type), undefined);
  for (const label of labelsOf(rest)) survey.leaveOut(`The name of a path: ${quoted(label)}`);
  if (!kind) return;
  survey.countPath(kind);
  addPath(survey, kind, points);
}

export async function readTextMapper(text: string, survey: Survey): Promise<MapReading> {
  const { pause } = survey.wishes;
  const { levels, paths, comments } = await sortLines(text, survey);
  const level = Number(survey.askLevel([...levels.keys()].sort((a, b) => a - b).map(String)));
  await readHexes(survey, [...(levels.get(level)?.values() ?? [])]);
  for (const [place, path] of paths.entries()) {
    if (place % 20 === 0) await pause?.(1);
    if (path.points[0]?.level === level) readPath(survey, path);
  }
  for (const [place, comment] of comments.entries()) {
    if (place % BATCH === 0) await pause?.(1);
    if (!readOwnComment(survey, comment)) survey.leaveOut(`A damaged comment: ${quoted(comment)}`);
  }
  return survey.finish();
}
