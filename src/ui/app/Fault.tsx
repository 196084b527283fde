import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { closeSheets } from "../controls/Sheet";
import { lazy } from "./lazy";
import { isShowingPlayers } from "./preferences";
import { Screen } from "./Screen";
import { reloadOnceSaved, session } from "./session";

const Remedies = lazy(async () => (await import("./Remedies")).Remedies);

/** Stands in for a screen that cannot be drawn, so that a fault never leaves a blank page. */
export function Fault({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary(closeSheets);
  if (!error) return <>{children}</>;
  // The players may be holding the phone, so nothing of the referee's is shown unasked.
  if (session.value && isShowingPlayers.value)
    return (
      <button type="button" class="button" onClick={() => (isShowingPlayers.value = false)}>
        This view can’t be shown. Back to the referee’s screens
      </button>
    );
  return (
    <Screen title="Something is wrong" hasUndo={false}>
      <p class="refusal" role="alert">
        This screen can’t be shown. {error instanceof Error ? error.message : String(error)}
      </p>
      <button type="button" class="button" onClick={() => reloadOnceSaved()}>
        Reload
      </button>
      <Remedies retry={retry} />
    </Screen>
  );
}
