import type { IconNode } from "lucide";
import { h, type JSX } from "preact";

interface Props {
  of: IconNode;
  size?: number;
  strokeWidth?: number;
}

/** Draws one of lucide's icons. Its own Preact components would add 2 kB to the launch. */
export function Icon({ of, size = 24, strokeWidth = 2 }: Props): JSX.Element {
  return (
    <svg class="glyph" width={size} height={size} viewBox="0 0 24 24" stroke-width={strokeWidth} aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
