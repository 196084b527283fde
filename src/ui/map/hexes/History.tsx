import type { JSX } from "preact";
import type { LegEntry } from "../../../engine/day/schema";
import { hexId, isSameHex } from "../../../engine/hex/hex";
import type { Hex } from "../../../engine/hex/schema";
import { readVisits } from "../../../store/journal";
import { currentCampaign, currentPlay } from "../../app/session";
import { useRead } from "../../controls/useRead";

const VISITS_SHOWN: number = 30;

export function History({ hex }: { hex: Hex }): JSX.Element {
  const campaign = currentCampaign();
  const { leg } = currentPlay().now;
  const id = hexId(hex);
  const rows = useRead(() => readVisits(campaign, id), [campaign, id]);
  const visits: Pick<LegEntry, "day" | "trail" | "believedTrail" | "events">[] = [
    ...(rows ?? []).filter((row) => row.kind === "leg").filter(({ day }) => day >= (leg.world.campaign.mapSince ?? 1)),
    ...(leg.trail.includes(id) ? [leg] : []),
  ];
  return (
    <section class="stack">
      <h3 class="eyebrow">History</h3>
      {rows && visits.length === 0 && (
        <p class="hint">
          {isSameHex(hex, leg.party.position.hex) ? "The party is here now." : "The party has not been here."}
        </p>
      )}
      {visits
        .toReversed()
        .slice(0, VISITS_SHOWN)
        .map(({ day, trail, believedTrail, events }, place) => (
          <p key={place} class="words">
            <strong>
              Day {day}:{" "}
              {trail.length === 1
                ? "stayed here"
                : trail.at(-1) === id
                  ? "came here"
                  : trail[0] === id
                    ? "set out from here"
                    : "passed through"}
              {!believedTrail.includes(id) && ", while lost"}
            </strong>{" "}
            <small>{events.length > 0 && `That day: ${events.join("; ")}`}</small>
          </p>
        ))}
      {visits.length > VISITS_SHOWN && <p class="hint">And {visits.length - VISITS_SHOWN} earlier days.</p>}
    </section>
  );
}
