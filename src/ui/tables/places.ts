import { makeHexNumber } from "../../engine/hex/grid";
import { hexOfId } from "../../engine/hex/hex";
import type { Assignment, Job, Table } from "../../engine/tables/schema";
import { capitalised } from "../../engine/words/words";
import type { World } from "../../engine/world/schema";

export type Place = Pick<Assignment, "kind" | "subject">;
export type When = Assignment["when"];

export const WHENS: { value: When; label: string }[] = [
  { value: "any", label: "Any time" },
  { value: "day", label: "By day" },
  { value: "night", label: "By night" },
];

export const JOBS: { value: Job; label: string }[] = [
  { value: "encounters", label: "Encounters" },
  { value: "happenstance", label: "Happenstance" },
];

export function hasHappenstance({ campaign }: World): boolean {
  return campaign.system === "taiga";
}

export function placeName({ regions, campaign: { grid } }: World, { kind, subject }: Place): string {
  if (kind === "terrain") return capitalised(subject);
  if (kind === "region") return regions[subject]?.name ?? "A deleted region";
  return `Hex ${grid ? makeHexNumber(grid, hexOfId(subject)) : subject}`;
}

export function assignmentName(world: World, assignment: Assignment): string {
  const { when, job } = assignment;
  return `${placeName(world, assignment)}${job === "happenstance" ? ` ${job}` : ""}${when === "any" ? "" : ` by ${when}`}`;
}

export function assignmentsOf(world: World, { id }: Table): Assignment[] {
  return Object.values(world.assignments).filter(({ table }) => table === id);
}

/** Everywhere that the table is rolled, as the region's own or by assignment. */
export function placesOf(world: World, table: Table): string[] {
  const regions = Object.values(world.regions).filter(({ encounterTable }) => encounterTable === table.id);
  return [
    ...regions.map(({ name }) => name),
    ...assignmentsOf(world, table).map((each) => assignmentName(world, each)),
  ];
}
