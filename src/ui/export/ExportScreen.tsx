import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import { counted } from "../../engine/words/words";
import { makePack, packOf } from "../../formats/pack";
import { makeMarkdown } from "../../formats/tables/write";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { openSheet, Sheet } from "../controls/Sheet";
import { Switch } from "../controls/Switch";
import { JournalSheet } from "./JournalSheet";
import { MapSheet } from "./MapSheet";
import { SaveForm } from "./SaveForm";

function TablesSheet(): JSX.Element {
  const { world, now } = currentPlay();
  const own = Object.values(world.tables);
  const [takesAll, setTakesAll] = useState(own.length === 0);
  const tables = takesAll ? now.leg.tables : own;
  const make = async (): Promise<string> => {
    if (tables.length === 0) throw new Refusal("This campaign has no tables of its own.");
    return makeMarkdown(tables);
  };
  return (
    <Sheet title="Export tables">
      <SaveForm
        action={`Save ${counted(tables.length, "table")}`}
        subject="tables.md"
        make={make}
        from={[world, takesAll]}
      >
        <Switch label="The shipped tables too" isOn={takesAll} onChange={setTakesAll} />
      </SaveForm>
    </Sheet>
  );
}

function PackSheet(): JSX.Element {
  const { world } = currentPlay();
  const pack = packOf(world);
  const figures = Object.values(pack.houseRules).flatMap(Object.keys).length;
  const make = async (): Promise<string> => {
    if (pack.tables.length + figures === 0) throw new Refusal("This campaign has no tables or house rules of its own.");
    return makePack(pack);
  };
  return (
    <Sheet title="A pack for another referee">
      <SaveForm action="Save the pack" subject="pack.txt" make={make} from={[world]}>
        <p>
          {counted(pack.tables.length, "table")}, with the ground that each is assigned to, and{" "}
          {counted(figures, "house rule")}. It holds nothing of your map, party or journal. It opens under Import.
        </p>
      </SaveForm>
    </Sheet>
  );
}

export function ExportScreen(): JSX.Element {
  return (
    <Screen title="Export" back={linkTo("day")}>
      <div class="panel rows">
        <LinkRow
          label="Journal"
          detail="As Markdown, for the players or for you"
          onClick={() => openSheet(() => <JournalSheet />)}
        />
        <LinkRow label="Map" detail="For the players or for you" onClick={() => openSheet(() => <MapSheet />)} />
        <LinkRow label="Tables" detail="As Markdown" onClick={() => openSheet(() => <TablesSheet />)} />
        <LinkRow
          label="Pack"
          detail="Tables and house rules, for another referee"
          onClick={() => openSheet(() => <PackSheet />)}
        />
        <LinkRow label="Backup" detail="Everything, to restore in Daymarch" href={linkTo("backup")} />
      </div>
    </Screen>
  );
}
