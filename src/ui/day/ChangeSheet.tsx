import { RefreshCw } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { picked } from "../../engine/day/answers";
import type { DicePrompt } from "../../engine/day/prompt";
import type { Answer } from "../../engine/day/schema";
import { makeThrow } from "../../engine/day/throws";
import { span } from "../../engine/words/words";
import { currentPlay } from "../app/session";
import { Icon } from "../controls/Icon";
import { Keypad } from "../controls/Keypad";
import { Pager } from "../controls/Pager";
import { Secret } from "../controls/Secret";
import { closeSheets, Sheet } from "../controls/Sheet";
import { RuleLink } from "../rules/RuleSheet";
import { giveAnswer, reroll } from "./actions";
import { Options } from "./Choices";
import { Hits, OwnDice } from "./OwnDice";

const OUTCOMES_A_PAGE: number = 100;

function Pick({ prompt, onAnswer }: { prompt: DicePrompt; onAnswer(answer: Answer): void }): JSX.Element {
  const [page, setPage] = useState(1);
  const pick = (value: number | number[]): void => onAnswer(picked(prompt, value));
  if (prompt.kind === "checks") return <Hits prompt={prompt} onHits={pick} />;
  if (!prompt.outcomes)
    return <Keypad prompt={`Any number${prompt.unit ? ` of ${prompt.unit}` : ""}`} onEnter={pick} />;
  const pages = Math.ceil(prompt.outcomes.length / OUTCOMES_A_PAGE);
  return (
    <>
      <Pager page={page} pages={pages} onTurn={setPage} />
      <div class="options">
        {prompt.outcomes.slice((page - 1) * OUTCOMES_A_PAGE, page * OUTCOMES_A_PAGE).map(({ from, to, text }) => (
          <button key={from} type="button" class="option outcome" onClick={() => pick(from)}>
            <small>{span(from, to)}</small> <strong>{text}</strong>
          </button>
        ))}
      </div>
    </>
  );
}

/** Rerolls, enters or picks one result, whether it is still open or was settled earlier today. */
export function ChangeSheet({ promptId }: { promptId: string }): JSX.Element {
  const { now, usesOwnDice } = currentPlay();
  const prompt = now.prompt.id === promptId ? now.prompt : now.asked.get(promptId);
  const line = now.leg.lines.find((each) => each.prompt === promptId);
  if (!prompt || prompt.kind === "describe") return <Sheet title="Change">That is no longer asked today.</Sheet>;
  const settle = (answer: Answer): void => {
    closeSheets();
    giveAnswer(prompt, answer);
  };
  if (prompt.kind === "choice") {
    return (
      <Sheet title={prompt.question}>
        <Options
          prompt={prompt}
          marked={`${now.answers[promptId]?.value ?? prompt.suggested}`}
          onChoose={(value) => settle({ value })}
        />
      </Sheet>
    );
  }
  return (
    <Sheet title={prompt.question}>
      <Secret>
        {line && (
          <div class="control-row">
            <output class="words">
              <strong>{line.text}</strong> <small>{makeThrow(line)}</small>
            </output>
            <button type="button" class="button" onClick={() => reroll(prompt)}>
              <Icon of={RefreshCw} size={18} /> Reroll
            </button>
          </div>
        )}
        {line && (
          <details class="fold" open={usesOwnDice}>
            <summary>Rolled it yourself?</summary>
            <OwnDice prompt={prompt} onAnswer={settle} />
          </details>
        )}
        <h3 class="eyebrow">Pick the result</h3>
        <Pick prompt={prompt} onAnswer={settle} />
      </Secret>
      {prompt.rule && <RuleLink id={prompt.rule} />}
    </Sheet>
  );
}
