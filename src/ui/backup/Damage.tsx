import type { JSX } from "preact";
import { examine, repair } from "../../store/repair";
import { announce } from "../app/notices";
import { tellOtherTabs } from "../app/otherTabs";
import { db, openCampaign } from "../app/session";
import { damagedCampaign, refuseIfUnstored } from "../app/troubles";
import { Form } from "../controls/Form";
import { Refused } from "../controls/Refused";
import { useRead } from "../controls/useRead";

interface Props {
  campaign: string;
  onRepaired(): void;
}

/** Checks every record of a campaign, and offers to repair those that are damaged. */
export function Damage({ campaign, onRepaired }: Props): JSX.Element {
  const losses = useRead(() => examine(db, campaign), [campaign]);
  const mend = async (): Promise<void> => {
    await refuseIfUnstored();
    await repair(db, campaign);
    tellOtherTabs();
    damagedCampaign.value = null;
    await openCampaign(campaign);
    onRepaired();
    announce("Repaired");
  };
  if (!losses?.length) return <p class="hint">{losses ? "No stored record is damaged." : "Checking every record…"}</p>;
  return (
    <Form action="Repair" onSubmit={mend}>
      <Refused cause={losses} />
      <p class="hint">The rest is whole. A repair can’t be undone, but a backup made first keeps all as it is now.</p>
    </Form>
  );
}
