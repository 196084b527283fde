import type { Hex, Marker, Site } from "../../../engine/hex/schema";
import type { Spot } from "./layout";
import { circle, fill, hexesOn, type Page, type Placed, place, SHOWS_FROM, stroke } from "./page";
import { NOTE_SYMBOL, SITE_SYMBOLS } from "./symbols";

/** A rectangle around its middle. */
export interface Box extends Spot {
  wide: number;
  tall: number;
}

/** The radius in pixels from which each site is drawn, and named. Where two names meet, the earlier here stays. */
const SHOWN_FROM: Record<Site | "note", [symbol: number, name: number]> = {
  city: [0, 6],
  town: [0, 9],
  castle: [4, 16],
  village: [4, 17],
  ruin: [6, 19],
  landmark: [6, 19.5],
  lair: [6, 20],
  note: [11, 24],
};

const LONGEST_NAME = { letters: 24, pixels: 130 } as const;

/** In pixels. Two names any closer read as one. */
const NAME_GAP = { across: 20, down: 4 } as const;

const shownFrom = (marker: Marker): [number, number] => SHOWN_FROM[marker.site ?? "note"];

export function shortened(name: string): string {
  return name.length > LONGEST_NAME.letters ? `${name.slice(0, LONGEST_NAME.letters - 1)}…` : name;
}

export function meet(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.wide + b.wide && Math.abs(a.y - b.y) * 2 < a.tall + b.tall;
}

export function drawSymbol({ pen, inks }: Page, data: string, { x, y }: Spot, size: number, colour: string): void {
  const symbol = new Path2D();
  symbol.addPath(new Path2D(data), { a: size, d: size, e: x, f: y });
  pen.strokeStyle = inks.paper;
  pen.lineWidth = Math.min(3.5, size * 2.2);
  pen.setLineDash([]);
  pen.stroke(symbol);
  pen.fillStyle = colour;
  pen.fill(symbol);
}

function inkOf({ scene, inks }: Page, hex: Hex, { site }: Marker): string {
  return scene.isHidden?.(hex) ? inks.belief : site === "lair" ? inks.lair : inks.ink;
}

export function drawSites(page: Page, hexes: Hex[]): void {
  const { pen, scene, inks, view } = page;
  const size = Math.max(0.45, view.scale / 17);
  for (const hex of hexes) {
    const marker = scene.map.marker(hex);
    if (!marker || view.scale < shownFrom(marker)[0]) continue;
    const middle = place(page, hex);
    if (scene.isHidden?.(hex)) {
      circle(pen, middle, size * 8.6);
      fill(pen, `${inks.paper}99`);
      stroke(pen, inks.belief, size * 0.8, [size * 1.2, size * 1.8]);
    }
    drawSymbol(page, marker.site ? SITE_SYMBOLS[marker.site] : NOTE_SYMBOL, middle, size, inkOf(page, hex, marker));
  }
}

/** Gives the room that they take. A name that would meet an earlier one waits for a closer zoom. */
export function drawRegionNames(page: Page): Box[] {
  const { pen, scene, inks, view } = page;
  const tall = Math.min(15, 10 + view.scale / 8);
  const boxes: Box[] = [];
  pen.font = `italic 700 ${tall}px Literata, serif`;
  pen.strokeStyle = `${inks.paper}d9`;
  pen.fillStyle = inks.border;
  pen.lineWidth = 3;
  pen.setLineDash([]);
  for (const { hex, name } of scene.regionNames ?? []) {
    const text = shortened(name);
    const box = { ...place(page, hex), wide: pen.measureText(text).width + NAME_GAP.across, tall };
    if (boxes.some((other) => meet(box, other))) continue;
    boxes.push(box);
    pen.strokeText(text, box.x, box.y);
    pen.fillText(text, box.x, box.y);
  }
  return boxes;
}

/**
 * A name goes below its site, or above, or waits for a closer zoom. Where it goes depends only on its near
 * neighbours, and not on where they went, so that tiles drawn apart agree.
 */
export function drawNames(page: Page, pins: Box[]): void {
  const { pen, scene, inks, view } = page;
  if (view.scale < SHOWN_FROM.city[1]) return;
  const tall = Math.min(14, 8.5 + view.scale / 10);
  const drop = Math.max(10, view.scale * 0.36 + tall * 0.6);
  pen.font = `700 ${tall}px Literata, serif`;
  const names = hexesOn(page, (LONGEST_NAME.pixels + NAME_GAP.across) * 1.5)
    .flatMap((hex) => {
      const marker = scene.map.marker(hex);
      if (!marker?.name || view.scale < shownFrom(marker)[1]) return [];
      const text = shortened(marker.name);
      const { x, y } = place(page, hex);
      const wide = Math.min(LONGEST_NAME.pixels, pen.measureText(text).width) + NAME_GAP.across;
      const boxAt = (down: number): Box => ({ x, y: y + down, wide, tall: tall + NAME_GAP.down });
      return { hex, marker, text, below: boxAt(drop), above: boxAt(-drop) };
    })
    .sort((a, b) => shownFrom(a.marker)[1] - shownFrom(b.marker)[1]);
  pen.strokeStyle = `${inks.paper}d9`;
  pen.lineWidth = 3;
  pen.setLineDash([]);
  for (const [rank, { hex, marker, text, below, above }] of names.entries()) {
    if (Math.abs(below.x - page.width / 2) * 2 > page.width + below.wide) continue;
    const betters = names.slice(0, rank);
    const isClear = (box: Box, others: Box[]): boolean => ![...pins, ...others].some((other) => meet(box, other));
    const box = isClear(
      below,
      betters.map((each) => each.below),
    )
      ? below
      : isClear(above, [...names.map((each) => each.below), ...betters.map((each) => each.above)]) && above;
    if (!box) continue;
    pen.strokeText(text, box.x, box.y, LONGEST_NAME.pixels);
    pen.fillStyle = inkOf(page, hex, marker);
    pen.fillText(text, box.x, box.y, LONGEST_NAME.pixels);
  }
}

/** A badge with the number of finds, or a tick once the hex is explored. */
export function drawFinds({ pen, scene, inks, view: { scale } }: Page, visible: Placed[]): void {
  if (scale < SHOWS_FROM.symbols) return;
  const radius = Math.min(9, scale * 0.3);
  for (const { hex, x, y } of visible) {
    const finds = scene.findsAt?.(hex);
    if (!finds?.isExplored && !finds?.found.length) continue;
    const middle = { x: x + scale * 0.52, y: y - scale * 0.2 };
    circle(pen, middle, radius);
    fill(pen, finds.isExplored ? inks.ink : inks.paper);
    stroke(pen, inks.ink, 1);
    pen.font = `700 ${radius * 1.3}px sans-serif`;
    pen.fillStyle = finds.isExplored ? inks.paper : inks.ink;
    pen.fillText(finds.isExplored ? "✓" : `${finds.found.length}`, middle.x, middle.y + 0.5);
  }
}
