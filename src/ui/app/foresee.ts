import { playOf, pressBigButton } from "../../engine/day/moves";
import { linesToCome, standingIn } from "../day/outlook";
import { currentPlay, foreseen } from "./session";

/** Works out the big button's move while the referee is reading, so that a tap has only to show it. */
export function foresee(): void {
  try {
    const play = currentPlay();
    const { prompt } = play.now;
    if (foreseen.has(play) || (prompt.kind === "choice" && prompt.options.some((option) => option.runsOn))) return;
    const move = pressBigButton(play);
    foreseen.set(play, move);
    const next = playOf(move.world, play.rulebook, play.usesOwnDice);
    standingIn(next);
    linesToCome(next);
  } catch {
    // The tap meets the same fault, and reports it.
  }
}
