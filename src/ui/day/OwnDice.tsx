import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hitsFromTheTable } from "../../engine/day/answers";
import { fromTheTable, rangeFromTheTable } from "../../engine/day/ownDice";
import type { ChecksPrompt, DicePrompt, Outcome, RollPrompt } from "../../engine/day/prompt";
import type { Answer } from "../../engine/day/schema";
import { makeDice, parseDice, rangeOf } from "../../engine/dice/notation";
import { diceOnTheTable, totalsOf } from "../../engine/dice/totals";
import { capitalised, span } from "../../engine/words/words";
import { currentPlay } from "../app/session";
import { Keypad, type Typed } from "../controls/Keypad";
import { areSecretsCovered } from "../controls/Secret";
import { entered } from "./actions";

/** More totals than this are quicker on the keypad. */
const MOST_FACES: number = 21;

/** A die this large, with no more outcomes than this, has a button for each outcome. */
const BY_OUTCOME = { leastSides: 20, mostOutcomes: 4 } as const;

interface Props<Asked> {
  prompt: Asked;
  onAnswer(answer: Answer): void;
}

/** While dice are half entered for the open question, the big button confirms them and doesn't roll others. */
function useBigButton({ id }: DicePrompt, action: string | false, confirm: () => void): void {
  useLayoutEffect(() => {
    if (!action || id !== currentPlay().now.prompt.id) return;
    entered.value = { action, confirm };
    return () => (entered.value = null);
  }, [action, confirm]);
}

function Total({ prompt, onAnswer }: Props<RollPrompt>): JSX.Element {
  const read = diceOnTheTable(parseDice(prompt.dice));
  const [lowest, highest] = rangeOf(read);
  const enter = (shown: number): void => onAnswer(fromTheTable(prompt, shown));
  const name = makeDice(read);
  const [typed, setTyped] = useState<Typed>();
  useBigButton(prompt, typed !== undefined && `Enter ${typed.digits}`, () => typed?.enter());
  if (highest - lowest >= MOST_FACES) {
    // Two tens dice that both show 0 read as 100.
    const enterTotal = (shown: number): void => enter(name === "d100" && shown === 0 ? 100 : shown);
    return (
      <Keypad prompt={`What did ${name} come to?`} allowsMinus={lowest < 0} onEnter={enterTotal} onTyped={setTyped} />
    );
  }
  const totals = totalsOf(read);
  return (
    <fieldset class={`faces of-${totals.length}${totals.length > 16 ? " many" : ""}`}>
      <legend class={name === prompt.dice ? "spoken" : "hint"}>What {name} showed</legend>
      {totals.map((shown) => (
        <button key={shown} type="button" class="face" onClick={() => enter(shown)}>
          {shown}
        </button>
      ))}
    </fieldset>
  );
}

function fewOutcomes({ dice, outcomes, usesFace }: RollPrompt): Outcome[] | undefined {
  const sides = Number(/^d(\d+)$/.exec(dice)?.[1]);
  const isFew = outcomes && sides >= BY_OUTCOME.leastSides && outcomes.length <= BY_OUTCOME.mostOutcomes;
  if (!isFew || usesFace) return undefined;
  // With a gap or an overlap, only the number says which row is meant.
  const isUnbroken = outcomes.every(({ from }, place) => from === (outcomes[place - 1]?.to ?? 0) + 1);
  return isUnbroken && outcomes.at(-1)?.to === sides ? outcomes : undefined;
}

function Roll({ prompt, onAnswer }: Props<RollPrompt>): JSX.Element {
  const [isExact, setExact] = useState(false);
  const outcomes = !isExact && !(prompt.secret && areSecretsCovered()) && fewOutcomes(prompt);
  if (!outcomes) return <Total prompt={prompt} onAnswer={onAnswer} />;
  return (
    <div class="options short">
      {outcomes.map(({ from, to, text }) => (
        <button key={from} type="button" class="option" onClick={() => onAnswer(rangeFromTheTable(prompt, from, to))}>
          <small>{span(from, to)}</small> <strong>{text}</strong>
        </button>
      ))}
      <button type="button" class="option" onClick={() => setExact(true)}>
        <small>Exact number</small>
      </button>
    </div>
  );
}

export function Hits({ prompt, onHits }: { prompt: ChecksPrompt; onHits(hits: number[]): void }): JSX.Element {
  const [hits, setHits] = useState<number[]>([]);
  const [hit, none] = prompt.words ?? ["A hit", "None hit"];
  const some = prompt.words ? `${hit}: ${hits.length}` : "These hit";
  useBigButton(prompt, hits.length > 0 && some, () => onHits(hits));
  const press = (place: number): void => {
    if (prompt.checks.length === 1) onHits([place]);
    else setHits(hits.includes(place) ? hits.filter((each) => each !== place) : [...hits, place].sort((a, b) => a - b));
  };
  return (
    <div class="options short">
      {prompt.checks.map(({ label, sides, from, to }, place) => (
        <button
          key={label}
          type="button"
          class="option"
          aria-pressed={hits.includes(place)}
          onClick={() => press(place)}
        >
          <strong>{prompt.checks.length === 1 ? hit : capitalised(label)}</strong>{" "}
          <small>
            {span(from, to)} on d{sides}
          </small>
        </button>
      ))}
      <button type="button" class="option" aria-current onClick={() => onHits(hits)}>
        <strong>{hits.length === 0 ? none : some}</strong>
      </button>
    </div>
  );
}

/** Enters what came up on the table. */
export function OwnDice({ prompt, onAnswer }: Props<DicePrompt>): JSX.Element {
  if (prompt.kind === "roll") return <Roll prompt={prompt} onAnswer={onAnswer} />;
  return <Hits prompt={prompt} onHits={(hits) => onAnswer(hitsFromTheTable(prompt, hits))} />;
}
