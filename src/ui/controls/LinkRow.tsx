import { ChevronRight } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon";
import { closeSheets } from "./Sheet";

interface Props {
  label: ComponentChildren;
  detail?: ComponentChildren;
  href?: string;
  onClick?: () => void;
}

/** A row of a list that leads to a screen, with `href`, or to a sheet. */
export function LinkRow({ label, detail, href, onClick }: Props): JSX.Element {
  const inside = (
    <>
      <span class="words">
        <strong>{label}</strong> {detail && <small>{detail}</small>}
      </span>
      <Icon of={ChevronRight} size={18} />
    </>
  );
  return href ? (
    <a class="link-row" href={href} onClick={closeSheets}>
      {inside}
    </a>
  ) : (
    <button type="button" class="link-row" onClick={onClick}>
      {inside}
    </button>
  );
}
