import type { Party } from "../../party/schema";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import type { Link, Path, Point, Region } from "./schema";

export const PATH_NAMES: Record<Path, string> = { none: "No path", trail: "Trail", road: "Road" };

export function regionOf(world: World): Region | undefined {
  return world.regions[partyOf(world).position.region ?? ""];
}

/** By name, since stored rows come back in no order that means anything. */
export function regionsOf(world: World): Region[] {
  return Object.values(world.regions).sort((a, b) =>
    a.name === b.name ? compare(a.id, b.id) : compare(a.name, b.name),
  );
}

function compare(a: string, b: string): number {
  return a < b ? -1 : 1;
}

/** The same whichever end is named first. */
export function linkId(a: string, b: string): string {
  return [a, b].sort().join("~");
}

export function newLink(a: string, b: string, path: Path): Link {
  return { id: linkId(a, b), ends: [a, b], path };
}

export function neighboursOf(world: World, region: Region): { region: Region; link: Link }[] {
  return regionsOf(world).flatMap((other) => {
    const link = world.links[linkId(region.id, other.id)];
    return link ? [{ region: other, link }] : [];
  });
}

export function pointsOf(region: Region): Point[] {
  return [...region.shallow, ...region.deep];
}

/** The same point as it stands in this world, or this draft. */
export function pointIn(world: World, region: Region, point: Point): Point | undefined {
  return pointsOf(world.regions[region.id] ?? region).find(({ id }) => id === point.id);
}

export function isSacred(point: Point): boolean {
  return point.below !== undefined;
}

export function hasFound(party: Party, point: Point): boolean {
  return party.knows.points[point.id] !== undefined;
}

export function isExplored(party: Party, region: Region): boolean {
  return region.deep.every((point) => hasFound(party, point));
}
