import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Listing, SYSTEMS } from "../../content/registry";
import { warnOf } from "../app/notices";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { shieldTheTap } from "../day/tapShield";
import { startSample } from "./start";

export function SampleScreen(): JSX.Element {
  const isStarting = useRef(false);
  const start = async (listing: Listing): Promise<void> => {
    if (isStarting.current) return;
    isStarting.current = true;
    shieldTheTap();
    await startSample(listing).catch(warnOf);
    isStarting.current = false;
  };
  return (
    <Screen title="Which rules?" subtitle="Each sample is ready to play" back={linkTo("day")} hasUndo={false}>
      <div class="options">
        {SYSTEMS.map((listing) => (
          <button key={listing.id} type="button" class="option roomy" onClick={() => start(listing)}>
            <strong>{listing.name}</strong> <small>{listing.blurb}</small>
          </button>
        ))}
      </div>
    </Screen>
  );
}
