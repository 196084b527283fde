import { PenLine } from "lucide";
import type { JSX } from "preact";
import type { JournalRow } from "../../store/database";
import { readDays } from "../../store/journal";
import { currentCampaign } from "../app/session";
import { NoteSheet } from "../app/sheets";
import { Icon } from "../controls/Icon";
import { Secret } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { useRead } from "../controls/useRead";

export type NoteRow = Extract<JournalRow, { kind: "note" }>;

export function Note({ note }: { note: NoteRow }): JSX.Element {
  return (
    <button type="button" class="note" onClick={() => openSheet(() => <NoteSheet day={note.day} note={note} />)}>
      <Icon of={PenLine} size={16} />
      <span>
        <Secret inline>{note.text}</Secret>
      </span>
    </button>
  );
}

export function TodaysNotes({ day }: { day: number }): JSX.Element {
  const campaign = currentCampaign();
  const rows = useRead(() => readDays(campaign, day, day), [campaign, day, campaign.journalEdition.value]) ?? [];
  return <>{rows.map((row) => row.kind === "note" && row.day === day && <Note key={row.seq} note={row} />)}</>;
}
