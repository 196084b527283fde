import { inkOf, SHOWN_FROM, shownFrom } from "./drawSites";
import { type Box, hexesOn, meet, type Page, place } from "./page";

const LONGEST_NAME = { letters: 24, pixels: 130 } as const;

/** In pixels. Two names any closer read as one. */
const NAME_GAP = { across: 20, down: 4 } as const;

export function shortened(name: string): string {
  return name.length > LONGEST_NAME.letters ? `${name.slice(0, LONGEST_NAME.letters - 1)}…` : name;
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
  const sites = hexesOn(page, (LONGEST_NAME.pixels + NAME_GAP.across) * 1.5).flatMap((hex) => {
    const marker = scene.map.marker(hex);
    if (!marker || view.scale < shownFrom(marker)[0]) return [];
    return {
      hex,
      marker,
      symbol: { ...place(page, hex), wide: view.scale * 0.7 - NAME_GAP.across, tall: view.scale * 0.7 },
    };
  });
  const names = sites
    .flatMap(({ hex, marker }) => {
      if (!marker.name || view.scale < shownFrom(marker)[1]) return [];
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
    const free = [
      ...(isClear(
        below,
        betters.map((each) => each.below),
      )
        ? [below]
        : []),
      ...(isClear(above, [...names.map((each) => each.below), ...betters.map((each) => each.above)]) ? [above] : []),
    ];
    const symbols = sites.filter((site) => site.hex !== hex).map(({ symbol }) => symbol);
    // The names of cities and towns are how one finds the way about the map, so they don't wait for a symbol.
    const box = free.find((each) => isClear(each, symbols)) ?? (shownFrom(marker)[0] === 0 && free[0]);
    if (!box) continue;
    pen.strokeText(text, box.x, box.y, LONGEST_NAME.pixels);
    pen.fillStyle = inkOf(page, hex, marker);
    pen.fillText(text, box.x, box.y, LONGEST_NAME.pixels);
  }
}
