import { hexId } from "../hex/hex";
import { regionIdAt, terrainAt } from "../hex/land";
import type { Hex } from "../hex/schema";
import { lookOf } from "../hex/terrain";
import type { World } from "../world/schema";
import type { Assignment, Job, Table } from "./schema";

export type Whereabouts = { hex: Hex } | { region: string };

/** A place has one table for each job and time, so this is all of an assignment's id. */
export function assignmentId({ kind, subject, when, job }: Omit<Assignment, "id" | "table">): string {
  return `${kind}/${subject}/${when}${job === "happenstance" ? `/${job}` : ""}`;
}

/** The most specific wins: a hex, then its region, then its ground; and within each, day or night before any time. */
export function assignmentAt(
  world: World,
  tables: readonly Table[],
  where: Whereabouts,
  time: "day" | "night",
  job?: Job,
): Assignment | undefined {
  if (Object.keys(world.assignments).length === 0) return undefined;
  const subjects: [Assignment["kind"], string | undefined][] =
    "hex" in where
      ? [
          ["hex", hexId(where.hex)],
          ["region", regionIdAt(world, where.hex)],
          ["terrain", lookOf(terrainAt(world, where.hex))],
        ]
      : [["region", where.region]];
  return subjects
    .flatMap(([kind, subject = ""]) =>
      ([time, "any"] as const).map((when) => world.assignments[assignmentId({ kind, subject, when, job })]),
    )
    .find((assignment) => tables.some(({ id }) => id === assignment?.table));
}

export function assignedTable(...asked: Parameters<typeof assignmentAt>): Table | undefined {
  const assignment = assignmentAt(...asked);
  return assignment && asked[1].find(({ id }) => id === assignment.table);
}
