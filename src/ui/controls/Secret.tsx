import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { EyeOff } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { coversSecrets } from "../app/preferences";
import { route } from "../app/route";
import { session } from "../app/session";
import { Icon } from "./Icon";

/** Pressing any cover lifts them all, until the next step of play or the next screen. */
export const isPeeking: Signal<boolean> = signal(false);

/** Changes whenever play moves on to another question. */
const moment: ReadonlySignal<string> = computed(() => {
  const world = session.value?.campaign.world.value;
  const party = world?.parties[world.campaign.party];
  const open = world?.openLegs[world.campaign.party];
  return [route.value.screen, party?.minutes, Object.keys(open?.answers ?? {}).length].join();
});

moment.subscribe(() => {
  isPeeking.value = false;
});

// A cover inside a button takes the press for itself.
addEventListener(
  "click",
  (event) => {
    if (!(event.target as Element).closest?.(".cover")) return;
    event.stopPropagation();
    event.preventDefault();
    isPeeking.value = true;
  },
  { capture: true },
);

export function areSecretsCovered(): boolean {
  return coversSecrets.value && !isPeeking.value;
}

interface Props {
  /** False for something that turns out not to be secret. */
  is?: boolean;
  /** For use within a line of text or another button. */
  inline?: boolean;
  children: ComponentChildren;
}

export function Secret({ is = true, inline = false, children }: Props): JSX.Element {
  if (!is || !areSecretsCovered()) return <>{children}</>;
  return inline ? (
    <span class="cover">
      <Icon of={EyeOff} size={14} /> Covered
    </span>
  ) : (
    <button type="button" class="cover whole">
      <Icon of={EyeOff} size={18} /> Referee only. Press to see.
    </button>
  );
}
