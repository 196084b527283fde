import type { JSX } from "preact";
import { playersChart, refereesChart } from "../../../engine/parts/points/chart";
import { PATH_NAMES } from "../../../engine/parts/points/regions";
import { isShowingPlayers } from "../../app/preferences";
import { linkTo } from "../../app/route";
import { Screen } from "../../app/Screen";
import { currentCampaign, currentPlay } from "../../app/session";
import { areSecretsCovered, Secret } from "../../controls/Secret";
import { openSheet } from "../../controls/Sheet";
import { standingIn } from "../../day/outlook";
import { otherParties } from "../hexes/pins";
import { PointMark, RegionMap } from "./RegionMap";
import { RegionSheet } from "./RegionSheet";

function Legend(): JSX.Element {
  return (
    <ul class="legend" aria-label="Key">
      {Object.entries(PATH_NAMES).map(([path, name]) => (
        <li key={path}>
          <svg class={`way ${path}`} width="28" height="12" viewBox="0 -2 9 4" aria-hidden="true">
            <path d="M0 0h9" />
            {path === "road" && <path class="crown" d="M0 0h9" />}
          </svg>
          {name}
        </li>
      ))}
      <li>
        <PointMark kind="shallow" isFound /> Found
      </li>
      <li>
        <PointMark kind="shallow" isFound={false} /> Not yet
      </li>
      <li>
        <PointMark kind="deep" isFound={false} /> Deep
      </li>
      <li>
        <PointMark kind="sacred" isFound={false} /> Sacred site
      </li>
    </ul>
  );
}

export function RegionsMap(): JSX.Element {
  const play = currentPlay();
  const { world } = play.now.leg;
  const isCovered = areSecretsCovered();
  const dock = (
    <div class="button-row">
      <a class="button" href={linkTo("regions")}>
        Edit regions
      </a>
      <button type="button" class="button" onClick={() => (isShowingPlayers.value = true)}>
        Show players
      </button>
    </div>
  );
  return (
    <Screen title="Map" subtitle={currentCampaign().header.value.name} dock={dock}>
      <Secret>{null}</Secret>
      <RegionMap
        chart={isCovered ? playersChart(world) : refereesChart(world)}
        underWay={standingIn(play).underWay}
        others={isCovered ? [] : otherParties(currentPlay())}
        onPress={(id) => openSheet(() => <RegionSheet id={id} />)}
      />
      <Legend />
    </Screen>
  );
}
