import { Ellipsis } from "lucide";
import type { JSX } from "preact";
import { diceOf, isDice } from "../../engine/day/answers";
import type { Prompt } from "../../engine/day/prompt";
import { AsideSheet, StaySheet } from "../app/sheets";
import { Die } from "../controls/Die";
import { Icon } from "../controls/Icon";
import { areSecretsCovered } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { entered, pressBigButton, rollTheDay, travelOn } from "./actions";

function nextMove(prompt: Prompt): string {
  if (prompt.kind === "describe") return prompt.action;
  if (entered.value) return entered.value.action;
  if (isDice(prompt)) return `Roll ${diceOf(prompt)}`;
  const option = prompt.options.find(({ value }) => value === prompt.suggested);
  if ((prompt.secret || option?.secret) && areSecretsCovered()) return "Go on";
  return option?.action ?? option?.label ?? "Go on";
}

export function Dock({ prompt }: { prompt: Prompt }): JSX.Element {
  const words = nextMove(prompt);
  return (
    <>
      <button
        type="button"
        class={`big${words.length > 18 ? " wordy" : ""}`}
        data-testid="primary"
        onClick={pressBigButton}
      >
        {isDice(prompt) && !entered.value && <Die sides={Number(/d(\d+)/.exec(diceOf(prompt))?.[1])} size={56} />}
        <span>{words}</span>
      </button>
      <div class="button-row">
        <button type="button" class="button" onClick={rollTheDay}>
          Roll the day
        </button>
        <button type="button" class="button" onClick={travelOn}>
          Travel on
        </button>
        <button type="button" class="button narrow" onClick={() => openSheet(() => <StaySheet />)}>
          Stay…
        </button>
        <button
          type="button"
          class="button more"
          aria-label="Note, encounter or reaction"
          onClick={() => openSheet(() => <AsideSheet />)}
        >
          <Icon of={Ellipsis} size={20} />
        </button>
      </div>
    </>
  );
}
