import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { makeHexNumber } from "../../engine/hex/grid";
import { type PlayersView, playersView } from "../../engine/players/view";
import { counted } from "../../engine/words/words";
import { readStory } from "../../store/story";
import { currentCampaign, currentPlay } from "../app/session";
import { Segments } from "../controls/Segments";
import { useRead } from "../controls/useRead";
import { HexCanvas } from "../map/hexes/HexCanvas";
import { playersScene } from "../map/hexes/scenes";
import { usePicture } from "../map/picture/usePicture";
import { RegionMap } from "../map/regions/RegionMap";
import { HoldToLeave } from "./HoldToLeave";
import "../map/map.css";
import "./players.css";

const DAYS_A_PAGE: number = 30;
const PAGES = ["Map", "Supplies", "Story"].map((label) => ({ value: label, label }));

function KnownGround({ ground }: Pick<PlayersView, "ground">): JSX.Element {
  const image = usePicture("hexes" in ground ? ground.hexes.picture : undefined);
  if ("hexes" in ground) {
    const { grid, believed } = ground.hexes;
    return (
      <HexCanvas
        scene={playersScene(ground.hexes, image)}
        home={believed}
        label={`The party’s map, centred on ${makeHexNumber(grid, believed)}.`}
      />
    );
  }
  return (
    <>
      <RegionMap chart={ground.regions} />
      {ground.regions.regions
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

function Stocks({ stocks }: Pick<PlayersView, "stocks">): JSX.Element {
  return (
    <div class="panel rows">
      {stocks.map(({ name, amount, days }) => (
        <p key={name} class="control-row">
          <span class="words">
            <strong>{name}</strong> <small>{amount}</small>
          </span>
          {days !== null && <strong>{counted(days, "day")}</strong>}
        </p>
      ))}
      {stocks.length === 0 && <p class="hint">No supplies are being counted.</p>}
    </div>
  );
}

function Told({ told }: Pick<PlayersView, "told">): JSX.Element {
  return (
    <>
      {told.map(({ day, date, passages }) => (
        <article key={day} class="panel told">
          <h2>
            Day {day} <small>· {date}</small>
          </h2>
          {passages.map((passage, place) => (
            <p key={place}>{passage}</p>
          ))}
        </article>
      ))}
      {told.length === 0 && <p class="hint">The story has yet to begin.</p>}
    </>
  );
}

/** Everything in here is drawn from `playersView`, and from nothing else. */
function Pages(): JSX.Element {
  const campaign = currentCampaign();
  const play = currentPlay();
  const { day } = play.now.leg;
  const [page, setPage] = useState("Map");
  const [daysBack, setDaysBack] = useState(DAYS_A_PAGE);
  const journal = useRead(() => readStory(campaign, day - daysBack, day), [campaign, day, daysBack]);
  const view = playersView(play, journal ?? []);
  useEffect(() => {
    document.title = `${view.name} · Daymarch`;
  }, [view.name]);
  return (
    <>
      <header class="bar">
        <div class="titles">
          <h1>{view.name}</h1>
          <p>
            Day {view.day} · {view.date}
          </p>
        </div>
      </header>
      <main class={page === "Map" && "hexes" in view.ground ? "hex-map" : ""} aria-busy={!journal}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
        <div key={page} class="scroller" tabIndex={0}>
          {page === "Map" && <KnownGround ground={view.ground} />}
          {page === "Supplies" && <Stocks stocks={view.stocks} />}
          {page === "Story" && <Told told={view.told} />}
          {page === "Story" && day - daysBack > 1 && (
            <button type="button" class="button" onClick={() => setDaysBack(daysBack + DAYS_A_PAGE)}>
              Earlier days
            </button>
          )}
        </div>
        <div class="dock">
          <Segments label="Show" options={PAGES} value={page} onChange={setPage} />
          <HoldToLeave />
        </div>
      </main>
    </>
  );
}

export function PlayersScreen(): JSX.Element {
  // A fault is told in no detail, which might hold a secret.
  const [error] = useErrorBoundary();
  return (
    <div class="stage players" data-testid="player-view">
      {error ? (
        <main>
          <p class="scroller" role="alert">
            This view can’t be shown. Hand the phone back to the referee.
          </p>
          <div class="dock">
            <HoldToLeave />
          </div>
        </main>
      ) : (
        <Pages />
      )}
    </div>
  );
}
