import { type Play, usualAnswer } from "../../engine/day/moves";
import { openLegOf, replay } from "../../engine/day/runner";
import type { Line } from "../../engine/day/schema";

const known: WeakMap<Play["now"]["leg"], Line[]> = new WeakMap();

/** What ending the day would do, so that the referee sees it before and not after. */
export function linesToCome({ world, rulebook, now }: Play): Line[] {
  if (now.prompt.kind !== "describe") return [];
  const lines =
    known.get(now.leg) ??
    replay(world, rulebook, openLegOf(world), (prompt, leg) =>
      prompt.kind === "describe" ? usualAnswer(prompt, leg) : undefined,
    ).leg.lines.slice(now.leg.lines.length);
  known.set(now.leg, lines);
  return lines;
}
