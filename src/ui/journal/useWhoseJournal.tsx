import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { currentWorld } from "../app/session";
import { Segments } from "../controls/Segments";

/** A choice among the parties, former ones too. There is no control while there has only ever been one. */
export function useWhoseJournal(): { party: string; name: string; control: JSX.Element | false } {
  const { campaign, parties } = currentWorld();
  const [chosen, setChosen] = useState<string>();
  const names = {
    ...campaign.formerParties,
    ...Object.fromEntries(Object.values(parties).map(({ id, name }) => [id, name])),
  };
  const party = chosen && names[chosen] ? chosen : campaign.party;
  const options = Object.entries(names).map(([value, label]) => ({ value, label }));
  return {
    party,
    name: names[party] ?? "",
    control: options.length > 1 && (
      <Segments label="Whose journal" options={options} value={party} onChange={setChosen} />
    ),
  };
}
