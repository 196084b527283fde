import type { RollPrompt } from "../day/prompt";
import type { Luck } from "../dice/luck";
import { parseDice } from "../dice/notation";
import { throwDice } from "../dice/throw";
import { consult, type Result } from "./consult";
import type { Table } from "./schema";

export interface FreeRoll extends Result {
  number?: number;
  /** The table's own roll, and then each that it led to. */
  rolls: { label: string; dice: string; total: number }[];
}

/** Rolls a table to the end outside any leg, so that the day's dice are left alone. */
export function rollTable(table: Table, tables: readonly Table[], luck: Luck): FreeRoll {
  const rolls: FreeRoll["rolls"] = [];
  const thrown = ({ label, dice }: { label: string; dice: string }): number => {
    const { total } = throwDice(parseDice(dice), luck);
    rolls.push({ label, dice, total });
    return total;
  };
  const procedure = consult(table, [table, ...tables], { id: "free", step: "encounter", label: table.name });
  let turn = procedure.next();
  while (!turn.done) turn = procedure.next({ value: thrown(turn.value as RollPrompt) });
  const { count } = turn.value;
  return { ...turn.value, rolls, number: count ? thrown({ label: "How many", dice: count }) : undefined };
}
