import { luckOf } from "../../../engine/dice/luck";
import type { ChartedPoint, ChartedRegion } from "../../../engine/parts/points/chart";
import type { RegionSize } from "../../../engine/parts/points/schema";
import type { Spot } from "../hexes/layout";

export const RADII: Record<RegionSize, number> = { small: 13.5, medium: 16, large: 18.5 };

export function around(centre: Spot, radius: number, turn: number): Spot {
  return { x: centre.x + radius * Math.sin(turn * 2 * Math.PI), y: centre.y - radius * Math.cos(turn * 2 * Math.PI) };
}

/** A coastline of its own for each region, the same at every drawing. */
export function outline(region: ChartedRegion, swell: number): string {
  const luck = luckOf(region.id);
  const corners = Array.from({ length: 13 }, (_, corner) =>
    around(region, RADII[region.size] * (0.95 + luck(20) / 100) + swell, corner / 13),
  );
  const between = (corner: number): string => {
    const [a, b] = [corners[corner % 13], corners[(corner + 1) % 13]] as [Spot, Spot];
    return `${(a.x + b.x) / 2} ${(a.y + b.y) / 2}`;
  };
  return `M${between(12)}${corners.map(({ x, y }, corner) => `Q${x} ${y} ${between(corner)}`).join("")}Z`;
}

export const POINT_MARKS: Record<ChartedPoint["kind"], string> = {
  shallow: "M0-1a1 1 0 1 0 .01 0Z",
  deep: "M0-1.6 1.6 0 0 1.6-1.6 0Z",
  sacred: "M0-2.1.62-.72 2.1-.56 1 .44 1.3 1.9 0 1.16-1.3 1.9-1 .44-2.1-.56-.62-.72Z",
};
