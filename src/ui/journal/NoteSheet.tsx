import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import { counted } from "../../engine/words/words";
import { newId } from "../../store/database";
import { announce } from "../app/notices";
import { changeWorld, currentCampaign, currentPlay } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { closeSheet, Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { useDraft } from "../controls/useDraft";

import type { NoteRow } from "./Notes";

/** Writes a note on `day`, rewrites `note`, or leaves a reminder for a later day. */
export function NoteSheet({
  day,
  note,
  party = note?.party,
}: {
  day: number;
  note?: NoteRow;
  party?: string;
}): JSX.Element {
  const { leg } = currentPlay().now;
  const [text, setText, discard] = useDraft(`note/${note?.seq ?? `day${day}`}`, note?.text ?? "");
  const [remindOn, setRemindOn] = useState<number | null>(null);
  const erased = note ? [note] : [];
  const save = (): void => {
    const written = text.trim();
    if (!written) throw new Refusal("The note is empty.");
    closeSheet();
    discard();
    if (remindOn === null) {
      const entry = { kind: "note", party: party ?? leg.party.id, day, text: written } as const;
      currentCampaign().commit({ label: `the note on Day ${day}`, written: [entry], erased });
      return;
    }
    const id = newId();
    changeWorld("the reminder", (world) => {
      world.reminders[id] = { id, day: remindOn, text: written };
    });
    announce(`Reminder set for Day ${remindOn}`);
  };
  const erase = (): void => {
    closeSheet();
    currentCampaign().commit({ label: "deleting the note", erased });
  };
  return (
    <Sheet title={remindOn === null ? `Note on Day ${day}` : "Reminder"}>
      <Form action={remindOn === null ? "Save the note" : "Set the reminder"} onSubmit={save}>
        <Field label="Note" lines={4} value={text} onInput={setText} />
        {!note && day === leg.day && (
          <Switch
            label="Remind me on a later day"
            isOn={remindOn !== null}
            onChange={(isOn) => setRemindOn(isOn ? day + 1 : null)}
          />
        )}
        {remindOn !== null && (
          <StepperRow
            label="On day"
            detail={`In ${counted(remindOn - day, "day")}`}
            value={remindOn}
            least={day}
            onChange={setRemindOn}
          />
        )}
      </Form>
      {note && (
        <button type="button" class="button" onClick={erase}>
          Delete the note
        </button>
      )}
    </Sheet>
  );
}
