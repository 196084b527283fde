import { morningOf } from "../calendar/calendar";
import type { Member, Party, Position } from "./schema";
import { COMMON_SUPPLIES, filledTo } from "./supplies";

export const MOST_IN_A_GROUP: number = 99_999;

export function newMember(id: string, kind: Member["kind"], name: string, count: number = 1): Member {
  return { id, kind, name, count, hitPoints: null, fodder: 0 };
}

export function newParty(id: string, members: Member[], start: Partial<Position>, daysOfSupplies: number): Party {
  const position: Position = { region: null, hex: null, ...start };
  return {
    id,
    name: "The party",
    minutes: morningOf(1),
    legsToday: 0,
    daysSinceRest: 0,
    members,
    supplies: COMMON_SUPPLIES.map((supply) => ({ ...supply, amount: filledTo(daysOfSupplies, supply, members) })),
    stay: null,
    position,
    believed: { ...position },
    astray: null,
    journey: { course: "", destination: null, steers: false, carried: null },
    knows: { regions: position.region ? { [position.region]: 1 } : {}, points: {} },
    systems: {},
  };
}

export function nameOf(member: Member): string {
  return member.name.trim() || (member.kind === "person" ? "People" : "Animals");
}
