import { BookOpen, ChevronDown, ChevronUp, HeartCrack } from "lucide";
import type { JSX } from "preact";
import { isDice, isSetting } from "../../engine/day/answers";
import type { Play } from "../../engine/day/moves";
import type { DicePrompt, Prompt } from "../../engine/day/prompt";
import type { Line } from "../../engine/day/schema";
import { STEP_NAMES } from "../../engine/day/steps";
import { usesOwnDice } from "../app/preferences";
import { ChangeSheet, LossesSheet, OwnDice, RuleSheet } from "../app/sheets";
import { Icon } from "../controls/Icon";
import { areSecretsCovered, Secret } from "../controls/Secret";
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
        {lines.map((line, place) => (
          <button
            key={line.prompt ?? line.label}
            type="button"
            onClick={() => openChange(line.prompt ?? lines[place - 1]?.prompt ?? "")}
          >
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
          Rolled it yourself? {isUnfolded ? <Icon of={ChevronUp} size={16} /> : <Icon of={ChevronDown} size={16} />}
        </button>
        <button type="button" onClick={() => openChange(prompt.id)}>
          Pick the result
        </button>
      </div>
      {isUnfolded && (
        <OwnDice
          key={`${play.now.leg.day}/${prompt.id}`}
          prompt={prompt}
          onAnswer={(answer) => giveAnswer(prompt, answer)}
        />
      )}
      {isUnfolded && prompt.kind === "checks" && play.now.leg.isStayDay && play.now.leg.party.stay && (
        <button type="button" class="button" onClick={passStayUnmolested}>
          None hit for the whole stay
        </button>
      )}
    </>
  );
}

function Question({ prompt }: { prompt: Prompt }): JSX.Element | null {
  if (prompt.kind === "describe") return null;
  const isEnding = prompt.kind === "choice" && prompt.layout === "ending";
  return (
    <>
      <div class={isEnding ? "card-links" : "asking"}>
        <p class="question">{prompt.question}</p>
        {isEnding && (
          <button type="button" onClick={() => openSheet(() => <LossesSheet />)}>
            <Icon of={HeartCrack} size={16} /> Losses
          </button>
        )}
      </div>
      {prompt.kind === "choice" && prompt.warning && <p class="refusal">{prompt.warning}</p>}
      {(prompt.hint || prompt.working) && (
        <p class="hint">
          <Secret inline is={prompt.isHintSecret === true}>
            {prompt.hint} {prompt.working}
          </Secret>
        </p>
      )}
    </>
  );
}

export function OpenCard({ play }: { play: Play }): JSX.Element {
  const { now } = play;
  const { leg, prompt, asked } = now;
  const { rule, group } = prompt;
  const isHouseRule = rule && leg.world.campaign.houseRules[rule];
  const facts = leg.lines.filter((line) => group && line.group === group && line.kind !== "setting");
  // The morning's card has the day's settings. Any other has only its own.
  const belongs = (setting: Prompt): boolean =>
    group ? setting.group === group : !now.hasBegun && !setting.group && setting.step === prompt.step;
  const settings = <Settings settings={[...asked.values()].filter(isSetting).filter(belongs)} answers={now.answers} />;
  const choice = prompt.kind === "choice" ? prompt : undefined;
  const options = choice && (
    <Options
      key={`${leg.day}/${prompt.id}`}
      prompt={choice}
      marked={choice.suggested}
      onChoose={(value) => giveAnswer(choice, { value })}
    />
  );
  const isPinned = choice?.tells && choice.options.every(({ detail, petal }) => !detail && !petal);
  const setsFirst = choice?.layout === "palette" || choice?.layout === "tiles";
  return (
    <div class="card">
      <h2 class="eyebrow">{STEP_NAMES[prompt.step]}</h2>
      {rule && (
        <button
          type="button"
          class="icon rule-link"
          aria-label={`The ${isHouseRule ? "house " : ""}rule for this step`}
          onClick={() => openSheet(() => <RuleSheet id={rule} />)}
        >
          <Icon of={BookOpen} size={18} />
          {isHouseRule && <small>house</small>}
        </button>
      )}
      {facts.length > 0 && <Facts lines={facts} />}
      {(prompt.kind === "describe" || choice?.tells) && <Story now={now} />}
      {isPinned ? (
        <>
          {!areSecretsCovered() && settings}
          <div class="pinned">
            <Question prompt={prompt} />
            {options}
          </div>
        </>
      ) : (
        <>
          <Question prompt={prompt} />
          {setsFirst && settings}
          {options}
          {isDice(prompt) && <DiceFold play={play} prompt={prompt} />}
          {!setsFirst && !(prompt.step === "encounter" && areSecretsCovered()) && settings}
        </>
      )}
    </div>
  );
}
