import type { Hex, Marker, Site } from "../../../engine/hex/schema";
import type { Spot } from "./layout";
import { circle, fill, type Page, type Placed, place, SHOWS_FROM, stroke } from "./page";
import { NOTE_SYMBOL, SITE_SYMBOLS } from "./symbols";

/** The radius in pixels from which each site is drawn, and named. Where two names meet, the earlier here stays. */
export const SHOWN_FROM: Record<Site | "note", [symbol: number, name: number]> = {
  city: [0, 6],
  town: [0, 9],
  castle: [4, 16],
  village: [4, 17],
  ruin: [6, 19],
  landmark: [6, 19.5],
  lair: [6, 20],
  note: [11, 24],
};

export const shownFrom = (marker: Marker): [number, number] => SHOWN_FROM[marker.site ?? "note"];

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

export function inkOf({ scene, inks }: Page, hex: Hex, { site }: Marker): string {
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
