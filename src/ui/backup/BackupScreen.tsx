import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import { storageKept } from "../../pwa/persist";
import { canDownloadInstead, download, saveFile } from "../../pwa/saveFile";
import type { Header } from "../../store/database";
import { relabel } from "../../store/shelf";
import { announce, warnOf } from "../app/notices";
import { shelfEdition, tellOtherTabs } from "../app/otherTabs";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { db, session } from "../app/session";
import { Form } from "../controls/Form";
import { Progress } from "../controls/Progress";
import { Refused } from "../controls/Refused";
import { Switch } from "../controls/Switch";
import { useRead } from "../controls/useRead";
import { InstallFirst } from "../settings/InstallScreen";
import { type Gathered, gatherBackup } from "./gather";
import { lastBackup } from "./lastBackup";

/** Gives the headers as they now stand. */
async function recordBackup({ headers, partial }: Gathered): Promise<Header[]> {
  const open = session.value?.campaign.header;
  const recorded = headers
    .filter(({ id }) => id !== partial)
    .map((header) => ({ ...header, backedUp: { at: Date.now(), day: header.day } }));
  for (const { id, backedUp } of recorded) {
    if (open?.value.id === id) open.value = { ...open.value, backedUp };
    // The file is made whether or not failing storage can take a note of it.
    await relabel(db, id, { backedUp }).catch(() => {});
  }
  tellOtherTabs();
  return recorded;
}

export function BackupScreen(): JSX.Element {
  const [takesAll, setTakesAll] = useState(true);
  const [recorded, setRecorded] = useState<{ from: Gathered; headers: Header[] }>();
  const done = useSignal<number | null>(null);
  const open = session.value?.campaign;
  // A share sheet must open straight from the tap, so the file is built beforehand, and again if it falls behind.
  const gathering = useMemo(() => {
    done.value = 0;
    return gatherBackup(takesAll, (share) => (done.value = share)).finally(() => (done.value = null));
  }, [takesAll, shelfEdition.value, open, open?.writer.state.value.is === "failed"]);
  const gathered = useRead(() => gathering, [gathering]);
  const save = async (handOver: (name: string, text: string) => unknown): Promise<void> => {
    const from = await gathering;
    if (!from.file) throw new Refusal("There is no campaign to back up.");
    if ((await handOver(from.file.name, from.file.text)) === "cancelled") return;
    setRecorded({ from, headers: await recordBackup(from) });
    announce(from.leftOut.length > 0 ? "Partial backup made" : "Backup made");
  };
  const asItStands = (header: Header): Header =>
    (recorded?.from === gathered && recorded?.headers.find(({ id }) => id === header.id)) || header;
  return (
    <Screen title="Backup" back={linkTo("day")} hasUndo={false}>
      <InstallFirst />
      <p>
        Your campaigns live on this phone and nowhere else. A backup is one file, with every map, table and journal.
        Keep it off the phone.
      </p>
      <Form action="Save backup" onSubmit={() => save(saveFile)}>
        <div class="panel rows">
          {gathered?.headers.map((header) => (
            <p key={header.id} class="control-row">
              <span class="words">
                <strong>{header.name}</strong>{" "}
                <small>
                  Day {header.day}; {lastBackup(asItStands(header))}
                </small>
              </span>
            </p>
          ))}
          {open && <Switch label="Every campaign on this phone" isOn={takesAll} onChange={setTakesAll} />}
        </div>
        <Progress label="Gathering the backup" done={done} />
        <Refused cause={gathered?.leftOut ?? null} />
        {gathered?.file && <p class="hint">The file is {gathered.file.name}</p>}
      </Form>
      {canDownloadInstead() && (
        <button type="button" class="button" onClick={() => save(download).catch(warnOf)}>
          Download it instead
        </button>
      )}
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
