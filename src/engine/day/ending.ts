import { morningOf } from "../calendar/calendar";
import { afterADay, daysOf, makeDaysUse, SUPPLIES } from "../party/supplies";
import { counted, listed } from "../words/words";
import { remindersOf } from "../world/world";
import type { Leg } from "./leg";
import { describe, type Procedure } from "./prompt";

export interface DaySpent {
  hasRested: boolean;
  usesSupplies: boolean;
  isIndoors?: boolean;
}

/** The last two steps, which every system shares: describe the day, then bring the records up to date. */
export function* endTheDay(leg: Leg, spent: DaySpent): Procedure {
  for (const part of leg.rulebook.parts ?? []) yield* part.beforeDusk(leg, spent);
  for (const { day, text } of remindersOf(leg.world)) {
    if (day === leg.day) leg.happened(`Reminder: ${text}`);
  }
  leg.rulebook.system.noticeAtDusk?.(leg);
  const eventsBeforeSupplies = leg.events.length;
  if (spent.usesSupplies) noticeShortSupplies(leg);
  const shortages = leg.events.length - eventsBeforeSupplies;
  yield* describe("End the day");

  // The referee may have filled the packs while the day was being described.
  leg.events.splice(eventsBeforeSupplies, shortages);
  if (spent.usesSupplies) noticeShortSupplies(leg);
  if (spent.usesSupplies) useSupplies(leg);
  else {
    leg.report("end", "No supplies used", { rule: SUPPLIES.id });
    leg.setParty({ supplies: leg.party.supplies.map((supply) => ({ ...supply, daysShort: 0 })) });
  }
  leg.setParty({ daysSinceRest: spent.hasRested ? 0 : leg.party.daysSinceRest + 1, minutes: morningOf(leg.day + 1) });
  leg.rulebook.system.closeDay?.(leg, spent);
}

/** Speaks up when a supply first falls to the warning line, when it is eaten bare, and on each day without. */
function noticeShortSupplies(leg: Leg): void {
  if (leg.trialLuck) return;
  const { warningDays } = leg.figures(SUPPLIES);
  for (const supply of leg.party.supplies) {
    const days = daysOf(supply, leg.party.members)?.value;
    // A stay that the referee has let run on past the first hungry day isn't stopped again.
    if (days === undefined || (leg.isStayDay && supply.daysShort > 0)) continue;
    if (days === 0) leg.happened(`Not enough ${supply.name.toLowerCase()}`);
    else if (days === 1) leg.happened(`${supply.name} runs out tonight`);
    else if (days === warningDays + 1) leg.happened(`${supply.name} is down to ${counted(days - 1, "day")}`);
  }
}

function useSupplies(leg: Leg): void {
  const { supplies, members } = leg.party;
  leg.setParty({ supplies: supplies.map((supply) => afterADay(supply, members)) });
  if (leg.trialLuck) return;
  const { used, wants } = makeDaysUse(supplies, members);
  if (used.length > 0) leg.report("end", `Uses ${listed(used)}`, { rule: SUPPLIES.id });
  for (const want of wants) leg.warn("end", want, { rule: SUPPLIES.id });
}
