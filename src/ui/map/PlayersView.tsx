import "./map.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { makeHexNumber } from "../../engine/hex/grid";
import { positionsOf } from "../../engine/parts/lost/bearings";
import { playersChart } from "../../engine/parts/points/chart";
import { makeStocks } from "../../engine/party/supplies";
import { isShowingPlayers } from "../app/preferences";
import { currentPlay } from "../app/session";
import { HexCanvas } from "./hexes/HexCanvas";
import { playersScene, useTrails } from "./hexes/scenes";
import { RegionMap } from "./regions/RegionMap";

const HOLD: number = 1000;

/** A tap won't do, so that a player who is handed the phone can't leave by accident. */
function HoldToLeave(): JSX.Element {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [isHeld, setHeld] = useState(false);
  const hold = (): void => {
    if (isHeld) return;
    setHeld(true);
    timer.current = setTimeout(() => (isShowingPlayers.value = false), HOLD);
  };
  const letGo = (): void => {
    setHeld(false);
    clearTimeout(timer.current);
  };
  return (
    <button
      type="button"
      class={`button hold${isHeld ? " held" : ""}`}
      onPointerDown={hold}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onKeyDown={(event) => (event.key === " " || event.key === "Enter") && hold()}
      onKeyUp={letGo}
      onContextMenu={(event) => event.preventDefault()}
    >
      Referee: hold to leave
    </button>
  );
}

function KnownRegions(): JSX.Element {
  const chart = playersChart(currentPlay().now.leg.world);
  return (
    <>
      <RegionMap chart={chart} />
      {chart.regions
        .filter(({ isVisited }) => isVisited)
        .map(({ id, name, points }) => (
          <section key={id} class="panel">
            <h2>{name}</h2>
            <p>{points.map((point) => point.name).join(" · ") || "Nothing found yet."}</p>
          </section>
        ))}
    </>
  );
}

function KnownHexes(): JSX.Element {
  const scene = playersScene({ believedTrail: useTrails().believedTrail });
  const { believed } = positionsOf(currentPlay().now.leg.world);
  return (
    <HexCanvas
      scene={scene}
      home={believed}
      label={`The party’s map, centred on ${makeHexNumber(scene.grid, believed)}.`}
    />
  );
}

export function PlayersView(): JSX.Element {
  const { now, rulebook } = currentPlay();
  const { party, day } = now.leg;
  const isOnHexes = rulebook.system.ground === "hexes";
  return (
    <div class="stage" data-testid="player-view">
      <header class="bar">
        <div class="titles">
          <h1>{party.name}</h1>
          <p>Day {day}</p>
        </div>
      </header>
      <main class={isOnHexes ? "hex-map" : ""}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
        <div class="scroller" tabIndex={0}>
          {isOnHexes ? <KnownHexes /> : <KnownRegions />}
        </div>
        <div class="dock">
          <p class="hint">{makeStocks(party)}</p>
          <HoldToLeave />
        </div>
      </main>
    </div>
  );
}
