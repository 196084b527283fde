import { BookOpen, ChevronDown, ChevronUp, HeartCrack } from "lucide-preact";
import type { JSX } from "preact";
import { isDice, isSetting } from "../../engine/day/answers";
import type { Play } from "../../engine/day/moves";
import type { ChoicePrompt, DicePrompt, Prompt } from "../../engine/day/prompt";
import type { Line } from "../../engine/day/schema";
import { STEP_NAMES } from "../../engine/day/steps";
import { usesOwnDice } from "../app/preferences";
import { ChangeSheet, LossesSheet, OwnDice, RuleSheet } from "../app/sheets";
import { Secret } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { giveAnswer, passStayUnmolested } from "./actions";
import { Options, Settings } from "./Choices";
import { Story } from "./Story";

function openChange(promptId: string): void {
  openSheet(() => <ChangeSheet promptId={promptId} />);
}

/** The rolls of one encounter. Each can be pressed to change it. */
function Facts({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <Secret>
      <div class="facts">
        {lines.map((line) => (
          <button key={line.prompt} type="button" onClick={() => openChange(line.prompt ?? "")}>
            <small>{line.label}</small> <strong>{line.text}</strong>
          </button>
        ))}
      </div>
    </Secret>
  );
}

function DiceFold({ play, prompt }: { play: Play; prompt: DicePrompt }): JSX.Element {
  const isUnfolded = play.usesOwnDice;
  return (
    <>
      <div class="card-links">
        <button type="button" aria-expanded={isUnfolded} onClick={() => (usesOwnDice.value = !isUnfolded)}>
          Rolled it yourself? {isUnfolded ? <ChevronUp size={16} /> : <ChevronDown size={16} />}
        </button>
        <button type="button" onClick={() => openChange(prompt.id)}>
          Pick the result
        </button>
      </div>
      {isUnfolded && <OwnDice key={prompt.id} prompt={prompt} onAnswer={(answer) => giveAnswer(prompt, answer)} />}
      {isUnfolded && prompt.kind === "checks" && play.now.leg.isStayDay && play.now.leg.party.stay && (
        <button type="button" class="button" onClick={passStayUnmolested}>
          None hit for the whole stay
        </button>
      )}
    </>
  );
}

function Choose({ prompt }: { prompt: ChoicePrompt }): JSX.Element {
  return <Options prompt={prompt} marked={prompt.suggested} onChoose={(value) => giveAnswer(prompt, { value })} />;
}

function Question({ prompt }: { prompt: Prompt }): JSX.Element | null {
  if (prompt.kind === "describe") return null;
  return (
    <>
      <p class="question">{prompt.question}</p>
      {(prompt.hint || prompt.working) && (
        <p class="hint">
          <Secret inline is={prompt.isHintSecret === true}>
            {prompt.hint} {prompt.working}
          </Secret>
        </p>
      )}
      {prompt.kind === "choice" && <Choose prompt={prompt} />}
    </>
  );
}

function Ending({ prompt }: { prompt: ChoicePrompt }): JSX.Element {
  return (
    <div class="pinned">
      <div class="card-links">
        <p class="question">{prompt.question}</p>
        <button type="button" onClick={() => openSheet(() => <LossesSheet />)}>
          <HeartCrack size={16} /> Losses
        </button>
      </div>
      <Choose prompt={prompt} />
    </div>
  );
}

export function OpenCard({ play }: { play: Play }): JSX.Element {
  const { leg, prompt, asked, told } = play.now;
  const facts = leg.lines.filter((line) => prompt.group && line.group === prompt.group && line.kind === "answer");
  const settings = [...asked.values()].filter(isSetting).filter(({ step }) => step === prompt.step);
  const isChoice = prompt.kind === "choice";
  const { rule } = prompt;
  return (
    <div class="card">
      <h2 class="eyebrow">{STEP_NAMES[prompt.step]}</h2>
      {rule && (
        <button
          type="button"
          class="icon rule-link"
          aria-label="The rule for this step"
          onClick={() => openSheet(() => <RuleSheet id={rule} />)}
        >
          <BookOpen size={18} />
        </button>
      )}
      {facts.length > 0 && <Facts lines={facts} />}
      {(prompt.kind === "describe" || (isChoice && prompt.tells)) && <Story leg={leg} told={told} />}
      {isChoice && prompt.group ? <Ending prompt={prompt} /> : <Question prompt={prompt} />}
      {!play.now.hasBegun && settings.length > 0 && <Settings settings={settings} answers={play.now.answers} />}
      {isDice(prompt) && <DiceFold play={play} prompt={prompt} />}
    </div>
  );
}
