import "./forecast.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Goal } from "../../engine/forecast/goal";
import { makeHexNumber } from "../../engine/hex/grid";
import { distance, isSameHex } from "../../engine/hex/hex";
import { keyedHexes } from "../../engine/hex/keyed";
import { keyAt } from "../../engine/hex/land";
import type { Hex } from "../../engine/hex/schema";
import { findsAt } from "../../engine/parts/finds/finds";
import { positionsOf } from "../../engine/parts/lost/bearings";
import { isExplored, regionsOf } from "../../engine/parts/points/regions";
import { counted } from "../../engine/words/words";
import type { World } from "../../engine/world/schema";
import { gridOf, partyOf } from "../../engine/world/world";
import { currentPlay, currentWorld } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { Secret } from "../controls/Secret";
import { Sheet } from "../controls/Sheet";
import { Results } from "./Results";

const PLACES_LISTED: number = 20;

function nameOf(world: World, goal: Goal): string {
  const named = (hex: Hex): string => keyAt(world, hex)?.name || `hex ${makeHexNumber(gridOf(world), hex)}`;
  if ("region" in goal) return `${goal.explores ? "Explore" : "Reach"} ${world.regions[goal.region]?.name}`;
  if ("hex" in goal) return `Reach ${named(goal.hex)}`;
  return "leaves" in goal ? `Leave ${named(goal.leaves)}` : `Explore ${named(goal.explores)}`;
}

/** What there is to forecast without going anywhere in particular. */
function goalsHere(world: World): Goal[] {
  const { system } = currentPlay().rulebook;
  const party = partyOf(world);
  const region = world.regions[party.position.region ?? ""];
  if (system.ground === "regions")
    return region && !isExplored(party, region) ? [{ region: region.id, explores: true }] : [];
  const { at } = positionsOf(world);
  return [...(system.searches && !findsAt(world, at).isExplored ? [{ explores: at }] : []), { leaves: at }];
}

/** A journey to where the party already is becomes exploring the place, or leaving it. */
function worthAsking(world: World, goal: Goal): Goal | undefined {
  const { hex, region } = partyOf(world).position;
  const isHere = "hex" in goal ? isSameHex(goal.hex, hex) : "region" in goal && goal.region === region;
  return isHere ? goalsHere(world)[0] : goal;
}

function currentAim(world: World): Goal | undefined {
  const { system } = currentPlay().rulebook;
  const hex = partyOf(world).journey.destination;
  if (system.ground === "hexes") return hex ? { hex } : undefined;
  const region = system.aimedAt?.(world);
  return region ? { region } : undefined;
}

function Goals({ onPick }: { onPick(goal: Goal): void }): JSX.Element {
  const world = currentWorld();
  const party = partyOf(world);
  const { at } = positionsOf(world);
  const isOnHexes = currentPlay().rulebook.system.ground === "hexes";
  const away: Goal[] = isOnHexes
    ? keyedHexes(world)
        .filter((hex) => keyAt(world, hex)?.name && !isSameHex(hex, at))
        .sort((a, b) => distance(at, a) - distance(at, b))
        .slice(0, PLACES_LISTED)
        .map((hex) => ({ hex }))
    : regionsOf(world)
        .filter(({ id }) => id !== party.position.region)
        .flatMap((region) => [
          { region: region.id },
          ...(isExplored(party, region) ? [] : [{ region: region.id, explores: true }]),
        ]);
  const goals = [...goalsHere(world), ...away];
  return (
    <>
      <p class="hint">
        {goals.length > 0 ? "How long would it take to…" : "There is nowhere to go and nothing left to explore."}
      </p>
      <div class="rows">
        {goals.map((goal) => (
          <LinkRow
            key={JSON.stringify(goal)}
            label={nameOf(world, goal)}
            detail={"hex" in goal && `${counted(distance(at, goal.hex), "hex", "hexes")} off`}
            onClick={() => onPick(goal)}
          />
        ))}
      </div>
      {isOnHexes && <p class="hint">For any other hex, pick it on the Map.</p>}
    </>
  );
}

/** Without a goal it takes the party's aim, or else asks. */
export function ForecastSheet({ goal: given }: { goal?: Goal }): JSX.Element {
  const world = currentWorld();
  const [goal, setGoal] = useState(() => {
    const wanted = given ?? currentAim(world);
    return wanted && worthAsking(world, wanted);
  });
  return (
    <Sheet title="Forecast">
      <Secret>
        {goal ? (
          <>
            <div class="rows">
              <LinkRow label={nameOf(world, goal)} detail="Choose another" onClick={() => setGoal(undefined)} />
            </div>
            <Results goal={goal} />
          </>
        ) : (
          <Goals onPick={setGoal} />
        )}
      </Secret>
    </Sheet>
  );
}
