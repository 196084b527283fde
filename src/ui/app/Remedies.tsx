import type { JSX } from "preact";
import { reopenLeg } from "../../engine/day/moves";
import { Damage } from "../backup/Damage";
import { warnOf } from "./notices";
import { linkTo } from "./route";
import { session, undo } from "./session";

function startTodayAgain(): void {
  if (!session.value) return;
  const { campaign, rulebook } = session.value;
  campaign.commit({ label: "starting today again", world: reopenLeg(campaign.world.value, rulebook).world });
}

/** The ways out of a screen that can't be drawn. */
export function Remedies({ retry }: { retry(): void }): JSX.Element {
  const campaign = session.value?.campaign;
  const attempt = (remedy: () => unknown) => () => Promise.resolve().then(remedy).then(retry, warnOf);
  return (
    <>
      {campaign && (
        <>
          <button type="button" class="button" disabled={!campaign.canUndo} onClick={attempt(undo)}>
            Take back the last step
          </button>
          <button type="button" class="button" onClick={attempt(startTodayAgain)}>
            Start today again
          </button>
        </>
      )}
      <div class="button-row">
        <a class="button" href={linkTo("backup")}>
          Make a backup
        </a>
        <a class="button" href={linkTo("campaigns")}>
          Other campaigns
        </a>
      </div>
      {/* Last, so that its findings move no button under a finger. */}
      {campaign && <Damage campaign={campaign.id} onRepaired={retry} />}
    </>
  );
}
