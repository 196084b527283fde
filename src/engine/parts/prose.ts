import { moonOn } from "../calendar/calendar";
import type { Leg } from "../day/leg";
import { terrainAt } from "../hex/land";
import { type Look, lookOf } from "../hex/terrain";
import type { Supply } from "../party/schema";
import { daysOf } from "../party/supplies";
import { wording } from "./wording/later";

// Chooses among the read-aloud lines that suit any system.

function isShort(leg: Leg, supply: Supply): boolean {
  return daysOf(supply, leg.party.members)?.value === 0;
}

function isHungry(leg: Leg): boolean {
  return leg.party.supplies.some((supply) => supply.id === "food" && isShort(leg, supply));
}

/** The lines that are true of the party: with no food, none that mentions a meal. */
export function fitting(leg: Leg, lines: string[]): string[] {
  return !leg.trialLuck && isHungry(leg) ? lines.filter((line) => !wording.get().MEAL.test(line)) : lines;
}

/** The ground underfoot, which even a lost party can see. */
function lookHere({ rulebook, party, world }: Leg): Look | null {
  const hex = rulebook.system.ground === "hexes" && party.position.hex;
  return hex ? lookOf(terrainAt(world, hex)) : null;
}

export function intrusion(leg: Leg): string {
  if (leg.trialLuck) return "";
  const { INTRUSIONS, WARNINGS } = wording.get();
  return leg.phrase("intrusion", [...INTRUSIONS, ...WARNINGS]);
}

/** The same opener, unless it says that the party saw something coming. */
export function withoutWarning(leg: Leg, opener: string): string {
  const { INTRUSIONS, WARNINGS } = wording.get();
  return WARNINGS.includes(opener) ? leg.phrase("ambush", INTRUSIONS) : opener;
}

export function tellEnding(leg: Leg, ending: string): void {
  leg.tell(
    leg.phrase(ending, wording.get().CLOSINGS[ending] ?? ["That settles the matter."], leg.day + leg.encounters),
  );
}

export function takingBearings(leg: Leg): string {
  if (leg.trialLuck) return "";
  const { COUNTRY, LOOKOUTS, TAKING_BEARINGS } = wording.get();
  const lookout = LOOKOUTS[COUNTRY[lookHere(leg) ?? "plains"]];
  return leg.phrase("bearings", TAKING_BEARINGS.concat(lookout ?? []));
}

/** On a hex map, every third camp is told by its country. */
function campLine(leg: Leg): string {
  const { CAMPS, CAMPS_IN, COUNTRY } = wording.get();
  const look = lookHere(leg);
  const thirds = look ? Math.floor(leg.day / 3) : 0;
  if (look && leg.day % 3 === 0) return leg.phrase("campsite", CAMPS_IN[COUNTRY[look]], thirds);
  return leg.phrase("camp", fitting(leg, CAMPS), leg.day - thirds);
}

export function tellCamp(leg: Leg, hasFire: boolean = true): void {
  if (leg.trialLuck) return;
  leg.tell(
    hasFire ? campLine(leg) : `You light no fire${isHungry(leg) ? "" : ", and eat your supper cold"}.`,
    moonOn(leg.world.campaign.calendar, leg.day) === "full" && "The moon is full.",
  );
}

export function tellHungerAndThirst(leg: Leg): void {
  const lines = leg.party.supplies.map((supply) => {
    const [first, later] = (isShort(leg, supply) && wording.get().WANTS[supply.id]) || [];
    return later && supply.daysShort > 0 ? leg.phrase(supply.id, later) : first;
  });
  leg.tell(...lines);
}
