import { Check } from "lucide";
import type { JSX } from "preact";
import { Icon } from "./Icon";

interface Props {
  label: string;
  detail?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, detail, isOn, onChange }: Props): JSX.Element {
  return (
    <button type="button" class="control-row switch" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)}>
      <span class="words">
        <strong>{label}</strong> {detail && <small>{detail}</small>}
      </span>
      <span class="track">
        <span class="knob">{isOn && <Icon of={Check} size={14} strokeWidth={3} />}</span>
      </span>
    </button>
  );
}
