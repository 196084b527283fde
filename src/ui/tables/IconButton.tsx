import type { IconNode } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../controls/Icon";

interface Props {
  of: IconNode;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ of, label, ...button }: Props): JSX.Element {
  return (
    <button type="button" class="icon" aria-label={label} {...button}>
      <Icon of={of} size={20} />
    </button>
  );
}
