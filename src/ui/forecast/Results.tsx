import type { JSX } from "preact";
import type { Goal } from "../../engine/forecast/goal";
import { type Bar, obstacleOf, outlookOf } from "../../engine/forecast/outlook";
import { MOST_DAYS, type Trial } from "../../engine/forecast/trial";
import { daysOf } from "../../engine/party/supplies";
import { counted, span } from "../../engine/words/words";
import { currentPlay } from "../app/session";
import { TRIALS, useTrials } from "./useTrials";

const UNFINISHED: [Trial["end"], string][] = [
  ["too long", `Not done in ${MOST_DAYS} days`],
  ["unknown ground", "Came to ground not yet tapped in"],
  ["no way", "Found no way there"],
];

/** Figures from fewer trials than this jump about too much to show. */
const ENOUGH_TRIALS: number = 50;

const CANT_TELL = {
  "unknown ground": "The way runs into hexes of your paper map that have no ground yet. Paint them, and ask again.",
  "no way": "The party can find no way there that it can travel.",
} as const;

/** Rounding never makes a chance look impossible or certain. */
function percent(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  return share < 1 && share > 0.99 ? ">99%" : `${Math.round(share * 100)}%`;
}

function Histogram({ bars }: { bars: Bar[] }): JSX.Element {
  const tallest = Math.max(...bars.map(({ share }) => share));
  return (
    <figure>
      <ol class="histogram">
        {bars.map(({ from, to, share }, place) => (
          <li key={from}>
            <span role="img" aria-label={`${span(from, to)} ${to === 1 ? "day" : "days"}: ${percent(share)}`}>
              {percent(share).slice(0, -1)}
              <i style={{ height: `${(share / tallest) * 72}px` }} />
              <b>{to > from && place === bars.length - 1 ? `${from}+` : span(from, to)}</b>
            </span>
          </li>
        ))}
      </ol>
      <figcaption class="hint">Percentage of trials by days taken</figcaption>
    </figure>
  );
}

function Figures({ trials }: { trials: Trial[] }): JSX.Element {
  const outlook = outlookOf(trials);
  const { supplies, members } = currentPlay().now.leg.party;
  const facts = [
    ...UNFINISHED.flatMap(([end, label]) => (outlook.ending(end) > 0 ? [[label, percent(outlook.ending(end))]] : [])),
    ["Encounters, on average", outlook.meanEncounters.toFixed(1)],
    ["At least one encounter", percent(outlook.anyEncounter)],
    ["Getting lost", percent(outlook.lost)],
    ...supplies
      .filter((supply) => daysOf(supply, members))
      .map(({ id, name }) => [`${name} runs out`, percent(outlook.shortOf(id))]),
  ];
  const days = (count: number | undefined): string => (count === undefined ? "Can’t say" : counted(count, "day"));
  return (
    <>
      <dl class="likely-days">
        <div>
          <dt>Half the time, within</dt>
          <dd>{days(outlook.median)}</dd>
        </div>
        <div>
          <dt>9 times in 10, within</dt>
          <dd>{days(outlook.nineInTen)}</dd>
        </div>
      </dl>
      {outlook.bars.length > 1 && <Histogram bars={outlook.bars} />}
      <dl class="rows chances">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Assumptions({ goal }: { goal: Goal }): JSX.Element {
  const { rulebook, now } = currentPlay();
  const assumed = [
    `Days count from ${now.prompt.kind === "describe" ? "tomorrow" : "today, and what has been rolled today stands"}.`,
    `${rulebook.system.name} is played with your house rules and tables, on dice of the forecast’s own.`,
    !("region" in goal) &&
      "A party that knows it is lost retraces up to two hexes. From further off, it takes bearings.",
    rulebook.system.id === "mastery" && "With under four days’ water, they begin the day by looking for more.",
    "Any other choice is the one on the big button, so the party rests when it is due and sees out a stay.",
    "Encounters end without flight or losses. Nobody buys supplies, and the hungry march on.",
    "hex" in goal &&
      "They go by their own map, and arrive when they truly stand there. A dead end, or no sign of the place, tells them that they are lost.",
    "explores" in goal && !("region" in goal) && "They keep to camp, with one happenstance a day.",
    !("region" in goal) && "Weather that you have set stands. The rest is drawn afresh from tomorrow.",
    "An unfinished trial counts toward the chances as far as it got.",
  ];
  return (
    <details class="fold">
      <summary>What it assumes</summary>
      <ul class="stack hint">{assumed.map((text) => text && <li key={text}>{text}</li>)}</ul>
    </details>
  );
}

export function Results({ goal }: { goal: Goal }): JSX.Element {
  const { trials, isRunning, fault, cancel } = useTrials(currentPlay().world, goal);
  const played = counted(trials.length, "trial");
  // The widest that a 95% interval on a share can be.
  const margin = trials.length > 0 ? `: chances are good to ±${Math.ceil(98 / Math.sqrt(trials.length))} in 100` : "";
  const obstacle = obstacleOf(trials);
  const count = `${played}${obstacle ? "" : margin}.`;
  const hasEnough = trials.length >= (isRunning ? ENOUGH_TRIALS : 1);
  return (
    <>
      <div class="forecast-progress">
        {isRunning && <progress aria-label="Trials played" max={TRIALS} value={trials.length} />}
        <p class="hint" role="status">
          {isRunning ? "Playing it out…" : `${trials.length < TRIALS ? "Stopped after " : ""}${count}`}
        </p>
        {isRunning && (
          <button type="button" class="button" onClick={cancel}>
            Cancel
          </button>
        )}
      </div>
      {isRunning && trials.length > 0 && <p class="hint">So far, {count}</p>}
      {fault && (
        <p class="refusal" role="alert">
          The forecast could not be made. {fault}
        </p>
      )}
      {hasEnough &&
        (obstacle ? (
          <p>
            <strong>It can’t tell.</strong> {CANT_TELL[obstacle]}
          </p>
        ) : (
          <Figures trials={trials} />
        ))}
      <Assumptions goal={goal} />
    </>
  );
}
