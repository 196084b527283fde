import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import { storageKept } from "../../pwa/persist";
import { saveFile } from "../../pwa/saveFile";
import type { Header } from "../../store/database";
import { relabel } from "../../store/shelf";
import { announce } from "../app/notices";
import { tellOtherTabs } from "../app/otherTabs";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { db, session } from "../app/session";
import { Form } from "../controls/Form";
import { Progress } from "../controls/Progress";
import { Refused } from "../controls/Refused";
import { Switch } from "../controls/Switch";
import { useRead } from "../controls/useRead";
import { gatherBackup } from "./gather";
import { lastBackup } from "./lastBackup";

async function recordBackup(headers: Header[]): Promise<void> {
  const open = session.value?.campaign.header;
  for (const { id, day } of headers) {
    const backedUp = { at: Date.now(), day };
    if (open?.value.id === id) open.value = { ...open.value, backedUp };
    // The file is made whether or not failing storage can take a note of it.
    await relabel(db, id, { backedUp }).catch(() => {});
  }
}

export function BackupScreen(): JSX.Element {
  const [takesAll, setTakesAll] = useState(true);
  const [backupsMade, setBackupsMade] = useState(0);
  const done = useSignal<number | null>(null);
  // A share sheet must open straight from the tap, so the file is built beforehand.
  const gathering = useMemo(() => {
    done.value = 0;
    return gatherBackup(takesAll, (share) => (done.value = share)).finally(() => (done.value = null));
  }, [takesAll, backupsMade, session.value?.campaign.world.value]);
  const gathered = useRead(() => gathering, [gathering]);
  const save = async (): Promise<void> => {
    const backup = await gathering;
    if (!backup) throw new Refusal("There is no campaign to back up yet.");
    if ((await saveFile(backup.fileName, backup.text)) === "cancelled") return;
    await recordBackup(backup.headers);
    tellOtherTabs();
    announce("Backup made");
    setBackupsMade(backupsMade + 1);
  };
  return (
    <Screen title="Backup" back={linkTo("day")}>
      <p>
        Your campaigns live on this phone and nowhere else. A backup is one file, with every map, table and journal.
        Keep it off the phone.
      </p>
      <Form action="Save backup" onSubmit={save}>
        <div class="panel rows">
          {gathered?.headers.map((header) => (
            <p key={header.id} class="control-row">
              <span class="words">
                <strong>{header.name}</strong>{" "}
                <small>
                  Day {header.day}; {lastBackup(header)}
                </small>
              </span>
            </p>
          ))}
          {session.value && <Switch label="Every campaign on this phone" isOn={takesAll} onChange={setTakesAll} />}
        </div>
        <Progress label="Gathering the backup" done={done} />
        <Refused cause={gathered?.leftOut ?? null} />
      </Form>
      <a class="button" href={linkTo("import")}>
        Restore a backup
      </a>
      {storageKept.value !== null && (
        <p class="hint">
          {storageKept.value
            ? "The browser has promised not to clear Daymarch’s storage when space runs short."
            : "The browser may clear Daymarch’s storage if space runs short. Installing the app makes that less likely."}
        </p>
      )}
    </Screen>
  );
}
