import * as v from "valibot";
import { entry } from "../engine/day/schema";
import { Refusal } from "../engine/refusal";
import { ordinal } from "../engine/shapes";
import { unrollable } from "../engine/tables/check";
import { world } from "../engine/world/schema";
import { FORMAT } from "./database";
import type { Volume } from "./shelf";

const MARK: string = "Daymarch backup";

const envelope = v.object({ is: v.literal(MARK), format: ordinal });
const contents = v.object({
  campaigns: v.pipe(v.array(v.object({ name: v.string(), world, journal: v.array(entry) })), v.nonEmpty()),
});

export function makeBackup(campaigns: readonly Volume[], savedAt: Date): string {
  return JSON.stringify({ is: MARK, format: FORMAT, savedAt, campaigns });
}

/** Gives the campaigns in a backup, or refuses the whole file and says why. */
export function parseBackup(text: string): Volume[] {
  const data = parseJson(text);
  if (!v.is(envelope, data)) throw new Refusal("This file is not a Daymarch backup.");
  if (data.format > FORMAT) {
    throw new Refusal(`This backup is of format ${data.format}, from a newer Daymarch. Update the app to restore it.`);
  }
  const checked = v.safeParse(contents, data, { abortEarly: true });
  if (!checked.success) throw damaged(makeIssue(checked.issues[0]));
  for (const volume of checked.output.campaigns) checkReferences(volume);
  return checked.output.campaigns;
}

function parseJson(text: string): unknown {
  if (text.trim() === "") throw new Refusal("This file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    if (!text.slice(0, 100).includes(MARK)) throw new Refusal("This file is not a Daymarch backup.");
    throw damaged("it has been cut short or altered, and can’t be read to its end");
  }
}

function makeIssue(issue: v.BaseIssue<unknown>): string {
  const place = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? key + 1 : key)).join(" › ");
  if (issue.input === undefined) return `“${place}” is missing`;
  return `“${place}” holds ${issue.received.slice(0, 40)}, where ${issue.expected ?? "another value"} belongs`;
}

function checkReferences({ name, world }: Volume): void {
  if (!world.parties[world.campaign.party]) throw damaged(`“${name}” has lost its party`);
  const isOnHexes = Object.values(world.parties).some(({ position }) => position.hex);
  if (isOnHexes && !world.campaign.grid) throw damaged(`“${name}” has lost its hex map`);
  for (const table of Object.values(world.tables)) {
    const [fault] = unrollable(table);
    if (fault) throw new Refusal(`This backup is damaged, in the table “${table.name}”. ${fault}`);
  }
  for (const rows of [world.parties, world.regions, world.links, world.tables, world.assignments, world.reminders]) {
    for (const [key, { id }] of Object.entries<{ id: string }>(rows)) {
      if (key !== id) throw damaged(`in “${name}”, “${id}” is filed under “${key}”`);
    }
  }
}

function damaged(cause: string): Refusal {
  return new Refusal(`This backup is damaged: ${cause}.`);
}
