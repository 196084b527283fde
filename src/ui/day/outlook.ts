// What the Day screen shows beyond the replay itself. Each is kept, so that it can be worked out ahead of a tap.
import { type Play, usualAnswer } from "../../engine/day/moves";
import { openLegOf, replay } from "../../engine/day/runner";
import type { Line } from "../../engine/day/schema";
import { type Standing, standingOf } from "../../engine/systems/system";
import { whileUnchanged } from "../../engine/workedOutOnce";

function oncePerReplay<Value>(workOut: (play: Play) => Value): (play: Play) => Value {
  const kept = whileUnchanged<Value>();
  return (play) => kept([play.now.leg], "", () => workOut(play));
}

export const standingIn: (play: Play) => Standing = oncePerReplay(({ rulebook, now }) =>
  standingOf(rulebook, now.leg.world),
);

/** What ending the day would do, so that the referee sees it before and not after. */
export const linesToCome: (play: Play) => Line[] = oncePerReplay(({ world, rulebook, now }) => {
  if (now.prompt.kind !== "describe") return [];
  const ahead = replay(world, rulebook, openLegOf(world), (prompt, leg) =>
    prompt.kind === "describe" ? usualAnswer(prompt, leg) : undefined,
  );
  return ahead.leg.lines.slice(now.leg.lines.length);
});
