import "./map.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { playersChart } from "../../engine/parts/points/chart";
import { daysOf } from "../../engine/party/supplies";
import { counted } from "../../engine/words/words";
import { isShowingPlayers } from "../app/preferences";
import { currentPlay } from "../app/session";
import { RegionMap } from "./RegionMap";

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

export function PlayersView(): JSX.Element {
  const { world, party, day } = currentPlay().now.leg;
  const chart = playersChart(world);
  const stocks = party.supplies.flatMap((supply) => {
    const days = daysOf(supply, party.members);
    return days ? [`${supply.name}: ${counted(days.value, "day")}`] : [];
  });
  return (
    <div class="stage" data-testid="player-view">
      <header class="bar">
        <div class="titles">
          <h1>{party.name}</h1>
          <p>Day {day}</p>
        </div>
      </header>
      <main>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
        <div class="scroller" tabIndex={0}>
          <RegionMap chart={chart} />
          <p>{stocks.join(" · ")}</p>
          {chart.regions.map(({ id, name, points }) => (
            <section key={id} class="panel">
              <h2>{name}</h2>
              <p>{points.map((point) => point.name).join(" · ") || "Nothing found yet."}</p>
            </section>
          ))}
        </div>
        <div class="dock">
          <HoldToLeave />
        </div>
      </main>
    </div>
  );
}
