import type { JSX } from "preact";
import { loadRulebook, SYSTEMS } from "../../content/registry";
import { DAY_REFERENCE } from "../../engine/day/reference";
import { counted } from "../../engine/words/words";
import type { World } from "../../engine/world/schema";
import { changed } from "../../engine/world/world";
import { parsePack, takeHouseRules, takeTables } from "../../formats/pack";
import { newId } from "../../store/database";
import { announce } from "../app/notices";
import { go } from "../app/route";
import { changeWorld, session } from "../app/session";
import { Form } from "../controls/Form";
import { Unused } from "../tables/ReadingPreview";
import { useNewCampaign } from "./useNewCampaign";
import { type Source, useReading } from "./useReading";

interface Offer {
  tables: string[];
  set: string[];
  unused: string[];
  take(world: World): void;
}

/** A pack may hold house rules and edited tables of any system, which wait until that system is played. */
async function readPack(text: string): Promise<Offer> {
  const pack = parsePack(text);
  const rulebooks = await Promise.all(SYSTEMS.map(({ id }) => loadRulebook(id, ["weather", "bushcraft", "points"])));
  const references = rulebooks.flatMap(({ system, parts = [] }) => [system, ...parts].map((each) => each.reference()));
  const rules = [...(await Promise.all(references)).flat(), ...DAY_REFERENCE];
  const shipped = rulebooks.flatMap(({ tables }) => tables);
  return {
    tables: pack.tables.map(
      ({ id, name, rows }) =>
        `${name}: ${counted(rows.length, "row")}${shipped.some((table) => table.id === id) ? ", in place of the shipped table" : ""}`,
    ),
    ...takeHouseRules({}, pack, rules),
    take(world) {
      takeTables(world, pack, shipped, newId);
      takeHouseRules(world.campaign.houseRules, pack, rules);
    },
  };
}

export function PackPreview({ source }: { source: Source }): JSX.Element {
  const campaign = useNewCampaign(SYSTEMS);
  const { value: offer, status } = useReading(() => readPack(source.text), [source]);
  if (!offer) return status;
  const submit = async (): Promise<void> => {
    if (!session.value) await campaign.begin("", (world) => changed(world, offer.take));
    else if (!changeWorld("importing the pack", offer.take)) return;
    go("tables");
    announce("The pack is in play");
  };
  return (
    <Form action="Import" onSubmit={submit}>
      <div class="panel" data-testid="import-preview">
        <h2>
          A pack of {counted(offer.tables.length, "table")} and {counted(offer.set.length, "house rule")}{" "}
        </h2>
        {[...offer.tables, ...offer.set].map((line, place) => (
          <p key={place}>{line} </p>
        ))}
        <Unused parts={offer.unused} />
      </div>
      <p class="hint">Where it sets a figure, or assigns a table to a kind of ground, that replaces your own choice.</p>
      {!session.value && campaign.fields}
    </Form>
  );
}
