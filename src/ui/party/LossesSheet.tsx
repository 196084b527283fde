import type { JSX } from "preact";
import { currentPlay } from "../app/session";
import { closeSheet, Sheet } from "../controls/Sheet";
import { MemberRow } from "./Members";
import { SupplyRow, suppliesInView } from "./Supplies";

export function LossesSheet(): JSX.Element {
  return (
    <Sheet title="Losses">
      <div class="rows">
        {currentPlay().now.leg.party.members.map((member) => (
          <MemberRow key={member.id} member={member} />
        ))}
        {suppliesInView().map((supply) => (
          <SupplyRow key={supply.id} supply={supply} />
        ))}
      </div>
      <button type="button" class="button strong" onClick={closeSheet}>
        Done
      </button>
    </Sheet>
  );
}
