import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadRulebook, SYSTEMS } from "../../content/registry";
import { addTables } from "../../engine/tables/edit";
import { counted } from "../../engine/words/words";
import { changed } from "../../engine/world/world";
import { readTables } from "../../formats/tables/read";
import type { Columns } from "../../formats/tables/reading";
import { newId } from "../../store/database";
import { announce } from "../app/notices";
import { go } from "../app/route";
import { changeWorld, currentPlay, session } from "../app/session";
import { Form } from "../controls/Form";
import { ReadingPreview, wantedTables } from "../tables/ReadingPreview";
import { sought } from "../tables/search";
import { useNewCampaign } from "./useNewCampaign";
import { type Source, useReading } from "./useReading";

export function TablesPreview({ source: { text, name } }: { source: Source }): JSX.Element {
  const [columns, setColumns] = useState<Columns>();
  const [unwanted, setUnwanted] = useState<string[]>([]);
  const campaign = useNewCampaign(SYSTEMS);
  const { value, latest, status } = useReading(
    async (pause) => {
      await session.value?.rulebook.loadTheRest?.();
      return readTables(text, { name, columns, pause, known: session.value ? currentPlay().now.leg.tables : [] });
    },
    [text, columns],
  );
  if (!value) return status;
  const add = async (): Promise<void> => {
    const added = wantedTables(await latest, unwanted).map((table) => ({ ...table, id: newId() }));
    const howMany = counted(added.length, "table");
    if (session.value) {
      const { tables } = currentPlay().now.leg;
      if (!changeWorld(`importing ${howMany}`, (world) => addTables(world, added, tables))) return;
    } else {
      const { tables } = await loadRulebook(campaign.listing.id);
      await campaign.begin("", (world) =>
        changed(world, (draft) => addTables(draft, added, [...tables, ...Object.values(world.tables)])),
      );
    }
    sought.value = "";
    go("tables", added.length === 1 ? added[0]?.id : undefined);
    announce(`Added ${howMany}`);
  };
  return (
    <Form action="Import" onSubmit={add}>
      <div class="stack" data-testid="import-preview">
        <h2>
          {counted(value.tables.length, "table")} from {value.format}{" "}
        </h2>
        <ReadingPreview reading={value} unwanted={unwanted} onUnwanted={setUnwanted} onColumns={setColumns} />
      </div>
      {status}
      {!session.value && campaign.fields}
    </Form>
  );
}
