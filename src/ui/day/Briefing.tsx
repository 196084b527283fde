import type { JSX } from "preact";
import { dueReminders } from "../../engine/world/world";
import { currentPlay, currentWorld, hasBeenAway } from "../app/session";
import { DueReminders, WelcomeBack } from "../app/sheets";
import { Secret } from "../controls/Secret";

export function Premise(): JSX.Element | null {
  const { premise } = currentWorld().campaign;
  if (!premise) return null;
  return (
    <details class="fold premise">
      <summary>The story so far</summary>
      <Secret>
        <p class="referee-only">{premise}</p>
      </Secret>
    </details>
  );
}

/** What the referee needs before the checklist: where things stand after days away, and what is due. */
export function Briefing(): JSX.Element {
  const { leg, hasBegun } = currentPlay().now;
  if (!hasBeenAway.value) {
    return (
      <>
        {leg.day === 1 && !hasBegun && <Premise />}
        {dueReminders(leg.world).length > 0 && <DueReminders />}
      </>
    );
  }
  return <WelcomeBack />;
}
