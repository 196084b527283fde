import type { JSX } from "preact";
import type { Play } from "../../engine/day/moves";
import { passagesFor, type Passages as Told } from "../../engine/day/record";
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

/** What has not been read out yet, with the rest of the day folded above it. */
export function Story({ now }: { now: Play["now"] }): JSX.Element {
  const { shown, folded } = passagesFor(now, now.prompt);
  const isAllHeard = folded.readAloud.every((text) => now.heard.includes(text));
  return (
    <>
      {folded.readAloud.length > 0 && (
        <details class="fold">
          <summary>{isAllHeard ? "Already read out" : "The day so far"}</summary>
          <Passages {...folded} />
        </details>
      )}
      <Passages {...shown} />
    </>
  );
}
