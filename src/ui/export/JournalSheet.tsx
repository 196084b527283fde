import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { entryOf } from "../../engine/day/record";
import { toldToday } from "../../engine/players/view";
import { Refusal } from "../../engine/refusal";
import { type Edition, makeJournal } from "../../formats/out/journal";
import { readStory } from "../../store/story";
import { currentCampaign, currentPlay } from "../app/session";
import { optionsOf } from "../controls/optionsOf";
import { Segments } from "../controls/Segments";
import { Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { lastDayOf } from "../journal/pages";
import { useWhoseJournal } from "../journal/useWhoseJournal";
import { EDITIONS } from "./editions";
import { SaveForm } from "./SaveForm";

const SPANS = optionsOf(["All", "One day", "A range"] as string[]);

export function JournalSheet(): JSX.Element {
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
