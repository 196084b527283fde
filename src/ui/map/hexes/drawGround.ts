import { makeHexNumber } from "../../../engine/hex/grid";
import { DIRECTIONS, neighbour } from "../../../engine/hex/hex";
import type { Hex } from "../../../engine/hex/schema";
import { lookOfGround } from "../../../engine/hex/stretch";
import { type Look, POPULATIONS, parseGround } from "../../../engine/hex/terrain";
import { cornersOf, TO_A_SIDE } from "./layout";
import { circle, fill, outline, type Page, type Pen, type Placed, place, SHOWS_FROM, stroke } from "./page";
import { GROUND_SYMBOLS } from "./symbols";

/** The width of a symbol's box, with room for its lines, and of a hex's radius in the same units. */
const SYMBOL = { box: 20, radius: 14.5 } as const;

/** The colour of a hex. Snow lies on hills and mountains too, which keep their own symbols. */
export function tintOf(ground: number): Look | undefined {
  if (!tints.has(ground)) {
    const { cover, wetness } = parseGround(ground);
    tints.set(ground, cover.endsWith("snow") && wetness !== "water" ? "snow" : lookOfGround(ground));
  }
  return tints.get(ground);
}

const tints: Map<number, Look | undefined> = new Map();
const stamps: Map<string, HTMLCanvasElement> = new Map();
let stampsAreFor: string = "";

/** Each symbol is drawn once for a zoom, and then copied. */
export function stampOf(
  { pen: onPage, inks, view }: Pick<Page, "pen" | "inks" | "view">,
  look: Look,
  tint: Look,
): HTMLCanvasElement {
  const size = (view.scale / SYMBOL.radius) * onPage.getTransform().a;
  if (stampsAreFor !== size + inks.ink) stamps.clear();
  stampsAreFor = size + inks.ink;
  const made = stamps.get(look + tint);
  if (made) return made;
  const stamp = document.createElement("canvas");
  stamp.width = stamp.height = Math.ceil(size * SYMBOL.box);
  const pen = stamp.getContext("2d") as Pen;
  pen.setTransform(size, 0, 0, size, stamp.width / 2, stamp.width / 2);
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = 0.55;
  pen.strokeStyle = look === "water" ? `${inks.shore}99` : inks.symbol.line;
  for (const { lit, shaded, line } of GROUND_SYMBOLS[look]) {
    const faces = [
      [lit ?? shaded, inks.ground[tint]],
      [lit, inks.symbol.lit],
      [shaded, inks.symbol.shaded],
    ] as const;
    for (const [face, colour] of faces) {
      pen.fillStyle = colour;
      pen.fill(new Path2D(face));
    }
    pen.stroke(new Path2D(line));
  }
  stamps.set(look + tint, stamp);
  return stamp;
}

/** From far off a hex is a brick, and a run of like hexes is one long brick. */
export function drawBricks(page: Page, hexes: Hex[]): void {
  const { pen, scene, inks, view } = page;
  const isFlat = scene.grid.top === "flat";
  const [half, halfAlong] = [0.75 * view.scale + 0.3, TO_A_SIDE * view.scale + 0.3];
  const [wide, tall] = isFlat ? [half, halfAlong] : [halfAlong, half];
  const runs = new Map<Look, Hex[][]>();
  let run: Hex[] = [];
  let runLook: Look | undefined;
  for (const hex of hexes) {
    const look = tintOf(scene.map.ground(hex));
    if (look !== runLook || (isFlat ? hex.q !== run[0]?.q : hex.r !== run[0]?.r)) {
      run = [hex];
      runLook = look;
      if (look && !runs.get(look)?.push(run)) runs.set(look, [run]);
    }
    run[1] = hex;
  }
  for (const [look, each] of runs) {
    pen.fillStyle = inks.ground[look];
    for (const [first, last] of each as [Hex, Hex][]) {
      const [from, to] = [place(page, first), place(page, last)];
      pen.fillRect(from.x - wide, from.y - tall, to.x - from.x + 2 * wide, to.y - from.y + 2 * tall);
    }
  }
}

export function drawGround(page: Page, visible: Placed[]): void {
  const { pen, scene, inks, view } = page;
  const { map, grid } = scene;
  const byLook = new Map<Look, Placed[]>();
  for (const placed of visible) {
    const look = tintOf(map.ground(placed.hex));
    if (look && !byLook.get(look)?.push(placed)) byLook.set(look, [placed]);
  }
  // A little too large, so that no paper shows between two colours.
  const corners = cornersOf(grid.top, view.scale + 0.3);
  for (const [look, hexes] of [...byLook].sort(([a], [b]) => (a < b ? -1 : 1))) {
    pen.beginPath();
    for (const placed of hexes) outline(pen, corners, placed);
    fill(pen, inks.ground[look]);
  }
  pen.beginPath();
  for (const placed of byLook.get("water") ?? []) {
    for (const side of DIRECTIONS)
      if ((lookOfGround(map.ground(neighbour(placed.hex, side))) ?? "water") !== "water")
        outline(pen, corners, placed, 1, side);
  }
  stroke(pen, inks.shore, Math.max(1, view.scale / 20));
  if (view.scale < SHOWS_FROM.symbols) return;
  const ratio = pen.getTransform().a;
  for (const [tint, hexes] of byLook) {
    const usual = stampOf(page, tint, tint);
    const size = usual.width / ratio;
    // On whole pixels, a copy needs no smoothing.
    const corner = (middle: number): number => Math.round((middle - size / 2) * ratio) / ratio;
    for (const { hex, x, y } of hexes) {
      if (map.marker(hex)) continue;
      const stamp = tint === "snow" ? stampOf(page, lookOfGround(map.ground(hex)) ?? tint, tint) : usual;
      pen.drawImage(stamp, corner(x), corner(y), size, size);
    }
  }
}

/** The grid, the hexes' numbers, and a dot for sparse people or two for dense. */
export function drawGrid({ pen, scene, inks, view: { scale } }: Page, visible: Placed[]): void {
  const { grid, map, picture, isLiningUp } = scene;
  if (scale < SHOWS_FROM.symbols && !isLiningUp) return;
  const corners = cornersOf(grid.top, scale);
  pen.beginPath();
  // Each hex draws three of its sides, and its neighbours the rest.
  for (const placed of visible) outline(pen, corners, placed, 3);
  stroke(pen, isLiningUp ? "#e0115f" : inks.grid, isLiningUp ? 1.5 : 0.5);
  if (scale < SHOWS_FROM.numbers) return;
  pen.font = `${isLiningUp ? "700 11" : Math.min(11, scale * 0.27)}px sans-serif`;
  for (const { hex, x, y } of visible) {
    const ground = map.ground(hex);
    pen.fillStyle = isLiningUp ? "#e0115f" : inks.number;
    if (isLiningUp || (ground && !picture))
      pen.fillText(makeHexNumber(grid, hex), x, y - scale * (isLiningUp ? 0.3 : 0.64));
    for (let dots = POPULATIONS.indexOf(parseGround(ground).population); dots > 0; dots--) {
      circle(pen, { x: x - scale * 0.72, y: y + (dots - 1.5) * scale * 0.15 }, scale * 0.045);
      pen.fill();
    }
  }
}

export function drawBorders(page: Page, hexes: Hex[]): void {
  const { pen, scene, inks, view } = page;
  const { regionAt, grid } = scene;
  if (!regionAt) return;
  const corners = cornersOf(grid.top, view.scale);
  pen.beginPath();
  for (const hex of hexes) {
    const region = regionAt(hex);
    if (region)
      for (const side of DIRECTIONS)
        if (regionAt(neighbour(hex, side)) !== region) outline(pen, corners, place(page, hex), 1, side);
  }
  if (view.scale < SHOWS_FROM.symbols) stroke(pen, inks.border, 1);
  else stroke(pen, inks.border, Math.min(3, view.scale / 12), [view.scale / 6, view.scale / 4]);
}
