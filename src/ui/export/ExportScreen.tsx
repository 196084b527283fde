import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { entryOf } from "../../engine/day/record";
import { toldToday } from "../../engine/players/view";
import { Refusal } from "../../engine/refusal";
import { counted } from "../../engine/words/words";
import { type Edition, makeJournal } from "../../formats/out/journal";
import { makePack, packOf } from "../../formats/pack";
import { makeMarkdown } from "../../formats/tables/write";
import { readStory } from "../../store/story";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { currentCampaign, currentPlay } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { Segments } from "../controls/Segments";
import { openSheet, Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { lastDayOf } from "../journal/pages";
import { useWhoseJournal } from "../journal/useWhoseJournal";
import { EDITIONS } from "./editions";
import { MapSheet } from "./MapSheet";
import { SaveForm } from "./SaveForm";

const SPANS = ["All", "One day", "A range"].map((label) => ({ value: label, label }));

function JournalSheet(): JSX.Element {
  const campaign = currentCampaign();
  const { world, now } = currentPlay();
  const { party, name, control } = useWhoseJournal();
  const isPlaying = party === now.leg.party.id;
  const today = isPlaying ? now.leg.day : lastDayOf(world, party);
  const [edition, setEdition] = useState<Edition>("players");
  const [span, setSpan] = useState("All");
  const [from, setFrom] = useState(Math.max(1, today - 1));
  const [to, setTo] = useState(today);
  const [first, last] = span === "All" ? [1, today] : [from, span === "One day" ? from : Math.max(from, to)];
  const make = async (): Promise<string> => {
    const open = { ...entryOf(now.leg), ...(edition === "players" && { readAloud: toldToday(now) }) };
    const entries = [
      ...(await readStory(campaign, first, last, party)),
      ...(isPlaying && last === today && now.hasBegun ? [open] : []),
    ];
    if (entries.length === 0) throw new Refusal("Nothing is written for those days.");
    return makeJournal(
      `${campaign.header.value.name}: ${name}`,
      world.campaign.calendar,
      entries,
      edition,
      world.campaign.grid,
    );
  };
  return (
    <Sheet title="Export the journal">
      <SaveForm
        action="Save the journal"
        subject={`journal ${edition}.md`}
        make={make}
        from={[world, edition, party, first, last]}
      >
        {control}
        <Segments label="Edition" options={EDITIONS} value={edition} onChange={setEdition} />
        <p class="hint">{edition === "players" ? "Only what was read aloud." : "Every die, secret and note."}</p>
        <Segments label="Days" options={SPANS} value={span} onChange={setSpan} />
        {span !== "All" && (
          <StepperRow
            label={span === "One day" ? "Day" : "From day"}
            value={from}
            least={1}
            most={today}
            onChange={setFrom}
          />
        )}
        {span === "A range" && <StepperRow label="To day" value={last} least={from} most={today} onChange={setTo} />}
      </SaveForm>
    </Sheet>
  );
}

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
