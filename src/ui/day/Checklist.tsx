import { Check, Minus } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isDice } from "../../engine/day/answers";
import type { Play } from "../../engine/day/moves";
import { headlinesOf } from "../../engine/day/record";
import type { Line } from "../../engine/day/schema";
import { STEP_NAMES, STEPS, type Step } from "../../engine/day/steps";
import { hasBeenAway } from "../app/session";
import { StepSheet } from "../app/sheets";
import { Icon } from "../controls/Icon";
import { areSecretsCovered } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { Headline } from "./Lines";
import { OpenCard } from "./OpenCard";
import { linesToCome } from "./outlook";

type Status = "done" | "skipped" | "waiting";

const SPOKEN: Record<Status, string> = { done: "Done:", skipped: "Does not apply:", waiting: "To come:" };

function Row({ step, status, lines }: { step: Step; status: Status; lines: Line[] }): JSX.Element {
  return (
    <button type="button" class={`step ${status}`} onClick={() => openSheet(() => <StepSheet step={step} />)}>
      <span class="mark">
        {status === "done" && <Icon of={Check} size={15} strokeWidth={3} />}
        {status === "skipped" && <Icon of={Minus} size={15} />}
        <span class="spoken">{SPOKEN[status]}</span>
      </span>
      <strong>{STEP_NAMES[step]}</strong>
      <span class="results">
        {lines.map((line, place) => (
          <Headline key={`${place}/${line.text}/${line.total}`} line={line} />
        ))}
      </span>
    </button>
  );
}

function statusOf(lines: Line[]): Status {
  if (lines.every((line) => line.isOutOfTurn || line.kind === "edit")) return "waiting";
  return lines.some((line) => line.kind === "skip") ? "skipped" : "done";
}

export function Checklist({ play }: { play: Play }): JSX.Element {
  const { leg, prompt } = play.now;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const card = list.current?.querySelector(".card");
    if (hasBeenAway.peek() || (prompt.step === "course" && !play.now.hasBegun)) {
      list.current?.closest(".scroller")?.scrollTo(0, 0);
      if (!hasBeenAway.peek()) card?.querySelector(".rose:not(.read-aloud ~ *)")?.scrollIntoView({ block: "nearest" });
    } else if (isDice(prompt)) {
      // A long encounter's earlier rolls give way to the question and its faces.
      for (const part of [card, card?.lastElementChild, card?.querySelector(".asking")])
        part?.scrollIntoView({ block: "nearest" });
    } else
      card?.scrollIntoView({
        block: card.clientHeight > (card.closest(".scroller")?.clientHeight ?? 0) ? "start" : "nearest",
      });
  }, [leg.day, prompt.id, play.usesOwnDice]);

  const latest = leg.lines.findLast((line) => !line.isDetail && line.kind !== "skip");
  const toCome = linesToCome(play);
  return (
    <>
      <ol ref={list} class="checklist" aria-label="Today's steps">
        {STEPS.map((step) => {
          const lines = headlinesOf(leg.lines, step);
          const isOpen = step === prompt.step;
          const hasResults = lines.some((line) => line.kind === "answer" || line.kind === "result");
          return (
            <li key={step} aria-current={isOpen ? "step" : undefined}>
              {(!isOpen || hasResults) && (
                <Row
                  step={step}
                  status={statusOf(lines)}
                  lines={lines.length > 0 ? lines : headlinesOf(toCome, step)}
                />
              )}
              {isOpen && <OpenCard play={play} />}
            </li>
          );
        })}
      </ol>
      <p class="spoken" aria-live="polite">
        {latest && !(latest.secret && areSecretsCovered()) && `${latest.text}. `}
        {prompt.question}
      </p>
    </>
  );
}
