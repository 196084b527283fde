import { BookOpen, ChevronDown, ChevronUp, HeartCrack } from "lucide";
import type { JSX } from "preact";
import { isDice, isSetting } from "../../engine/day/answers";
import type { Play } from "../../engine/day/moves";
import type { DicePrompt, Prompt } from "../../engine/day/prompt";
import { headlinesOf, passagesFor } from "../../engine/day/record";
import type { Line } from "../../engine/day/schema";
import { STEP_NAMES } from "../../engine/day/steps";
import { usesOwnDice } from "../app/preferences";
import { ChangeSheet, FactSheet, LossesSheet, OwnDice, RuleSheet } from "../app/sheets";
import { Icon } from "../controls/Icon";
import { areSecretsCovered, Secret } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { giveAnswer, passStayUnmolested } from "./actions";
import { Options, Settings } from "./Choices";
import { type Fact, factsOf, linesOnCard } from "./facts";
import { EarlierToday, Passages } from "./Story";

function openChange(promptId: string): void {
  openSheet(() => <ChangeSheet promptId={promptId} />);
}

/** The rolls of one encounter. Each can be pressed to change it. */
function Facts({ lines }: { lines: Line[] }): JSX.Element {
  const open = ({ label, lines: [line, ...more] }: Fact): void => {
    if (more.length > 0) openSheet(() => <FactSheet group={line?.group} label={label} />);
    else openChange(line?.prompt ?? lines[lines.indexOf(line as Line) - 1]?.prompt ?? "");
  };
  return (
    <Secret>
      <div class="facts">
        {factsOf(lines).map((fact) => (
          <button key={fact.lines[0]?.prompt ?? fact.label} type="button" onClick={() => open(fact)}>
            <small>{fact.label}</small> <strong>{fact.text}</strong>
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

function showCompass({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.closest(".card")?.querySelector(".rose")?.scrollIntoView({ block: "nearest" });
}

function Question({ prompt }: { prompt: Prompt }): JSX.Element | null {
  if (prompt.kind === "describe") return null;
  const choice = prompt.kind === "choice" ? prompt : undefined;
  return (
    <div class={`asking ${prompt.kind}`}>
      <p class="question">{prompt.question}</p>
      {choice?.layout === "ending" && (
        <button type="button" onClick={() => openSheet(() => <LossesSheet />)}>
          <Icon of={HeartCrack} size={16} /> Losses
        </button>
      )}
      {choice?.tells && choice.options.some(({ petal }) => petal) && (
        <button type="button" class="to-compass" onClick={showCompass}>
          Compass <Icon of={ChevronDown} size={16} />
        </button>
      )}
    </div>
  );
}

function Hint({ prompt }: { prompt: Prompt }): JSX.Element {
  return (
    <>
      {prompt.kind === "choice" && prompt.warning && <p class="refusal">{prompt.warning}</p>}
      {prompt.kind !== "describe" && (prompt.hint || prompt.working) && (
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
  const facts = linesOnCard(leg.lines, group);
  // The morning's card has the day's settings. Any other has only its own.
  const belongs = (setting: Prompt): boolean =>
    group ? setting.group === group : !now.hasBegun && !setting.group && setting.step === prompt.step;
  const settings = <Settings settings={[...asked.values()].filter(isSetting).filter(belongs)} answers={now.answers} />;
  const choice = prompt.kind === "choice" ? prompt : undefined;
  const isPalette = choice?.layout === "palette";
  const options = choice && (
    <Options
      key={`${leg.day}/${prompt.id}`}
      prompt={choice}
      marked={choice.suggested}
      onChoose={(value) => giveAnswer(choice, { value })}
    >
      {isPalette && settings}
    </Options>
  );
  const isPinned = choice?.tells && choice.options.every(({ detail, petal }) => !detail && !petal);
  const gist =
    choice?.layout === "ending" &&
    facts.length > 0 &&
    headlinesOf(leg.lines, "encounter").findLast(({ kind }) => kind === "result");
  const setsFirst = choice?.layout === "tiles";
  const story = (prompt.kind === "describe" || choice?.tells) && passagesFor(now, prompt);
  return (
    <div class={isPalette ? "card of-ground" : "card"}>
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
      {story && <Passages {...story.shown} />}
      {facts.length > 0 && <Facts lines={facts} />}
      {isPinned ? (
        <>
          {!areSecretsCovered() && settings}
          <div class="pinned">
            <Question prompt={prompt} />
            {gist && (
              <p class="hint gist">
                <Secret inline>{gist.text}</Secret>
              </p>
            )}
            <Hint prompt={prompt} />
            {options}
          </div>
        </>
      ) : (
        <>
          <Question prompt={prompt} />
          <Hint prompt={prompt} />
          {setsFirst && settings}
          {options}
          {isDice(prompt) && <DiceFold play={play} prompt={prompt} />}
          {!setsFirst && !isPalette && !(prompt.step === "encounter" && areSecretsCovered()) && settings}
        </>
      )}
      {story && <EarlierToday {...story.folded} />}
    </div>
  );
}
