import { isSameHex } from "../../../engine/hex/hex";
import type { Grid, Mark, Picture } from "../../../engine/hex/schema";
import { Refusal } from "../../../engine/refusal";
import { centreOf, gap, type Spot } from "../hexes/layout";

/** Scales and turns by the complex number a + bi, and then shifts by x and y. */
export interface Fit extends Spot {
  a: number;
  b: number;
}

/** In the picture's pixels. A hex any smaller could not be made out. */
const LEAST_RADIUS: number = 3;

function times({ a, b }: Fit, { x, y }: Spot): Spot {
  return { x: a * x - b * y, y: b * x + a * y };
}

/** The one fit that carries each of two spots onto another. */
function fitting([from, farFrom]: Spot[], [to, farTo]: Spot[]): Fit {
  if (!from || !farFrom || !to || !farTo) throw new Error("A fit needs two pairs of spots.");
  const [x, y, toX, toY] = [farFrom.x - from.x, farFrom.y - from.y, farTo.x - to.x, farTo.y - to.y];
  const turn = { a: (toX * x + toY * y) / (x * x + y * y), b: (toY * x - toX * y) / (x * x + y * y), x: 0, y: 0 };
  const start = times(turn, from);
  return { ...turn, x: to.x - start.x, y: to.y - start.y };
}

export function carried(fit: Fit, spot: Spot): Spot {
  const { x, y } = times(fit, spot);
  return { x: x + fit.x, y: y + fit.y };
}

export function pictureToMap(top: Grid["top"], marks: Picture["marks"]): Fit {
  return fitting(
    marks,
    marks.map(({ hex }) => centreOf(top, hex)),
  );
}

export function mapToPicture(top: Grid["top"], marks: Picture["marks"]): Fit {
  return fitting(
    marks.map(({ hex }) => centreOf(top, hex)),
    marks,
  );
}

/** Refuses two marks that can't line a grid up. */
export function checkedMarks(top: Grid["top"], first: Mark, second: Mark): Picture["marks"] {
  if (isSameHex(first.hex, second.hex)) throw new Refusal("Both marks have the same number. Mark two different hexes.");
  if (gap(first, second) < LEAST_RADIUS * gap(centreOf(top, first.hex), centreOf(top, second.hex)))
    throw new Refusal("The marks are too close together for hexes that far apart. Check the marks and their numbers.");
  return [first, second];
}
