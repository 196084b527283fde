import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { reopenLeg } from "../../engine/day/moves";
import { closeSheets } from "../controls/Sheet";
import { warnOf } from "./notices";
import { linkTo } from "./route";
import { Screen } from "./Screen";
import { session, undo } from "./session";

function startTodayAgain(): void {
  if (!session.value) return;
  const { campaign, rulebook } = session.value;
  campaign.commit({ label: "starting today again", world: reopenLeg(campaign.world.value, rulebook).world });
}

/** Stands in for a screen that cannot be drawn, so that a fault never leaves a blank page. */
export function Fault({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary(closeSheets);
  if (!error) return <>{children}</>;
  const attempt = (remedy: () => unknown) => () => Promise.resolve().then(remedy).then(retry, warnOf);
  return (
    <Screen title="Something is wrong">
      <p class="refusal" role="alert">
        This screen can’t be shown. {error instanceof Error ? error.message : String(error)} Past days are safe.
      </p>
      {session.value && (
        <>
          <button type="button" class="button" onClick={attempt(undo)}>
            Take back the last step
          </button>
          <button type="button" class="button" onClick={attempt(startTodayAgain)}>
            Start today again
          </button>
        </>
      )}
      <a class="button" href={linkTo("backup")}>
        Make a backup
      </a>
    </Screen>
  );
}
