import { RefreshCw } from "lucide";
import type { JSX } from "preact";
import { isDice, isSetting } from "../../engine/day/answers";
import type { Prompt } from "../../engine/day/prompt";
import { headlinesOf } from "../../engine/day/record";
import type { Line } from "../../engine/day/schema";
import { STEP_NAMES, type Step } from "../../engine/day/steps";
import { makeThrow } from "../../engine/day/throws";
import { currentPlay } from "../app/session";
import { IconButton } from "../controls/IconButton";
import { Secret } from "../controls/Secret";
import { Segments } from "../controls/Segments";
import { openSheet, Sheet } from "../controls/Sheet";
import { LossesSheet } from "../party/LossesSheet";
import { RuleLink } from "../rules/RuleSheet";
import { giveAnswer, reroll } from "./actions";
import { ChangeSheet } from "./ChangeSheet";
import { factsOf, linesOnCard } from "./facts";
import { linesToCome } from "./outlook";

const MEANINGS: Record<Exclude<Step, "point">, string> = {
  course: "Where the party means to go, and how it spends the day.",
  lost: "Whether the party goes astray.",
  encounter: "Whether anything meets the party, and what comes of it.",
  describe: "The day told for the players, with your secrets kept apart.",
  end: "Supplies are used and the records brought up to date.",
};

function Detail({ line, prompt }: { line: Line; prompt: Prompt | undefined }): JSX.Element {
  if (prompt && isSetting(prompt)) {
    const value = prompt.options.find(({ label }) => label === line.text)?.value;
    return (
      <Segments
        label={prompt.label}
        options={prompt.options}
        value={value}
        onChange={(chosen) => giveAnswer(prompt, { value: chosen ?? "" })}
      />
    );
  }
  return (
    <div class="control-row">
      <span class="words" aria-live="polite">
        <Secret inline is={line.secret === true}>
          {line.label && <small>{line.label}</small>} <strong>{line.text}</strong> <small>{makeThrow(line)}</small>{" "}
          <small>{line.working}</small>
        </Secret>
      </span>
      {prompt && isDice(prompt) && (
        <IconButton of={RefreshCw} isFramed label={`Reroll ${prompt.label}`} onClick={() => reroll(prompt)} />
      )}
      {prompt && (
        <button
          type="button"
          class="button"
          aria-label={`Change ${prompt.label}`}
          onClick={() => openSheet(() => <ChangeSheet promptId={prompt.id} />)}
        >
          Change
        </button>
      )}
    </div>
  );
}

/** The rolls that share one tile of an encounter's card. */
export function FactSheet({ group, label }: Pick<Line, "group" | "label">): JSX.Element {
  const { leg, asked } = currentPlay().now;
  const fact = factsOf(linesOnCard(leg.lines, group)).find((each) => each.label === label);
  return (
    <Sheet title={label ?? STEP_NAMES.encounter}>
      <div class="rows">
        {fact?.lines.map((line) => (
          <Detail key={line.prompt ?? line.label} line={line} prompt={asked.get(line.prompt ?? "")} />
        )) ?? "That is no longer asked today."}
      </div>
    </Sheet>
  );
}

/** Everything behind one row of the checklist: each die, its working and its rule. */
export function StepSheet({ step }: { step: Step }): JSX.Element {
  const play = currentPlay();
  const { leg, asked } = play.now;
  const all = [...leg.lines, ...linesToCome(play)];
  const lines = all.filter(
    (line) => line.step === step && (line.kind !== "skip" || headlinesOf(all, step).includes(line)),
  );
  const rules = [...new Set(lines.flatMap((line) => line.rule ?? []))];
  return (
    <Sheet title={STEP_NAMES[step]}>
      <p class="hint">{step === "point" ? play.rulebook.system.pointMeans : MEANINGS[step]}</p>
      <div class="rows">
        {lines.map((line, place) => (
          <Detail key={line.prompt ?? place} line={line} prompt={asked.get(line.prompt ?? "")} />
        ))}
      </div>
      {step === "encounter" && lines.some((line) => line.group) && (
        <button type="button" class="button" onClick={() => openSheet(() => <LossesSheet />)}>
          Enter losses
        </button>
      )}
      <div class="rule-links">
        {rules.map((id) => (
          <RuleLink key={id} id={id} />
        ))}
      </div>
    </Sheet>
  );
}
