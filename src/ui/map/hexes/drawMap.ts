import { distance, hexOfId } from "../../../engine/hex/hex";
import type { MapReader } from "../../../engine/hex/land";
import type { Grid, Hex, Picture } from "../../../engine/hex/schema";
import type { HexFinds } from "../../../engine/parts/finds/schema";
import { drawBorders, drawBricks, drawGrid, drawGround } from "./drawGround";
import { drawNames, drawRegionNames } from "./drawNames";
import { drawPicture } from "./drawPicture";
import { drawPin, pinsOn } from "./drawPins";
import { drawFinds, drawSites } from "./drawSites";
import { drawWays } from "./drawWays";
import { inksFor, type Theme } from "./inks";
import { cornersOf, type View } from "./layout";
import { hexesOn, isNear, outline, type Page, type Pen, place, SHOWS_FROM, stroke } from "./page";

export type { View };

type Ink = "truth" | "belief" | "route";

/** Everything on a drawn map. The players' scene is built only from what they may see. */
export interface Scene {
  grid: Grid;
  map: MapReader;
  lines: { hexes: Hex[]; ink: Ink }[];
  pins: { hex: Hex; label: string; ink: Ink }[];
  /** Under a system with rules of sight, every other hex is shaded. */
  inSight?: Set<string>;
  /** The same, where the hexes are too many to list. */
  isLit?(hex: Hex): boolean;
  findsAt?(hex: Hex): HexFinds | undefined;
  regionAt?(hex: Hex): string | undefined;
  regionNames?: { hex: Hex; name: string }[];
  isHidden?(hex: Hex): boolean;
  /** With `patchAt`, a hex shows only the patch that it names. */
  picture?: { image: ImageBitmap; marks: Picture["marks"]; patchAt?(hex: Hex): Hex | undefined };
  /** The grid is drawn boldly, to be compared with the picture's own, or not at all while that is being marked. */
  isLiningUp?: boolean;
  isGridless?: boolean;
  /** Light, unless given. `HexCanvas` gives the phone's. */
  theme?: Theme;
  selected?: Hex;
}

/** Blank hexes are left clear. Two views side by side join up, so a map can be drawn in tiles. */
export function drawMap(pen: Pen, scene: Scene, view: View, width: number, height: number): void {
  const page: Page = { pen, scene, inks: inksFor(scene.theme), view, width, height };
  const hexes = hexesOn(page, 4);
  const isFar = view.scale < SHOWS_FROM.outlines;
  const visible = isFar ? [] : hexes.map((hex) => place(page, hex));
  pen.clearRect(0, 0, width, height);
  pen.lineCap = pen.lineJoin = "round";
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  if (isFar) drawBricks(page, hexes);
  else drawGround(page, visible);
  drawPicture(page, hexes);
  if (!scene.isGridless) drawGrid(page, visible);
  drawBorders(page, hexes);
  drawWays(page, hexes);
  shadeUnseen(page, hexes);
  for (const line of scene.lines) drawLine(page, line);
  if (scene.selected) {
    pen.beginPath();
    outline(pen, cornersOf(scene.grid.top, Math.max(view.scale, 6)), place(page, scene.selected));
    stroke(pen, page.inks.paper, 6);
    stroke(pen, page.inks.ink, 3);
  }
  drawSites(page, hexes);
  drawFinds(page, visible);
  const pins = pinsOn(page);
  drawNames(page, [...pins.map(({ box }) => box), ...drawRegionNames(page)]);
  for (const pin of pins) drawPin(page, pin);
}

/** One wash over the whole page, with the hexes in sight cut out of it. */
function shadeUnseen(page: Page, hexes: Hex[]): void {
  const { pen, scene, view, width, height } = page;
  const { inSight, isLit } = scene;
  const lit = isLit ? hexes.filter(isLit) : inSight && [...inSight].map(hexOfId);
  if (!lit) return;
  const corners = cornersOf(scene.grid.top, view.scale);
  pen.beginPath();
  pen.rect(0, 0, width, height);
  for (const hex of lit) {
    const middle = place(page, hex);
    if (isNear(page, middle, view.scale)) outline(pen, corners, middle);
  }
  pen.fillStyle = page.inks.unseen;
  pen.fill("evenodd");
}

/** A jump, where the party was moved by hand, is left as a gap. Each step has its own dashes, so that tiles agree. */
function drawLine(page: Page, { hexes, ink }: Scene["lines"][number]): void {
  const { pen, inks, view } = page;
  pen.beginPath();
  for (const [count, hex] of hexes.entries()) {
    const [before, to] = [hexes[count - 1], place(page, hex)];
    if (!before || distance(before, hex) !== 1 || !isNear(page, to, view.scale * 2 + 4)) continue;
    const from = place(page, before);
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  const weight = Math.min(4, Math.max(2, view.scale / 8));
  const step = view.scale * Math.sqrt(3);
  const beat = step / Math.max(1, Math.round(step / (weight * (ink === "route" ? 2.2 : 4))));
  if (ink === "truth") stroke(pen, `${inks.paper}99`, weight + 2);
  stroke(pen, inks[ink], weight, { truth: [], belief: [beat / 2, beat / 2], route: [0.01, beat - 0.01] }[ink]);
}
