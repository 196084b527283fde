import type { JSX } from "preact";
import { loadRulebook } from "../../content/registry";
import { counted } from "../../engine/words/words";
import { todayOf } from "../../engine/world/world";
import { parseBackup } from "../../store/backup";
import type { Volume } from "../../store/shelf";
import { announce } from "../app/notices";
import { shelveAndOpen } from "../campaigns/start";
import { Form } from "../controls/Form";
import { type Source, useReading } from "./useReading";

async function readBackup(text: string): Promise<Volume[]> {
  const volumes = await parseBackup(text);
  await Promise.all(volumes.map(({ world }) => loadRulebook(world.campaign.system)));
  return volumes;
}

async function restore(volumes: Volume[]): Promise<void> {
  await shelveAndOpen(volumes);
  announce(`Restored ${counted(volumes.length, "campaign")}`);
}

export function BackupPreview({ source }: { source: Source }): JSX.Element {
  const { value: volumes, status } = useReading(() => readBackup(source.text), [source]);
  if (!volumes) return status;
  return (
    <Form action="Import" onSubmit={() => restore(volumes)}>
      <div class="panel" data-testid="import-preview">
        <h2>A backup of {counted(volumes.length, "campaign")}</h2>
        {volumes.map(({ name, world, journal }, place) => (
          <p key={place} class="words">
            <strong>{name}</strong>{" "}
            <small>
              Day {todayOf(world)}; {counted(journal.length, "journal entry", "journal entries")}
            </small>
          </p>
        ))}
      </div>
      <p class="hint">Its campaigns are added beside the ones on this phone, and nothing is overwritten.</p>
    </Form>
  );
}
