import { rule } from "../../rules/rule";

export const POINT_COUNTS = rule("points.counts", {
  smallShallow: 4,
  smallDeep: 1,
  mediumShallow: 8,
  mediumDeep: 3,
  largeShallow: 12,
  largeDeep: 6,
});

export const POINT_ROLL = rule("points.roll", { deepInOrder: true, revisits: true });

export const POINTS_ON_HEXES = rule("points.onHexes", { aDay: 1 });
