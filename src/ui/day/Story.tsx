import type { JSX } from "preact";
import type { Replay } from "../../engine/day/runner";
import { Secret } from "../controls/Secret";

interface Told {
  readAloud: readonly string[];
  secrets: readonly string[];
}

export function Passages({ readAloud, secrets }: Told): JSX.Element {
  return (
    <>
      {readAloud.length > 0 && (
        <blockquote class="read-aloud" data-testid="read-aloud">
          {readAloud.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </blockquote>
      )}
      {secrets.length > 0 && (
        <Secret>
          <div class="referee-only">
            {secrets.map((secret, place) => (
              <p key={secret}>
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

/** What has not been read out yet, with the rest folded above it. */
export function Story({ leg, told }: { leg: Told; told: Replay["told"] }): JSX.Element {
  return (
    <>
      {told.readAloud > 0 && (
        <details class="fold">
          <summary>Already read out</summary>
          <Passages readAloud={leg.readAloud.slice(0, told.readAloud)} secrets={leg.secrets.slice(0, told.secrets)} />
        </details>
      )}
      <Passages readAloud={leg.readAloud.slice(told.readAloud)} secrets={leg.secrets.slice(told.secrets)} />
    </>
  );
}
