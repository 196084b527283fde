import { makeHexNumber } from "../../../engine/hex/grid";
import { DIRECTIONS, distance, hexOfId } from "../../../engine/hex/hex";
import type { MapReader } from "../../../engine/hex/land";
import type { Grid, Hex } from "../../../engine/hex/schema";
import { type Look, lookOf, parseGround } from "../../../engine/hex/terrain";
import { hasFlag, hasSide, type WayKind } from "../../../engine/hex/ways";
import type { HexFinds } from "../../../engine/parts/finds/schema";
import { GROUND_COLOURS } from "../../controls/groundColours";
import { centreOf, hexUnder, type Spot, TO_A_SIDE, toward } from "./layout";
import { GROUND_SYMBOLS, SITE_SYMBOLS } from "./symbols";

export const INKS = { truth: "#a63f1b", belief: "#553a9e", route: "#1d1b16" } as const;

/** Everything on a drawn map. The players' scene is built only from what they may see. */
export interface Scene {
  grid: Grid;
  map: MapReader;
  lines: { hexes: Hex[]; ink: keyof typeof INKS }[];
  pins: { hex: Hex; label: string; ink: keyof typeof INKS }[];
  /** Under a system with rules of sight, every other hex is shaded. */
  inSight?: Set<string>;
  findsAt?(hex: Hex): HexFinds | undefined;
  selected?: Hex;
}

/** The spot at the middle of the canvas, and a hex's radius in pixels. */
export interface View extends Spot {
  scale: number;
}

interface Placed extends Spot {
  hex: Hex;
}

type Pen = CanvasRenderingContext2D;

const INK: string = "#2b261c";
const PAPER: string = "#fffbf2";

/** The radius in pixels from which each kind of detail can be made out. */
const SHOWS_FROM = { outlines: 7, symbols: 12, names: 19, numbers: 25 } as const;

const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  if (!paths.has(data)) paths.set(data, new Path2D(data));
  return paths.get(data) as Path2D;
}

export function drawMap(pen: Pen, scene: Scene, view: View, width: number, height: number): void {
  const { scale } = view;
  const place = (hex: Hex): Placed => {
    const { x, y } = centreOf(scene.grid.top, hex);
    return { hex, x: (x - view.x) * scale + width / 2, y: (y - view.y) * scale + height / 2 };
  };
  const visible = hexesInView(scene.grid, view, width, height).map(place);
  pen.clearRect(0, 0, width, height);
  pen.lineCap = pen.lineJoin = "round";
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  const mapped = drawGround(pen, scene, visible, scale);
  drawWays(pen, scene, mapped, scale);
  if (scene.inSight) shadeUnseen(pen, scene, [...scene.inSight].map(hexOfId).map(place), scale);
  for (const { hexes, ink } of scene.lines) drawLine(pen, hexes.map(place), ink, scale);
  if (scale >= SHOWS_FROM.symbols) drawFinds(pen, scene, mapped, scale);
  drawSites(pen, scene, mapped, scale);
  if (scene.selected) {
    pen.beginPath();
    outline(pen, cornersOf(scene.grid, Math.max(scale, 6)), place(scene.selected));
    stroke(pen, PAPER, 6);
    stroke(pen, INK, 3);
  }
  for (const [count, { hex, label, ink }] of scene.pins.entries()) {
    const other = scene.pins[1 - count]?.hex;
    // Of two pins, the lower has its label beneath it, so that the labels don't meet.
    const isLower = other !== undefined && (place(hex).y - place(other).y || count - 0.5) > 0;
    drawPin(pen, place(hex), label, ink, isLower);
  }
}

function hexesInView({ top }: Grid, view: View, width: number, height: number): Hex[] {
  const [across, down] = [width / 2 / view.scale + 2, height / 2 / view.scale + 2];
  const corner = (right: number, low: number): Hex =>
    hexUnder(top, { x: view.x + right * across, y: view.y + low * down });
  const [first, last] = [corner(-1, -1), corner(1, 1)];
  const hexes: Hex[] = [];
  const [along, within] = top === "flat" ? (["q", "r"] as const) : (["r", "q"] as const);
  const count = Math.ceil((top === "flat" ? down : across) / TO_A_SIDE) + 1;
  for (let line = first[along]; line <= last[along]; line++) {
    // Each column, or row, starts half a hex back from the one before.
    const start = first[within] - Math.ceil((line - first[along]) / 2);
    for (let step = start; step <= start + count; step++)
      hexes.push(top === "flat" ? { q: line, r: step } : { q: step, r: line });
  }
  return hexes;
}

function cornersOf({ top }: Grid, radius: number): Spot[] {
  return DIRECTIONS.map((side) => toward(top, side + 0.5, radius));
}

function outline(pen: Pen, corners: Spot[], { x, y }: Spot, sides: number = 6): void {
  const last = corners[5] as Spot;
  pen.moveTo(x + last.x, y + last.y);
  for (const corner of corners.slice(0, sides)) pen.lineTo(x + corner.x, y + corner.y);
}

function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

/** Gives the hexes that are not blank. One fill serves all the hexes of a colour. */
function drawGround(pen: Pen, { grid, map }: Scene, visible: Placed[], scale: number): Placed[] {
  const byGround = new Map<number, Placed[]>();
  for (const placed of visible) {
    const ground = map.ground(placed.hex);
    if (!byGround.has(ground)) byGround.set(ground, []);
    byGround.get(ground)?.push(placed);
  }
  byGround.delete(0);
  const corners = cornersOf(grid, scale);
  const [wide, tall] =
    grid.top === "flat" ? [1.5 * scale, 2 * TO_A_SIDE * scale] : [2 * TO_A_SIDE * scale, 1.5 * scale];
  for (const [ground, hexes] of byGround) {
    const look = lookOf(parseGround(ground));
    pen.fillStyle = GROUND_COLOURS[look];
    if (scale < SHOWS_FROM.outlines) {
      for (const { x, y } of hexes) pen.fillRect(x - wide / 2, y - tall / 2, wide + 0.6, tall + 0.6);
      continue;
    }
    pen.beginPath();
    for (const placed of hexes) outline(pen, corners, placed);
    pen.fill();
    if (scale >= SHOWS_FROM.symbols)
      drawSymbols(
        pen,
        look,
        hexes.filter(({ hex }) => !map.marker(hex)?.site),
        scale,
      );
  }
  if (scale >= SHOWS_FROM.symbols) {
    pen.beginPath();
    // Each hex draws three of its sides, and its neighbours the rest.
    for (const placed of visible) outline(pen, corners, placed, 3);
    stroke(pen, "#7a6f5655", 1);
  }
  const mapped = [...byGround.values()].flat();
  if (scale >= SHOWS_FROM.numbers) {
    pen.font = `${Math.min(12, scale * 0.3)}px sans-serif`;
    pen.fillStyle = "#2b261cb0";
    for (const { hex, x, y } of mapped) pen.fillText(makeHexNumber(grid, hex), x, y - scale * 0.63);
  }
  return mapped;
}

/** One wash over the whole canvas, with the hexes in sight cut out of it. */
function shadeUnseen(pen: Pen, { grid }: Scene, inSight: Placed[], scale: number): void {
  const corners = cornersOf(grid, scale);
  pen.beginPath();
  pen.rect(0, 0, pen.canvas.width, pen.canvas.height);
  for (const placed of inSight) outline(pen, corners, placed);
  pen.fillStyle = "#1d1b3052";
  pen.fill("evenodd");
}

function drawSymbols(pen: Pen, look: Look, hexes: Placed[], scale: number): void {
  const all = new Path2D();
  const size = scale / 15;
  for (const { x, y } of hexes) all.addPath(pathOf(GROUND_SYMBOLS[look]), { a: size, d: size, e: x, f: y });
  pen.strokeStyle = look === "water" ? "#3f6f98" : "#2b261c99";
  pen.lineWidth = Math.max(1, size * 0.7);
  pen.setLineDash([]);
  pen.stroke(all);
}

function drawWays(pen: Pen, { grid, map }: Scene, mapped: Placed[], scale: number): void {
  const withWays = mapped.map((placed) => ({ ...placed, ways: map.ways(placed.hex) })).filter(({ ways }) => ways !== 0);
  const trace = (kind: WayKind): void => {
    pen.beginPath();
    for (const { x, y, ways } of withWays) {
      const sides = DIRECTIONS.filter((side) => hasSide(ways, kind, side));
      const at = (side: number, reach: number): [number, number] => {
        const offset = toward(grid.top, side, reach * scale);
        return [x + offset.x, y + offset.y];
      };
      // A river whose course isn't known is drawn straight across.
      const [first, ...rest] = kind === "river" && sides.length === 0 && hasFlag(ways, "river") ? [1, 4] : sides;
      if (kind === "edgeRiver") {
        for (const side of sides) {
          pen.moveTo(...at(side - 0.5, 1));
          pen.lineTo(...at(side + 0.5, 1));
        }
      } else if (first !== undefined) {
        for (const end of rest.length > 0 ? rest.map((side) => at(side, TO_A_SIDE)) : [at(0, 0)]) {
          pen.moveTo(...at(first, TO_A_SIDE));
          pen.quadraticCurveTo(x, y, ...end);
        }
      }
    }
  };
  const weight = Math.max(1, scale / 9);
  for (const kind of ["river", "edgeRiver"] as const) {
    trace(kind);
    stroke(pen, "#4f8cc0", weight * 1.2);
  }
  trace("track");
  stroke(pen, "#6b4a25", weight * 0.6, [weight, weight * 1.4]);
  trace("road");
  stroke(pen, "#6b4a25", weight * 1.3);
  if (scale < SHOWS_FROM.symbols) return;
  stroke(pen, "#f3e3bd", weight * 0.55);
  for (const { x, y, ways } of withWays) {
    const crossing = hasFlag(ways, "bridge") ? "bridge" : hasFlag(ways, "ford") && "ford";
    if (crossing && scale >= SHOWS_FROM.names)
      write(pen, crossing, x, y - scale * 0.3, "italic 10px sans-serif", "#1f4f7a");
  }
}

function write(pen: Pen, text: string, x: number, y: number, font: string, colour: string = INK): void {
  pen.font = font;
  pen.strokeStyle = PAPER;
  pen.lineWidth = 3;
  pen.setLineDash([]);
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** A badge with the number of finds, or a tick once the hex is explored. */
function drawFinds(pen: Pen, { findsAt }: Scene, mapped: Placed[], scale: number): void {
  const radius = Math.min(9, scale * 0.3);
  pen.font = `700 ${radius * 1.3}px sans-serif`;
  for (const { hex, x, y } of mapped) {
    const finds = findsAt?.(hex);
    if (!finds?.isExplored && !finds?.found.length) continue;
    const [across, down] = [x + scale * 0.52, y - scale * 0.2];
    pen.beginPath();
    pen.arc(across, down, radius, 0, 2 * Math.PI);
    pen.fillStyle = finds.isExplored ? INK : PAPER;
    pen.fill();
    stroke(pen, INK, 1);
    pen.fillStyle = finds.isExplored ? PAPER : INK;
    pen.fillText(finds.isExplored ? "✓" : `${finds.found.length}`, across, down + 0.5);
  }
}

function drawSites(pen: Pen, { map }: Scene, mapped: Placed[], scale: number): void {
  const marked = mapped.flatMap((placed) => {
    const marker = map.marker(placed.hex);
    return marker ? [{ ...placed, marker }] : [];
  });
  const size = Math.max(0.5, scale / 17);
  for (const { x, y, marker } of marked) {
    const symbol = new Path2D();
    symbol.addPath(pathOf(marker.site ? SITE_SYMBOLS[marker.site] : "M3 3h3v3h-3z"), { a: size, d: size, e: x, f: y });
    pen.strokeStyle = PAPER;
    pen.lineWidth = Math.min(3, size * 2);
    pen.setLineDash([]);
    pen.stroke(symbol);
    pen.fillStyle = marker.site === "lair" ? "#7c1d17" : INK;
    pen.fill(symbol);
  }
  if (scale < SHOWS_FROM.names) return;
  for (const { x, y, marker } of marked)
    write(pen, marker.name, x, y + scale * 0.62, `700 ${Math.min(14, 6 + scale / 6)}px Literata, serif`);
}

/** A jump, where the party was moved by hand, is left as a gap. */
function drawLine(pen: Pen, stops: Placed[], ink: keyof typeof INKS, scale: number): void {
  pen.beginPath();
  for (const [count, { hex, x, y }] of stops.entries()) {
    const before = stops[count - 1];
    if (before && distance(before.hex, hex) <= 1) pen.lineTo(x, y);
    else pen.moveTo(x, y);
  }
  const weight = Math.min(4, Math.max(2, scale / 8));
  stroke(
    pen,
    INKS[ink],
    ink === "route" ? weight * 0.9 : weight,
    { truth: [], belief: [weight * 2, weight * 2], route: [0.1, weight * 2] }[ink],
  );
}

function drawPin(pen: Pen, { x, y }: Spot, label: string, ink: keyof typeof INKS, isLabelBelow: boolean): void {
  pen.beginPath();
  pen.arc(x, y, 8, 0, 2 * Math.PI);
  pen.fillStyle = ink === "truth" ? INKS.truth : PAPER;
  pen.fill();
  stroke(pen, ink === "truth" ? PAPER : INKS[ink], 3);
  pen.font = "700 12px sans-serif";
  const [wide, middle] = [pen.measureText(label).width + 16, y + (isLabelBelow ? 23 : -23)];
  pen.beginPath();
  pen.roundRect(x - wide / 2, middle - 10, wide, 20, 10);
  pen.fillStyle = INKS[ink];
  pen.fill();
  pen.fillStyle = PAPER;
  pen.fillText(label, x, middle + 0.5);
}
