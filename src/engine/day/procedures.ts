import type { Leg } from "./leg";
import type { Procedure } from "./prompt";
import { decideToStay, stayForADay } from "./stay";

/** What the party does next: a day of its stay, or whatever its system calls a leg. */
export function* legProcedure(leg: Leg): Procedure {
  const { stay } = leg.party;
  if (stay && (yield* decideToStay(leg, stay))) yield* stayForADay(leg, stay);
  else yield* leg.rulebook.system.travel(leg);
}

export function* outOfTurn(leg: Leg, kind: "encounter" | "reaction", id: string): Procedure {
  const { system } = leg.rulebook;
  if (kind === "encounter") yield* system.encounter(leg, id);
  else yield* system.reaction(leg, id);
}
