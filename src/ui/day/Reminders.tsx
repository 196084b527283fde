import { Bell } from "lucide";
import type { JSX } from "preact";
import type { Reminder } from "../../engine/world/schema";
import { changed, dueReminders } from "../../engine/world/world";
import { currentCampaign, currentPlay, currentWorld } from "../app/session";
import { Icon } from "../controls/Icon";
import { Secret } from "../controls/Secret";

/** One that has fallen due goes into the journal when it is put away. */
export function ReminderCard({ reminder }: { reminder: Reminder }): JSX.Element {
  const { day, party } = currentPlay().now.leg;
  const isDue = reminder.day <= day;
  const putAway = (): void => {
    const world = changed(currentPlay().world, (draft) => {
      delete draft.reminders[reminder.id];
    });
    const written = isDue ? [{ kind: "note", party: party.id, day: reminder.day, text: reminder.text } as const] : [];
    currentCampaign().commit({ label: "putting a reminder away", world, written });
  };
  return (
    <div class="reminder">
      <p>
        <strong>
          <Icon of={Bell} size={15} /> Day {reminder.day}.
        </strong>{" "}
        <Secret inline>{reminder.text}</Secret>
      </p>
      <button type="button" class="button" onClick={putAway}>
        {isDue ? "Done" : "Remove"}
      </button>
    </div>
  );
}

export function DueReminders(): JSX.Element {
  return (
    <>
      {dueReminders(currentWorld()).map((reminder) => (
        <ReminderCard key={reminder.id} reminder={reminder} />
      ))}
    </>
  );
}
