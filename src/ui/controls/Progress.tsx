import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";

export function ProgressBar({ label, done }: { label: string; done: number }): JSX.Element {
  return <progress aria-label={label} value={done} style={{ width: "100%", accentColor: "var(--accent)" }} />;
}

/** Follows a signal, so that only the bar is drawn again. Shows nothing while that is null. */
export function Progress({ label, done }: { label: string; done: ReadonlySignal<number | null> }): JSX.Element | null {
  return done.value === null ? null : <ProgressBar label={label} done={done.value} />;
}
