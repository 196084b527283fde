import { DIRECTIONS } from "../../../engine/hex/hex";
import type { Hex } from "../../../engine/hex/schema";
import { hasAny, hasFlag, hasSide, type WayKind } from "../../../engine/hex/ways";
import { drawSymbol } from "./drawSites";
import { TO_A_SIDE, toward } from "./layout";
import { type Page, place, SHOWS_FROM, stroke } from "./page";
import { CROSSING_SYMBOLS } from "./symbols";

export function drawWays(page: Page, hexes: Hex[]): void {
  const { pen, scene, inks, view } = page;
  const { grid, map } = scene;
  const { scale } = view;
  const withWays = hexes.filter(map.ways).map((hex) => ({ ...place(page, hex), ways: map.ways(hex) }));
  const trace = (kind: WayKind): void => {
    pen.beginPath();
    for (const { x, y, ways } of withWays) {
      const isCourseUnknown = kind === "river" && hasFlag(ways, "river") && !hasAny(ways, kind);
      if (!isCourseUnknown && !hasAny(ways, kind)) continue;
      const sides = isCourseUnknown ? [1, 4] : DIRECTIONS.filter((side) => hasSide(ways, kind, side));
      const at = (side: number, reach: number): [number, number] => {
        const offset = toward(grid.top, side, reach * scale);
        return [x + offset.x, y + offset.y];
      };
      const [first = 0, ...rest] = sides;
      if (kind === "edgeRiver") {
        for (const side of sides) {
          pen.moveTo(...at(side - 0.5, 1));
          pen.lineTo(...at(side + 0.5, 1));
        }
      } else {
        for (const end of rest.length > 0 ? rest.map((side) => at(side, TO_A_SIDE)) : [at(0, 0)]) {
          pen.moveTo(...at(first, TO_A_SIDE));
          pen.quadraticCurveTo(x, y, ...end);
        }
      }
    }
  };
  const isNear = scale >= SHOWS_FROM.symbols;
  const weight = Math.max(0.5, scale / 9);
  for (const kind of ["river", "edgeRiver"] as const) {
    trace(kind);
    stroke(pen, inks.river, weight * 1.2);
  }
  if (scale >= SHOWS_FROM.outlines) {
    trace("track");
    stroke(pen, inks.track, weight * 0.55, isNear ? [weight, weight * 1.3] : []);
  }
  trace("road");
  stroke(pen, isNear ? inks.road : inks.track, weight * 1.3);
  if (!isNear) return;
  stroke(pen, inks.crown, weight * 0.65);
  for (const { hex, x, y, ways } of withWays) {
    const crossing = hasFlag(ways, "bridge") ? "bridge" : hasFlag(ways, "ford") && "ford";
    const aside = map.marker(hex) ? scale * 0.6 : 0;
    if (crossing)
      drawSymbol(page, CROSSING_SYMBOLS[crossing], { x: x + aside, y: y + aside / 4 }, scale / 24, inks.ink);
  }
}
