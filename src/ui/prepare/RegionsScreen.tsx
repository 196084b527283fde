import type { JSX } from "preact";
import { neighboursOf, regionsOf } from "../../engine/parts/points/regions";
import { capitalised, counted } from "../../engine/words/words";
import { linkTo, route } from "../app/route";
import { Screen } from "../app/Screen";
import { currentPlay, currentWorld } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { Secret } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { NewRegionSheet } from "./NewRegionSheet";
import { RegionEditor } from "./RegionEditor";
import { makeExtent, WHAT_A_REGION_IS } from "./RegionHexes";

export function RegionsScreen(): JSX.Element {
  const world = currentWorld();
  const { subject } = route.value;
  if (Object.hasOwn(world.regions, subject)) return <RegionEditor id={subject} />;
  const isOnHexes = currentPlay().rulebook.system.ground === "hexes";
  const dock = (
    <button type="button" class="button strong" onClick={() => openSheet(() => <NewRegionSheet />)}>
      New region
    </button>
  );
  return (
    <Screen title="Regions" back={linkTo("map")} dock={dock}>
      {isOnHexes && <p class="hint">{WHAT_A_REGION_IS}</p>}
      <Secret>
        <div class="panel rows">
          {regionsOf(world).map((region) => (
            <LinkRow
              key={region.id}
              label={region.name}
              detail={`${capitalised(region.size)}; ${isOnHexes ? makeExtent(region) : counted(neighboursOf(world, region).length, "neighbour")}`}
              href={linkTo("regions", region.id)}
            />
          ))}
        </div>
      </Secret>
    </Screen>
  );
}
