import type { JSX } from "preact";
import { currentPlay } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { closeSheets, openSheet, Sheet } from "../controls/Sheet";
import { NoteSheet } from "../journal/NoteSheet";
import { rollOutOfTurn } from "./actions";

function writeNote(): void {
  const { day } = currentPlay().now.leg;
  closeSheets();
  openSheet(() => <NoteSheet day={day} />);
}

function roll(kind: "encounter" | "reaction"): void {
  closeSheets();
  rollOutOfTurn(kind);
}

export function AsideSheet(): JSX.Element {
  return (
    <Sheet title="At any time">
      <div class="rows">
        <LinkRow label="Note" detail="Or a reminder for a later day" onClick={writeNote} />
        <LinkRow label="Encounter out of turn" onClick={() => roll("encounter")} />
        <LinkRow label="Reaction out of turn" onClick={() => roll("reaction")} />
      </div>
    </Sheet>
  );
}
