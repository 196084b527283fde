import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadRulebook } from "../../content/registry";
import { counted } from "../../engine/words/words";
import { todayOf } from "../../engine/world/world";
import { parseBackup } from "../../store/backup";
import type { Volume } from "../../store/shelf";
import { announce, explain } from "../app/notices";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { shelveAndOpen } from "../campaigns/start";
import { Form } from "../controls/Form";
import { Refused } from "../controls/Refused";

async function readBackup(file: File): Promise<Volume[]> {
  const volumes = parseBackup(await file.text());
  await Promise.all(volumes.map(({ world }) => loadRulebook(world.campaign.system)));
  return volumes;
}

async function restore(volumes: Volume[]): Promise<void> {
  await shelveAndOpen(volumes);
  announce(`Restored ${counted(volumes.length, "campaign")}`);
}

export function ImportScreen(): JSX.Element {
  const [volumes, setVolumes] = useState<Volume[] | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const choose = (event: Event): void => {
    const file = (event.currentTarget as HTMLInputElement).files?.[0];
    setVolumes(null);
    setRefusal(null);
    if (file) readBackup(file).then(setVolumes, (error: unknown) => setRefusal(explain(error)));
  };
  return (
    <Screen title="Import" back={linkTo("day")}>
      <p>
        Choose a Daymarch backup. Its campaigns are added beside the ones on this phone, and nothing is overwritten.
      </p>
      {/* With `accept`, iOS greys out the files whose endings it doesn't know. */}
      <input type="file" aria-label="File" onChange={choose} />
      <Refused cause={refusal} />
      {volumes && (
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
        </Form>
      )}
    </Screen>
  );
}
