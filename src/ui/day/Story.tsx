import type { JSX } from "preact";
import type { Passages as Told } from "../../engine/day/record";
import { Secret } from "../controls/Secret";

export function Passages({ readAloud, secrets }: Told): JSX.Element {
  return (
    <>
      {readAloud.length > 0 && (
        <blockquote class="read-aloud" data-testid="read-aloud">
          {readAloud.map((paragraph, place) => (
            <p key={place}>{paragraph}</p>
          ))}
        </blockquote>
      )}
      {secrets.length > 0 && (
        <Secret>
          <div class="referee-only">
            {secrets.map((secret, place) => (
              <p key={place}>
                {place === 0 && <strong>Referee only. </strong>}
                {secret}
              </p>
            ))}
          </div>
        </Secret>
      )}
    </>
  );
}

/** The rest of the day's text, folded away under what is to be read now. */
export function EarlierToday(told: Told): JSX.Element | null {
  if (told.readAloud.length === 0) return null;
  return (
    <details class="fold">
      <summary>Earlier today</summary>
      <Passages {...told} />
    </details>
  );
}
