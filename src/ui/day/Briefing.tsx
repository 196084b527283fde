import { Bell, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Reminder } from "../../engine/world/schema";
import { dueReminders } from "../../engine/world/world";
import { changeWorld, currentPlay, currentWorld, hasBeenAway } from "../app/session";
import { StandingFacts } from "../app/sheets";
import { Secret } from "../controls/Secret";

export function ReminderCard({ reminder, action }: { reminder: Reminder; action: string }): JSX.Element {
  const putAway = (): void => {
    changeWorld("putting a reminder away", (world) => {
      delete world.reminders[reminder.id];
    });
  };
  return (
    <div class="reminder">
      <p>
        <strong>
          <Bell size={15} /> Day {reminder.day}.
        </strong>{" "}
        <Secret inline>{reminder.text}</Secret>
      </p>
      <button type="button" class="button" onClick={putAway}>
        {action}
      </button>
    </div>
  );
}

export function DueReminders(): JSX.Element {
  return (
    <>
      {dueReminders(currentWorld()).map((reminder) => (
        <ReminderCard key={reminder.id} reminder={reminder} action="Done" />
      ))}
    </>
  );
}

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
        <DueReminders />
      </>
    );
  }
  return (
    <section class="panel briefing" aria-label="Where things stand">
      <h2>Where things stand</h2>
      <button type="button" class="icon" aria-label="Put away" onClick={() => (hasBeenAway.value = false)}>
        <X />
      </button>
      <StandingFacts />
      <DueReminders />
    </section>
  );
}
