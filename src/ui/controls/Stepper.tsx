import { Minus, Plus } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Refusal } from "../../engine/refusal";
import { rounded, withCommas } from "../../engine/words/words";
import { Icon } from "./Icon";
import { Keypad } from "./Keypad";
import { closeSheet, openSheet, Sheet } from "./Sheet";

interface Props {
  label: string;
  value: number;
  least?: number;
  most?: number;
  step?: number;
  /** Shown in place of the bare number. */
  shown?: string;
  onChange(value: number): void;
}

/** Less and more, and a keypad behind the number for a long jump. */
export function Stepper({ label, value, least = 0, most = 999_999, step = 1, shown, onChange }: Props): JSX.Element {
  const nudge = (by: number): void => onChange(Math.min(most, Math.max(least, rounded(value + by))));
  const enter = (entered: number): void => {
    if (entered < least || entered > most) throw new Refusal(`${label} can be from ${least} to ${withCommas(most)}.`);
    closeSheet();
    onChange(entered);
  };
  const openKeypad = (): void =>
    openSheet(() => (
      <Sheet title={label}>
        <Keypad prompt={`Now ${value}`} allowsMinus={least < 0} onEnter={enter} />
      </Sheet>
    ));
  return (
    <div class="stepper">
      <button type="button" aria-label={`${label}: less`} disabled={value <= least} onClick={() => nudge(-step)}>
        <Icon of={Minus} size={20} />
      </button>
      <button type="button" class="value" aria-label={`${label}: ${shown ?? value}`} onClick={openKeypad}>
        {shown ?? value}
      </button>
      <button type="button" aria-label={`${label}: more`} disabled={value >= most} onClick={() => nudge(step)}>
        <Icon of={Plus} size={20} />
      </button>
    </div>
  );
}

export function StepperRow({ detail, ...stepper }: Props & { detail?: ComponentChildren }): JSX.Element {
  return (
    <div class="control-row">
      <span class="words">
        <strong>{stepper.label}</strong> {detail && <small>{detail}</small>}
      </span>
      <Stepper {...stepper} />
    </div>
  );
}
