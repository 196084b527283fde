import type { JSX } from "preact";

const MOST_SHOWN: number = 6;

/** Says why something was refused, beside the control that refused it. */
export function Refused({ cause }: { cause: string | string[] | null }): JSX.Element | null {
  const causes = [cause ?? []].flat();
  if (causes.length === 0) return null;
  return (
    <div class="refusal" role="alert">
      {causes.slice(0, MOST_SHOWN).map((each) => (
        <p key={each}>{each}</p>
      ))}
      {causes.length > MOST_SHOWN && <p>And {causes.length - MOST_SHOWN} more.</p>}
    </div>
  );
}
