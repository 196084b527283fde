import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { loadRulebook } from "../../content/registry";
import { counted } from "../../engine/words/words";
import { todayOf } from "../../engine/world/world";
import type { Pause } from "../../formats/file";
import { type Restored, readingBackup } from "../../store/backup";
import { announce } from "../app/notices";
import { dateOf } from "../backup/lastBackup";
import { shelveAndOpen } from "../campaigns/start";
import { Form } from "../controls/Form";
import { Progress } from "../controls/Progress";
import { Refused } from "../controls/Refused";
import { type Source, useReading } from "./useReading";

async function readBackup(text: string, pause: Pause): Promise<Restored[]> {
  const reading = readingBackup(text);
  let step = reading.next();
  for (; !step.done; step = reading.next()) await pause(step.value);
  await Promise.all(step.value.map(({ world }) => loadRulebook(world.campaign.system)));
  return step.value;
}

export function BackupPreview({ source }: { source: Source }): JSX.Element {
  const { value: volumes, status } = useReading((pause) => readBackup(source.text, pause), [source]);
  const done = useSignal<number | null>(null);
  if (!volumes) return status;
  const restore = async (): Promise<void> => {
    done.value = 0;
    await shelveAndOpen(volumes, (share) => (done.value = share)).finally(() => (done.value = null));
    announce(`Restored ${counted(volumes.length, "campaign")}`);
  };
  return (
    <Form action="Import" onSubmit={restore}>
      <div class="panel" data-testid="import-preview">
        <h2>A backup of {counted(volumes.length, "campaign")}</h2>
        {volumes[0]?.backedUp && <p class="hint">Made on {dateOf(volumes[0].backedUp.at)}</p>}
        {volumes.map(({ name, world, journal }, place) => (
          <p key={place} class="words">
            <strong>{name}</strong>{" "}
            <small>
              Day {todayOf(world)}; {counted(journal.length, "journal entry", "journal entries")}
            </small>
          </p>
        ))}
      </div>
      <Refused cause={volumes.flatMap(({ name, losses }) => losses.map((loss) => `${name}: ${loss}`))} />
      <p class="hint">Its campaigns are added beside the ones on this phone, and nothing is overwritten.</p>
      <Progress label="Restoring" done={done} />
    </Form>
  );
}
