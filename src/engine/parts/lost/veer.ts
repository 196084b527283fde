import type { Leg } from "../../day/leg";
import { type Procedure, rollAmong } from "../../day/prompt";
import { bandedOn, type Rolled } from "../../rules/bands";
import type { Rule } from "../../rules/rule";
import { lostRoll } from "./lost";
import { ANY_WAY, HOW_FAR, SIDES_TAKEN, VEER_ANY_WAY, VEER_SIDE, VEER_SIZE } from "./rules";

/** Gives the error in sixths of a turn clockwise. */
export function* rollVeer(leg: Leg, veers: string): Procedure<number> {
  function* rollOn(
    rule: Rule<Rolled>,
    rows: typeof ANY_WAY,
    id: string,
    label: string,
    how: string,
  ): Procedure<number> {
    const asking = { ...lostRoll(id, label, `${how} do they veer?`, rule.id), follows: true };
    return (yield* rollAmong(...bandedOn(rows, leg.figures(rule)), asking)).sixths;
  }
  if (veers === "any way") return yield* rollOn(VEER_ANY_WAY, ANY_WAY, "veer", "Veer", "Which way");
  const side = yield* rollOn(VEER_SIDE, SIDES_TAKEN, "veer", "Veer", "Which way");
  return veers === "60°" ? side : side * (yield* rollOn(VEER_SIZE, HOW_FAR, "veerBy", "By", "How far"));
}
