import type { JSX } from "preact";
import { directionName } from "../../../engine/hex/grid";
import type { Hex } from "../../../engine/hex/schema";
import { findsAt, keptFindsAt, setRuledOut } from "../../../engine/parts/finds/finds";
import type { Find } from "../../../engine/parts/finds/schema";
import { makeWorking } from "../../../engine/rules/working";
import { capitalised, counted } from "../../../engine/words/words";
import { gridOf } from "../../../engine/world/world";
import { changeWorld, currentPlay, currentWorld } from "../../app/session";
import { Secret } from "../../controls/Secret";
import { Switch } from "../../controls/Switch";

function makeState({ what, left, bars }: Find): string {
  if (left === undefined) return "";
  if (what !== "hazard") return left > 0 ? `, ${counted(left, "day")} left in it` : ", used up";
  if (left === 0) return ", passed";
  return `, bars the way ${bars === undefined ? "on" : directionName(gridOf(currentWorld()), bars)}`;
}

/** Today's chance for each search, under a system that has them. Switching one off rules it out of the hex. */
function Searches({ hex }: { hex: Hex }): JSX.Element {
  const { now, rulebook } = currentPlay();
  const { ruledOut } = findsAt(now.leg.world, hex);
  return (
    <div class="rows">
      {rulebook.system.searches?.(now.leg, hex).map(({ what, chance }) => (
        <Switch
          key={what}
          label={capitalised(what)}
          detail={makeWorking(chance)}
          isOn={!ruledOut.includes(what)}
          onChange={(isOn) =>
            changeWorld(`ruling ${what} ${isOn ? "in" : "out"}`, (world) => setRuledOut(world, hex, what, !isOn))
          }
        />
      ))}
    </div>
  );
}

/** What has been found in a hex. With `showsSearches`, the chances are unfolded and shown even if nothing has. */
export function Finds({ hex, showsSearches = false }: { hex: Hex; showsSearches?: boolean }): JSX.Element | null {
  const world = currentWorld();
  if (!showsSearches && !keptFindsAt(world, hex)) return null;
  const { found, results, isExplored, isHinterland } = findsAt(world, hex);
  return (
    <Secret>
      <section class="stack">
        <h3 class="eyebrow">Found here</h3>
        <p class="hint">
          {isHinterland ? "Hinterland" : "Wilderness"},{" "}
          {isExplored ? "explored" : `${counted(results, "happenstance")} so far`}.
        </p>
        {found.map((find, place) => (
          <p key={place} class="words">
            <strong>{find.text}</strong>{" "}
            <small>
              Day {find.day}
              {makeState(find)}
            </small>
          </p>
        ))}
        {currentPlay().rulebook.system.searches && (
          <details class="fold" open={showsSearches}>
            <summary>Chances of a search</summary>
            <p class="hint">Switch a result off to rule it out of this hex.</p>
            <Searches hex={hex} />
          </details>
        )}
      </section>
    </Secret>
  );
}
