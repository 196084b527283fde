import { Search } from "lucide";
import type { JSX } from "preact";
import { Icon } from "./Icon";

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  onInput(value: string): void;
}

export function SearchBox({ label, placeholder = label, value, onInput }: Props): JSX.Element {
  return (
    <label class="search">
      <Icon of={Search} size={18} />
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
