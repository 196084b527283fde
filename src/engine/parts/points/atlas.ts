import { Refusal } from "../../refusal";
import { figuresOf } from "../../rules/rule";
import type { World } from "../../world/schema";
import { isSacred, linkId, newLink, regionsOf } from "./regions";
import { POINT_COUNTS } from "./rules";
import type { Path, Point, Region, RegionSize } from "./schema";

// The referee's changes to regions and links. Each works on a draft of the world.

/** Far enough apart on the map for two regions' names not to touch. */
const REGION_SPACING: number = 42;

export function pointCounts(world: World, size: RegionSize): { shallow: number; deep: number } {
  const counts = figuresOf(POINT_COUNTS, world.campaign.houseRules);
  return { shallow: counts[`${size}Shallow`], deep: counts[`${size}Deep`] };
}

export function setLink(world: World, a: string, b: string, path: Path | null): void {
  if (path) world.links[linkId(a, b)] = newLink(a, b, path);
  else delete world.links[linkId(a, b)];
}

/** The nearest free spot to `beside`, leaning toward the rest of the map so that it stays compact. */
export function spotNear(world: World, beside: Region | undefined): { x: number; y: number } {
  if (!beside) return { x: 50, y: 65 };
  const others = Object.values(world.regions);
  const gapTo = (spot: { x: number; y: number }, other: Region): number =>
    Math.hypot(spot.x - other.x, spot.y - other.y);
  // Phones are tall, so sideways distance counts for more.
  const sprawl = (spot: { x: number; y: number }): number =>
    others.reduce((sum, other) => sum + Math.hypot((spot.x - other.x) * 1.4, spot.y - other.y), 0);
  for (let reach = REGION_SPACING + 1; ; reach += REGION_SPACING / 2) {
    const spots = Array.from({ length: 12 }, (_, hour) => ({
      x: Math.round(beside.x + reach * Math.sin(((hour + 0.7) * Math.PI) / 6)),
      y: Math.round(beside.y - reach * Math.cos(((hour + 0.7) * Math.PI) / 6)),
    }));
    const free = spots.filter((spot) => others.every((other) => gapTo(spot, other) >= REGION_SPACING));
    const [best] = free.sort((a, b) => sprawl(a) - sprawl(b));
    if (best) return best;
  }
}

/** Pads with blank points or drops from the end. A sacred site stays last. */
export function resize(world: World, region: Region, size: RegionSize, newId: () => string): void {
  const counts = pointCounts(world, size);
  const fitted = (points: Point[], count: number, kind: string): Point[] =>
    Array.from({ length: count }, (_, index) => points[index] ?? blankPoint(newId(), `${kind} point ${index + 1}`));
  const sacred = region.deep.filter(isSacred).slice(-1);
  const ordinary = region.deep.filter((point) => !sacred.includes(point));
  region.size = size;
  region.shallow = fitted(region.shallow, counts.shallow, "Shallow");
  region.deep = [...fitted(ordinary, counts.deep - sacred.length, "Deep"), ...sacred];
}

function blankPoint(id: string, name: string): Point {
  return { id, name, aloud: "", secret: "" };
}

export function removeRegion(world: World, id: string, isTravelled: boolean = true): void {
  const region = world.regions[id];
  if (!region) return;
  if (isTravelled && Object.values(world.parties).some((party) => party.position.region === id)) {
    throw new Refusal(`The party began today in ${region.name}. Move it, and end the day, before deleting the region.`);
  }
  const edits = Object.values(world.openLegs).flatMap(({ interruptions }) => interruptions);
  if (edits.some((each) => each.kind === "edit" && each.edit.kind === "place" && each.edit.region === id)) {
    throw new Refusal(
      `The party was put in ${region.name} today. Move it, and end the day, before deleting the region.`,
    );
  }
  delete world.regions[id];
  for (const chunk of Object.values(world.regionHexes)) {
    for (const place of Object.keys(chunk)) if (chunk[place] === id) delete chunk[place];
  }
  for (const { id: key, kind, subject } of Object.values(world.assignments)) {
    if (kind === "region" && subject === id) delete world.assignments[key];
  }
  for (const link of Object.values(world.links)) if (link.ends.includes(id)) delete world.links[link.id];
  const tablesInUse = [
    ...regionsOf(world).map((other) => other.encounterTable),
    ...Object.values(world.assignments).map(({ table }) => table),
  ];
  if (!tablesInUse.includes(region.encounterTable)) {
    delete world.tables[region.encounterTable];
  }
}
