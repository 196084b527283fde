import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Listing, SYSTEMS } from "../../content/registry";
import { barsChange, changeSystem } from "../../engine/systems/changeSystem";
import { partyOf } from "../../engine/world/world";
import { announce } from "../app/notices";
import { go } from "../app/route";
import { currentPlay, fetchRules, makeMove } from "../app/session";
import { PaperMapFields, USUAL_PAPER } from "../campaigns/PaperMapFields";
import { Form } from "../controls/Form";
import { Refused } from "../controls/Refused";
import { Segments } from "../controls/Segments";
import { closeSheets, Sheet } from "../controls/Sheet";

export function SystemSheet(): JSX.Element {
  const { world, rulebook } = currentPlay();
  const others = SYSTEMS.filter(({ id }) => id !== rulebook.system.id);
  const [listing, setListing] = useState(others[0] as Listing);
  const [paper, setPaper] = useState(USUAL_PAPER);
  const bar = barsChange(world, rulebook);
  const change = async (): Promise<void> => {
    const [to, { layGround }] = await Promise.all([
      fetchRules({ ...world.campaign, system: listing.id }),
      listing.campaigns(),
    ]);
    // Made outside `makeMove`, so that a refusal shows in the form.
    const move = changeSystem(currentPlay().world, rulebook, to, (draft) => layGround(draft, paper));
    if (!makeMove(`the change to ${listing.name}`, () => move)) return;
    closeSheets();
    go("day");
    announce(`Now playing ${listing.name}`);
  };
  const needsRegions = !listing.usesHexes && Object.keys(world.regions).length === 0;
  return (
    <Sheet title="Change the rules">
      <p class="hint">
        The party, map, date and journal are kept, and so is all that {rulebook.system.name} has counted.
      </p>
      {bar ? (
        <Refused cause={bar} />
      ) : (
        <Form action={`Change to ${listing.name}`} onSubmit={change}>
          <Segments
            label="Rules"
            options={others.map((value) => ({ value, label: value.name }))}
            value={listing}
            onChange={setListing}
          />
          <p class="hint">
            {listing.blurb} {needsRegions && "Three regions will be generated, which you can rewrite."}
          </p>
          {listing.usesHexes && !partyOf(world).position.hex && (
            <PaperMapFields paper={paper} onChange={(changes) => setPaper((old) => ({ ...old, ...changes }))} />
          )}
        </Form>
      )}
    </Sheet>
  );
}
