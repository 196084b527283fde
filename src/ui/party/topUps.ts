import type { Member, PartyEdit, Supply } from "../../engine/party/schema";
import { filledTo } from "../../engine/party/supplies";

/** The edits that fill these supplies to so many days. None takes anything away. */
export function topUps(supplies: readonly Supply[], members: readonly Member[], days: number): PartyEdit[] {
  return supplies.flatMap((supply) => {
    const amount = filledTo(days, supply, members);
    return supply.isUsed && amount > supply.amount ? { kind: "supply", id: supply.id, change: { amount } } : [];
  });
}
