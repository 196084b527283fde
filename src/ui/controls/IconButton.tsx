import type { IconNode } from "lucide";
import type { JSX } from "preact";
import { Icon } from "./Icon";

interface Props {
  of: IconNode;
  label: string;
  size?: number;
  isFramed?: boolean;
  title?: string;
  disabled?: boolean;
  "aria-pressed"?: boolean;
  onClick(): void;
}

export function IconButton({ of, label, isFramed, size = isFramed ? 20 : 24, ...button }: Props): JSX.Element {
  return (
    <button type="button" class={isFramed ? "icon framed" : "icon"} aria-label={label} {...button}>
      <Icon of={of} size={size} />
    </button>
  );
}
