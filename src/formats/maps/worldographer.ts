import { line, nearestHex } from "../../engine/hex/geometry";
import { hexAt } from "../../engine/hex/grid";
import { distance, isSameHex } from "../../engine/hex/hex";
import { landOf, setBits, setGround } from "../../engine/hex/land";
import type { Hex, Key } from "../../engine/hex/schema";
import { makeGround, PLAINS } from "../../engine/hex/terrain";
import { FLAGS } from "../../engine/hex/ways";
import { Refusal } from "../../engine/refusal";
import { plainText } from "../markup";
import { quoted } from "../quoted";
import { BATCH, type MapReading, type PathKind } from "./reading";
import { limitHexes, type Survey } from "./survey";
import { siteIn, terrainIn, wayIn } from "./words";
import { childrenOf, parseXml, type Tag } from "./xml";

/** In fractions of hexes. */
type Spot = Hex;

interface Sheet {
  survey: Survey;
  level: string;
  spotOf(tag: Tag): Spot;
}

export function isWorldographer(text: string): boolean {
  return /^\s*(<[?!][^>]*>\s*)*<map\s[^>]*\b(type="|hexOrientation=)/.test(text.slice(0, 3000));
}

function isSecret(tag: Tag | undefined): boolean {
  return tag?.attributes.isGMOnly === "true";
}

function withoutSet(name: string = ""): string {
  return name.slice(name.lastIndexOf("/") + 1).trim();
}

async function readTiles(survey: Survey, map: Tag, tiles: Tag, [left, top]: [number, number]): Promise<void> {
  const pairs = (childrenOf(map, "terrainmap")[0]?.text ?? "").trim().split("\t");
  const names = new Map(pairs.flatMap((name, place) => (place % 2 ? [] : [[pairs[place + 1], withoutSet(name)]])));
  // Whichever way the hexes point, a "tilerow" is a column.
  const columns = childrenOf(tiles, "tilerow");
  const { tilesWide, tilesHigh } = tiles.attributes;
  if (columns.length !== Number(tilesWide))
    throw new Refusal(`This map is damaged: it should have ${tilesWide} columns, and has ${columns.length}.`);
  for (const [column, { text }] of columns.entries()) {
    await survey.wishes.pause?.(0.5 + column / columns.length / 2);
    const lines = text.split("\n").filter((each) => each.trim());
    if (lines.length !== Number(tilesHigh))
      throw new Refusal(`This map is damaged: column ${column + left} should have ${tilesHigh} rows.`);
    for (const [row, tile] of lines.entries()) {
      const [index, , icy, gmOnly] = tile.trim().split("\t", 4);
      const name = names.get(index) ?? `terrain number ${index}`;
      const terrain = name === "Blank" ? undefined : survey.terrainOf(name);
      const isIcy = icy === "1" && terrain?.cover === "open";
      const hex = survey.addHex(column + left, row + top, isIcy ? { ...terrain, cover: "snow" } : terrain);
      if (gmOnly === "1") survey.addKey(hex, { secret: "This hex’s terrain was marked GM only." });
    }
  }
}

/** False for a position that is no number, or far past any map. */
function isWithinReach({ q, r }: Spot): boolean {
  return Math.abs(q) + Math.abs(r) < 30_000;
}

/** For a feature, a label or a note. */
function putInHex({ survey, level, spotOf }: Sheet, tag: Tag, key: Partial<Key>, flag: number = 0): void {
  const location = childrenOf(tag, "location")[0] ?? tag;
  const what = `${tag.name} ${quoted(key.name || key.secret || "")}`;
  const { q, r } = spotOf(location);
  const hex = nearestHex(q, r);
  if ((location.attributes.viewLevel ?? level) !== level) survey.leaveOut(`${what}, on another level`);
  else if (!isWithinReach({ q, r }) || !survey.has(hex)) survey.leaveOut(`${what}, off the map`);
  else {
    survey.addKey(hex, key);
    if (flag) setBits(survey.world, hex, flag, true);
    // A key on a blank hex would not be drawn.
    if (landOf(survey.world).ground(hex) === 0) setGround(survey.world, hex, makeGround(PLAINS));
  }
}

function readFeature(sheet: Sheet, feature: Tag): void {
  const type = withoutSet(feature.attributes.type);
  const [label] = childrenOf(feature, "label");
  const text = label?.text.trim() ?? "";
  const site = siteIn(type);
  const isHidden = isSecret(feature);
  const isNameSecret = isSecret(label) && !isHidden;
  const flag = isHidden ? 0 : /\bbridge/i.test(type) ? FLAGS.bridge : /\bford/i.test(type) ? FLAGS.ford : 0;
  if (!site && !text && !flag && terrainIn(type)) sheet.survey.leaveOut(`Scenery: ${quoted(type)}`);
  else {
    const secret = [site && site !== "landmark" ? "" : type, isNameSecret ? text : ""].filter(Boolean).join(": ");
    putInHex(sheet, feature, { name: isNameSecret ? "" : text, site: site ?? "landmark", secret, isHidden }, flag);
  }
}

function readNote(sheet: Sheet, note: Tag): void {
  const html = (childrenOf(note, "notetext")[0]?.text ?? note.text).split(/<\/head>/i).at(-1) ?? "";
  const text = plainText(html.replace(/<\/?(html|body)\b[^<>]*>/gi, ""));
  putInHex(sheet, note, { secret: [note.attributes.title, text].filter(Boolean).join(": ") });
}

function isCorner({ q, r }: Spot): boolean {
  return [q, r].every((part) => Math.abs(part * 3 - Math.round(part * 3)) < 0.25 && Math.round(part * 3) % 3 !== 0);
}

/** A drawn line doesn't say what it is, so that is guessed from its tags, texture and colour. */
function askKindOf(survey: Survey, shape: Tag): PathKind | undefined {
  const { tags, strokeTexture, strokeColor = "" } = shape.attributes;
  const [red = 0, green = 0, blue = 0] = strokeColor.split(",").map((part) => Math.round(Number(part) * 255) || 0);
  const colour = `#${[red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  const words = [tags, withoutSet(strokeTexture)].filter((each) => each && each !== "null").join(" ");
  const isBlue = blue > red + 25 && blue > green - 40;
  const byLook = isBlue || /water|sea/i.test(words) ? "river" : "road";
  const guess = isSecret(shape) || /border|coast|cliff|wall/i.test(words) ? undefined : (wayIn(words) ?? byLook);
  const label = `${isSecret(shape) ? "GM-only lines" : "Lines"} in ${isBlue ? "blue " : ""}${colour}`;
  return survey.askPath(words ? `${label}, ${quoted(words)}` : label, guess);
}

function joinAlongEdge(survey: Survey, from: Spot, to: Spot): void {
  // The stroke's middle, moved a little way square to it on either side.
  const [q, r] = [to.q - from.q, to.r - from.r];
  const beside = (reach: number): Hex =>
    nearestHex(from.q + q / 2 - (q + 2 * r) * reach, from.r + r / 2 + (2 * q + r) * reach);
  survey.join("edgeRiver", beside(0.3), beside(-0.3));
}

function joinThroughHexes(survey: Survey, kind: PathKind, from: Spot, to: Spot): void {
  const [first, last] = [nearestHex(from.q, from.r), nearestHex(to.q, to.r)];
  if (isSameHex(first, last)) return;
  survey.countSteps(distance(first, last));
  const hexes = line(first, last, 1);
  for (const [step, hex] of hexes.slice(1).entries()) survey.join(kind, hexes[step] as Hex, hex);
}

function readShape({ survey, level, spotOf }: Sheet, shape: Tag): void {
  const { type = "shape", currentShapeViewLevel = level } = shape.attributes;
  if (!/^(path|line|curve)$/i.test(type) || currentShapeViewLevel !== level) {
    survey.leaveOut(`A drawn ${quoted(type)}${currentShapeViewLevel === level ? "" : " on another level"}`);
    return;
  }
  const kind = askKindOf(survey, shape);
  if (!kind) return;
  survey.countPath(kind);
  const points = childrenOf(shape, "p");
  const spots = points.map(spotOf);
  if (!spots.every(isWithinReach)) {
    survey.leaveOut("A path with a damaged point");
    return;
  }
  const strokes = spots.flatMap((to, step) => {
    const from = spots[step - 1];
    return from && points[step]?.attributes.type !== "m" ? [[from, to] as const] : [];
  });
  const isOnEdges =
    kind === "river" && spots.every(isCorner) && strokes.every(([from, to]) => distance(from, to) < 0.8);
  for (const [from, to] of strokes) {
    if (isOnEdges) joinAlongEdge(survey, from, to);
    else joinThroughHexes(survey, kind, from, to);
  }
}

export async function readWorldographer(text: string, survey: Survey): Promise<MapReading> {
  const { pause } = survey.wishes;
  const limit = ({ name, attributes }: Tag): void =>
    limitHexes(name === "tiles" ? Number(attributes.tilesWide) * Number(attributes.tilesHigh) : 0);
  const map = await parseXml(text.trim(), limit, (done) => pause?.(done / 2));
  const { type = "", hexOrientation = "COLUMNS", mapProjection = "FLAT" } = map.attributes;
  const layers = childrenOf(map, "tiles");
  if (!layers[0]) throw new Refusal("This Worldographer file has no hexes. It may be a set of icons or settings.");
  if (!/^(COLUMNS|ROWS)$/.test(hexOrientation) || /BATTLE|SETTLEMENT|CITY|COSMIC/.test(type))
    throw new Refusal("This Worldographer map is a square grid, a battlemat, a town or a star map, and not a land.");
  if (mapProjection !== "FLAT") survey.leaveOut("The joins between the faces of the globe");
  const levels = layers.map(({ attributes }) => attributes.viewLevel ?? "WORLD");
  const level = survey.askLevel(levels) ?? "";
  const numbering = childrenOf(map, "gridandnumbering")[0]?.attributes ?? {};
  const [left, top] = [Number(numbering.numberFirstCol) | 0, Number(numbering.numberFirstRow) | 0];
  const isFlat = hexOrientation === "COLUMNS";
  // The second column or row is the shifted one, whatever number it is given.
  Object.assign(survey.grid, { top: isFlat ? "flat" : "pointy", shifted: (isFlat ? left : top) & 1 ? "even" : "odd" });
  if (numbering.numberOrder?.startsWith("ROW")) survey.grid.isRowFirst = true;
  await readTiles(survey, map, layers[levels.indexOf(level)] as Tag, [left, top]);

  const origin = hexAt(survey.grid, left, top);
  // Positions are on a hex 300 units across, whatever size it is drawn.
  const spotOf = ({ attributes }: Tag): Spot => {
    const [x, y] = [Number(attributes.x) - 150, Number(attributes.y) - 150];
    const [q, r] = isFlat ? [x / 225, y / 300 - x / 450] : [x / 300 - y / 450, y / 225];
    return { q: origin.q + q, r: origin.r + r };
  };
  const sheet = { survey, level, spotOf };
  const readers: Record<string, (tag: Tag) => void> = {
    features: (tag) => readFeature(sheet, tag),
    labels: (tag) => putInHex(sheet, tag, { [isSecret(tag) ? "secret" : "name"]: tag.text.trim() }),
    notes: (tag) => readNote(sheet, tag),
    shapes: (tag) => readShape(sheet, tag),
    extraTerrain: () => survey.leaveOut("A layer of extra terrain"),
    informations: ({ attributes }) => survey.leaveOut(`World information: ${quoted(attributes.title ?? "")}`),
  };
  for (const [name, read] of Object.entries(readers)) {
    const tags = childrenOf(map, name).flatMap(({ children }) => children);
    for (const [count, tag] of tags.entries()) {
      if (count % BATCH === 0) await pause?.(1);
      read(tag);
    }
  }
  return survey.finish(true);
}
