import "./welcome.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Listing, type PaperMap, SYSTEMS } from "../../content/registry";
import { MOST_IN_A_GROUP } from "../../engine/party/party";
import { lazy } from "../app/lazy";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { Segments } from "../controls/Segments";
import { StepperRow } from "../controls/Stepper";
import { usualClimate, usualWish } from "../generate/wish";
import { InstallFirst } from "../settings/InstallScreen";
import { PaperMapFields, USUAL_PAPER } from "./PaperMapFields";
import { startCampaign, startOnNewLand } from "./start";

const LandFields = lazy(async () => (await import("../generate/LandFields")).LandFields);

const MAPS = [
  { value: false, label: "Paper map" },
  { value: true, label: "Generate a land" },
];

export function NewCampaignScreen(): JSX.Element {
  const [listing, setListing] = useState(SYSTEMS[0] as Listing);
  const [name, setName] = useState("");
  const [people, setPeople] = useState(5);
  const [chosenPaper, setPaper] = useState<Partial<PaperMap>>({});
  const paper: PaperMap = { ...USUAL_PAPER, ...(listing.id === "taiga" && { ground: "forest" }), ...chosenPaper };
  const [isGenerated, setGenerated] = useState(false);
  const [land, setLand] = useState(() => usualWish(listing.id));
  const chooseRules = (chosen: Listing): void => {
    if (land.climate === usualClimate(listing.id)) setLand({ ...land, climate: usualClimate(chosen.id) });
    setListing(chosen);
  };
  const usualName = `${listing.name} campaign`;
  const begin = (chosenName: string): Promise<void> =>
    listing.usesHexes && isGenerated
      ? startOnNewLand(listing, chosenName, people, land)
      : startCampaign(listing, chosenName, { people, paper });
  return (
    <Screen class="new-campaign" title="New campaign" back={linkTo("day")} hasUndo={false}>
      <InstallFirst />
      <Form action="Begin" onSubmit={() => begin(name.trim() || usualName)}>
        <Segments
          label="Rules"
          options={SYSTEMS.map((value) => ({ value, label: value.name }))}
          value={listing}
          onChange={chooseRules}
        />
        <p class="hint">{listing.blurb}</p>
        <Field label="Name" placeholder={usualName} value={name} onInput={setName} />
        <StepperRow label="People in the party" value={people} least={1} most={MOST_IN_A_GROUP} onChange={setPeople} />
        {listing.usesHexes && <Segments label="Map" options={MAPS} value={isGenerated} onChange={setGenerated} />}
        {listing.usesHexes && isGenerated && <LandFields wish={land} onChange={setLand} />}
        {listing.usesHexes && !isGenerated && (
          <PaperMapFields paper={paper} onChange={(changes) => setPaper((old) => ({ ...old, ...changes }))} />
        )}
      </Form>
    </Screen>
  );
}
