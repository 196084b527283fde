import type { JSX } from "preact";
import { SYSTEMS } from "../../content/registry";
import { counted } from "../../engine/words/words";
import { changed } from "../../engine/world/world";
import { newId } from "../../store/database";
import { announce } from "../app/notices";
import { go } from "../app/route";
import { changeWorld, session } from "../app/session";
import { Form } from "../controls/Form";
import { ReadingPreview } from "../tables/ReadingPreview";
import { sought } from "../tables/search";
import { useTableChoices, wantedTables } from "../tables/useTableChoices";
import { tablesOf, tablesRecipe } from "./tablesOf";
import { useNewCampaign } from "./useNewCampaign";
import { type Source, useReading } from "./useReading";

export function TablesPreview({ source }: { source: Source }): JSX.Element {
  const choices = useTableChoices();
  const { columns } = choices;
  const campaign = useNewCampaign(SYSTEMS);
  const { value, latest, status } = useReading((pause) => tablesOf(source, { columns, pause }), [source, columns]);
  if (!value) return status;
  const add = async (): Promise<void> => {
    const added = wantedTables(await latest, choices).map((table) => ({ ...table, id: newId() }));
    const howMany = counted(added.length, "table");
    const recipe = await tablesRecipe(added, session.value ? undefined : campaign.listing.id);
    if (!session.value) await campaign.begin("", (world) => changed(world, recipe));
    else if (!changeWorld(`importing ${howMany}`, recipe)) return;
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
        <ReadingPreview reading={value} choices={choices} />
      </div>
      {status}
      {!session.value && campaign.fields}
    </Form>
  );
}
