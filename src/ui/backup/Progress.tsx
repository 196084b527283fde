import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";

/** Shows nothing while `done` is null. */
export function Progress({ label, done }: { label: string; done: ReadonlySignal<number | null> }): JSX.Element | null {
  if (done.value === null) return null;
  return <progress aria-label={label} value={done.value} style={{ width: "100%", accentColor: "var(--accent)" }} />;
}
