import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../app/notices";
import { shieldTheTap } from "../day/tapShield";
import { Refused } from "./Refused";

interface Props {
  action: string;
  /** May throw a refusal, which the form shows while keeping what was typed. */
  onSubmit(): unknown;
  children?: ComponentChildren;
}

export function Form({ action, onSubmit, children }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    setRefusal(null);
    try {
      await onSubmit();
    } catch (error) {
      setRefusal(explain(error));
    }
    setBusy(false);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <Refused cause={refusal?.split("\n") ?? null} />
      <button type="submit" class="button strong" aria-busy={isBusy} onClick={shieldTheTap}>
        {action}
      </button>
    </form>
  );
}
