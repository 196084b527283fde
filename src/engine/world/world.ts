import { Immer } from "immer";
import { COMMON_CALENDAR, dayAt } from "../calendar/calendar";
import type { Grid } from "../hex/schema";
import type { Party } from "../party/schema";
import type { Reminder, World } from "./schema";

export type Collection = Exclude<keyof World, "campaign">;

// Immer's own freezing would walk a whole map on the first tap.
const immer: Immer = new Immer({ autoFreeze: false });

/** A world is never changed in place. The copy shares every row that the recipe leaves alone. */
export function changed(world: World, recipe: (draft: World) => void): World {
  // Immer searches whatever isn't frozen for drafts. Freezing each row, and no deeper, spares it that.
  for (const rows of Object.values(world)) {
    if (!Object.isFrozen(rows)) for (const row of Object.values(Object.freeze(rows))) Object.freeze(row);
  }
  return immer.produce(world, (draft: World) => {
    recipe(draft);
  });
}

export function emptyCollections(): Pick<World, Collection> {
  return {
    parties: {},
    openLegs: {},
    regions: {},
    links: {},
    land: {},
    keys: {},
    known: {},
    weather: {},
    regionHexes: {},
    finds: {},
    tables: {},
    assignments: {},
    reminders: {},
  };
}

export function newWorld(seed: string, system: string, party: Party): World {
  return {
    ...emptyCollections(),
    campaign: { seed, system, calendar: COMMON_CALENDAR, grid: null, party: party.id, parts: [], houseRules: {} },
    parties: { [party.id]: party },
  };
}

export function partyOf(world: World): Party {
  const party = world.parties[world.campaign.party];
  if (!party) throw new Error("The campaign’s party is missing.");
  return party;
}

export function gridOf(world: World): Grid {
  if (!world.campaign.grid) throw new Error("The campaign’s hex map is missing.");
  return world.campaign.grid;
}

export function todayOf(world: World): number {
  return dayAt(partyOf(world).minutes);
}

/** Ids are compared plainly, since the first use of a locale's ordering would hold up a launch. */
export function remindersOf(world: World): Reminder[] {
  return Object.values(world.reminders).sort((a, b) => a.day - b.day || (a.id < b.id ? -1 : 1));
}

export function dueReminders(world: World): Reminder[] {
  return remindersOf(world).filter((reminder) => reminder.day <= todayOf(world));
}
