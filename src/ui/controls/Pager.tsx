import type { JSX } from "preact";
import { Stepper } from "./Stepper";

/** Turns the pages of a long list, and is absent for a short one. */
export function Pager({
  page,
  pages,
  onTurn,
}: {
  page: number;
  pages: number;
  onTurn(page: number): void;
}): JSX.Element | null {
  if (pages < 2) return null;
  return (
    <Stepper label="Page" value={page} least={1} most={pages} shown={`Page ${page} of ${pages}`} onChange={onTurn} />
  );
}
