import type { JSX } from "preact";
import { withCommas } from "../../engine/words/words";

const MOST_SHOWN: number = 4;

/** What is amiss but doesn't stop a table from being saved. */
export function Flaws({ flaws }: { flaws: string[] }): JSX.Element | null {
  if (flaws.length === 0) return null;
  const more = flaws.length - MOST_SHOWN;
  return (
    <p class="working">
      {flaws.slice(0, MOST_SHOWN).join(" ")} {more > 0 && `And ${withCommas(more)} more.`}
    </p>
  );
}
