import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { fitted } from "../../engine/day/answers";
import type { ChoicePrompt, Option } from "../../engine/day/prompt";
import type { OpenLeg } from "../../engine/day/schema";
import { areSecretsCovered, Secret } from "../controls/Secret";
import { giveAnswer } from "./actions";

interface Props {
  prompt: ChoicePrompt;
  /** The suggestion, or the answer already given. */
  marked: string;
  onChoose(value: string): void;
}

export function Options({ prompt, marked, onChoose }: Props): JSX.Element {
  const shownMarked = prompt.secret && areSecretsCovered() ? null : marked;
  const button = (option: Option): JSX.Element => (
    <button
      key={option.value}
      type="button"
      class="option"
      aria-current={option.value === shownMarked}
      onClick={() => onChoose(option.value)}
    >
      <Secret inline is={option.secret === true}>
        <strong>{option.label}</strong> {option.detail && <small>{option.detail}</small>}
      </Secret>
    </button>
  );
  const inView = prompt.options.filter(({ value, foldedUnder }) => !foldedUnder || value === marked);
  const folded = prompt.options.filter((option) => !inView.includes(option));
  const headings = [...new Set(folded.map((option) => option.foldedUnder))];
  const areShort = inView.every(({ label, detail }) => !detail && label.length < 12);
  return (
    <>
      <div class={`options${areShort ? " short" : ""}`}>{inView.map(button)}</div>
      {folded.length > 0 && (
        <details class="fold">
          <summary>Somewhere else</summary>
          {headings.map((heading) => (
            <div key={heading} class="options">
              <h3 class="minor">{heading}</h3>
              {folded.filter((option) => option.foldedUnder === heading).map(button)}
            </div>
          ))}
        </details>
      )}
    </>
  );
}

/** Settings stand as they are unless pressed. Each press moves one on to its next option. */
export function Settings({
  settings,
  answers,
}: {
  settings: ChoicePrompt[];
  answers: OpenLeg["answers"];
}): JSX.Element {
  return (
    <div class="settings">
      {settings.map((setting) => {
        const { id, label, options, suggested } = setting;
        const value = fitted(setting, answers[id])?.value ?? suggested;
        const place = options.findIndex((option) => option.value === value);
        const next = options[(place + 1) % options.length]?.value ?? suggested;
        return (
          <button
            key={id}
            type="button"
            class={value === suggested ? "" : "changed"}
            onClick={() => giveAnswer(setting, { value: next })}
          >
            <small>{label}</small>{" "}
            <strong>
              {value === "yes" && <Check size={14} strokeWidth={3} />} {options[place]?.label}
            </strong>
          </button>
        );
      })}
    </div>
  );
}
