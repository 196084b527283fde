import { chance, type Procedure } from "../../day/prompt";
import { makeWorking, type Working } from "../../rules/working";
import type { onCard } from "./encounter";

/** Rolls a percentage on a die of any size, by the nearest number of faces. Only 0 and 100 are certain. */
export function* rollEvasion(
  die: string,
  odds: Working,
  asking: ReturnType<typeof onCard>,
  rule: string,
): Procedure<boolean> {
  if (odds.value <= 0 || odds.value >= 100) return odds.value > 0;
  const sides = Number(die.slice(1));
  const upTo = Math.max(1, Math.min(sides - 1, Math.round((odds.value * sides) / 100)));
  return yield* chance(sides, upTo, ["Evaded", "Pursued"], {
    ...asking,
    hint: sides === 100 ? undefined : `On ${upTo} or under.`,
    working: makeWorking(odds),
    rule,
    // The roll that decides an escape is the one that the table wants to watch.
    follows: false,
  });
}
