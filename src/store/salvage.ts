import * as v from "valibot";
import { morningOf } from "../engine/calendar/calendar";
import type { Entry } from "../engine/day/schema";
import { USUAL_GRID } from "../engine/hex/defaults";
import type { Grid } from "../engine/hex/schema";
import { newMember, newParty } from "../engine/party/party";
import { type Party, party as partySchema } from "../engine/party/schema";
import { type Campaign, world as schema, type World } from "../engine/world/schema";
import { newWorld } from "../engine/world/world";
import { fieldsOf, hasOneMark, isSound } from "./damage";
import { newId } from "./database";
import { parseRows, type Row } from "./rows";

// Makes the best of a campaign that has damaged records.

const NAMES: Record<keyof World, string> = {
  campaign: "The campaign’s settings record",
  parties: "The party",
  openLegs: "The day in progress",
  regions: "The region",
  links: "A way between regions",
  land: "A stretch of the map",
  keys: "A stretch of the map’s key",
  known: "A stretch of a party’s own map",
  regionHexes: "A stretch of the regions’ borders",
  finds: "A list of finds",
  weather: "A day’s weather",
  tables: "The table",
  assignments: "A table’s assignment",
  reminders: "A reminder",
};

/** On paper, so that play asks for any ground that was lost. */
const SPARE_GRID: Grid = { ...USUAL_GRID, isOnPaper: true };

function nameOf({ kind, value }: Row): string {
  const { name } = fieldsOf(value);
  return `${NAMES[kind] ?? "A record"}${typeof name === "string" ? ` “${name}”` : ""}`;
}

/** Each field of the record that is still whole, and the spare's for the rest. */
function patched<Value>(fields: v.ObjectEntries, damaged: unknown, spare: Value): Value {
  const whole = Object.entries(fieldsOf(damaged)).filter(([key, value]) => fields[key] && v.is(fields[key], value));
  return { ...spare, ...Object.fromEntries(whole) };
}

/** What else is known of a damaged campaign. */
export interface Clues {
  journal: Entry[];
  system?: string;
  day?: number;
  /** The versions of a row that the undo history holds, latest first. */
  earlier?(row: Row): unknown[];
}

function spareParty(id: string, world: World, { journal, day }: Clues): Party {
  const lastLeg = journal.filter((each) => each.kind === "leg").findLast((leg) => leg.party === id);
  const [q = 1, r = 1] = lastLeg?.trail.at(-1)?.split(",").map(Number) ?? [];
  const start = { region: Object.keys(world.regions)[0] ?? null, hex: world.campaign.grid && { q, r } };
  const minutes = morningOf(day ?? (lastLeg?.day ?? 0) + 1);
  return { ...newParty(id, [newMember("people", "person", "", 1)], start, 0), minutes };
}

function rebuiltCampaign(damaged: unknown, world: World, { system, journal }: Clues): Campaign {
  const party = Object.values(world.parties)[0] ?? newParty("party", [], {}, 0);
  const rules = system ?? journal.findLast((each) => each.kind === "leg")?.system;
  const grid = party.position.hex || Object.keys(world.land).length > 0 ? SPARE_GRID : null;
  const spare = { ...newWorld(newId(), rules ?? (grid ? "bx" : "expedition"), party).campaign, grid };
  const campaign = patched(schema.entries.campaign.entries, damaged, spare);
  return hasOneMark(campaign) ? { ...campaign, picture: undefined } : campaign;
}

/**
 * A world that can be played, and a sentence on each thing that it took. A damaged record goes back to its last good
 * version. Without one it is left out, unless play can't do without it. `damaged` are those of the rows that aren't sound.
 */
export function salvage(rows: Row[], damaged: Row[], clues: Clues): { world: World; losses: string[] } {
  const losses: string[] = [];
  const kept = rows.filter((row) => !damaged.includes(row));
  const lastGood = (row: Row): unknown => {
    const value = clues.earlier?.(row).find((each) => isSound({ ...row, value: each }));
    if (value) losses.push(`${nameOf({ ...row, value })} is damaged, and goes back to its last good version.`);
    return value;
  };
  const rebuilt = (row: Row, what: string): void => {
    losses.push(`${nameOf(row)} is damaged, and is rebuilt from what can be read. Check ${what}.`);
  };
  for (const row of damaged.filter(({ kind }) => kind !== "campaign" && kind !== "parties")) {
    const value = lastGood(row);
    if (value) kept.push({ ...row, value });
    else losses.push(`${nameOf(row)} is damaged, and is left out.`);
  }
  const world = parseRows(kept);
  if (!world.campaign) {
    const row: Row = damaged.find(({ kind }) => kind === "campaign") ?? { kind: "campaign", id: "", value: null };
    const earlier = lastGood(row) as Campaign | undefined;
    if (!earlier) rebuilt(row, "the calendar, the map’s scale and the house rules");
    world.campaign = earlier ?? rebuiltCampaign(row.value, world, clues);
  }
  const parties = damaged.filter(({ kind }) => kind === "parties");
  const playing = world.campaign.party;
  if (!world.parties[playing] && !parties.some(({ id }) => id === playing))
    parties.push({ kind: "parties", id: playing, value: null });
  for (const row of parties) {
    const earlier = lastGood(row) as Party | undefined;
    if (!earlier) rebuilt(row, "its members, supplies and place");
    const party = earlier ?? patched(partySchema.entries, row.value, spareParty(row.id, world, clues));
    world.parties[row.id] = { ...party, id: row.id };
  }
  if (!world.campaign.grid && Object.values(world.parties).some(({ position }) => position.hex)) {
    rebuilt({ kind: "campaign", id: "", value: null }, "the map’s scale");
    world.campaign = { ...world.campaign, grid: SPARE_GRID };
  }
  return { world, losses };
}

export function lostEntry(damaged: unknown): string {
  const { day } = fieldsOf(damaged);
  return `A journal entry${typeof day === "number" ? ` of Day ${day}` : ""} is damaged, and is left out.`;
}
