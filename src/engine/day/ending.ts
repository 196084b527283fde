import { morningOf } from "../calendar/calendar";
import { tellHungerAndThirst } from "../parts/prose";
import { afterADay, daysOf, makeDaysUse, SUPPLIES } from "../party/supplies";
import { counted, listed } from "../words/words";
import { remindersOf } from "../world/world";
import type { Leg } from "./leg";
import { describe, type Procedure, pause } from "./prompt";

export interface DaySpent {
  hasRested: boolean;
  usesSupplies: boolean;
  isIndoors?: boolean;
}

/** The last two steps, which every system shares: describe the day, then bring the records up to date. */
export function* endTheDay(leg: Leg, spent: DaySpent): Procedure {
  for (const part of leg.rulebook.parts ?? []) yield* part.beforeDusk(leg, spent);
  const eventsBeforeDusk = leg.events.length;
  for (const { day, text } of remindersOf(leg.world)) {
    if (day === leg.day) leg.happened(`Reminder: ${text}`);
  }
  leg.rulebook.system.noticeAtDusk?.(leg);
  yield* describe("End the day", leg.trialLuck ? "" : yield* takeStock(leg, spent, leg.events.slice(eventsBeforeDusk)));

  if (spent.usesSupplies) useSupplies(leg);
  else {
    leg.report("end", "No supplies used", { rule: SUPPLIES.id });
    leg.setParty({ supplies: leg.party.supplies.map((supply) => ({ ...supply, daysShort: 0 })) });
  }
  leg.setParty({ daysSinceRest: spent.hasRested ? 0 : leg.party.daysSinceRest + 1, minutes: morningOf(leg.day + 1) });
  leg.rulebook.system.closeDay?.(leg, spent);
}

/** Gives all that stops Travel on at dusk, which no row of the checklist shows. */
function* takeStock(leg: Leg, { usesSupplies }: DaySpent, news: string[]): Procedure<string> {
  // The referee may fill the packs while the day is being described.
  yield* pause("describe");
  const eventsBeforeSupplies = leg.events.length;
  if (usesSupplies) {
    noticeShortSupplies(leg);
    tellHungerAndThirst(leg);
  }
  const reasons = [...news, ...leg.events.slice(eventsBeforeSupplies)];
  const { stay } = leg.party;
  if (leg.isStayDay && stay && reasons.length > 0)
    reasons.push(`The stay has ${counted(stay.daysLeft, "more day")} to run`);
  return reasons.map((reason) => reason.replace(/(?<![.!?])$/, ".")).join(" ");
}

/** Speaks up when a supply first falls to the warning line, when it is eaten bare, and on each day without. */
function noticeShortSupplies(leg: Leg): void {
  const { warningDays } = leg.figures(SUPPLIES);
  for (const supply of leg.party.supplies) {
    const days = daysOf(supply, leg.party.members)?.value;
    // A stay that the referee has let run on past the first hungry day isn't stopped again.
    if (days === undefined || (leg.isStayDay && supply.daysShort > 0)) continue;
    if (days === 0) leg.happened(`Not enough ${supply.name.toLowerCase()}`);
    else if (days === 1) leg.happened(`${supply.name} runs out tonight`);
    else if (days === warningDays + 1)
      leg.happened(`${supply.name} will be down to ${counted(days - 1, "day")} tonight`);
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
