import { Check } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { fitted } from "../../engine/day/answers";
import type { ChoicePrompt, Option } from "../../engine/day/prompt";
import type { OpenLeg } from "../../engine/day/schema";
import { lazy } from "../app/lazy";
import { currentWorld } from "../app/session";
import { ChangeSheet, GaugeSheet } from "../app/sheets";
import { GROUND_COLOURS } from "../controls/groundColours";
import { Icon } from "../controls/Icon";
import { areSecretsCovered, Secret } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { giveAnswer } from "./actions";
import { Rose } from "./Rose";

const HexCrop = lazy(async () => (await import("../map/picture/HexCrop")).HexCrop);

/** A setting with more options than this opens a list, since pressing through them would be slow. */
const MOST_TO_CYCLE: number = 3;

interface Props {
  prompt: ChoicePrompt;
  /** The suggestion, or the answer already given. */
  marked: string;
  onChoose(value: string): void;
  /** Goes between a palette and the other options. */
  children?: ComponentChildren;
}

export function Options({ prompt, marked, onChoose, children }: Props): JSX.Element {
  const [barred, setBarred] = useState<string | null>(null);
  const shownMarked = prompt.secret && areSecretsCovered() ? null : marked;
  const press = (option: Option): void => (option.barred ? setBarred(option.value) : onChoose(option.value));
  const button = (option: Option): JSX.Element => (
    <button
      key={option.value}
      type="button"
      class={`option${option.look ? " ground" : ""}${option.barred ? " barred" : ""}`}
      style={option.look && { background: GROUND_COLOURS[option.look] }}
      aria-current={option.value === shownMarked}
      onClick={() => press(option)}
    >
      <Secret inline is={option.secret === true}>
        <strong>{option.label}</strong> {option.detail && <small>{option.detail}</small>}
      </Secret>
    </button>
  );
  const petals = prompt.options.filter((option) => option.petal);
  const centre = petals.length > 0 ? prompt.options.at(-1) : undefined;
  const listed = prompt.options.filter((option) => !option.petal && option !== centre && !option.look);
  const inView = listed.filter(({ value, foldedUnder }) => !foldedUnder || value === marked);
  const folded = listed.filter((option) => !inView.includes(option));
  const areShort = prompt.layout === "palette" || inView.every(({ label, detail }) => !detail && label.length < 14);
  const whyBarred = prompt.options.find(({ value }) => value === barred)?.barred;
  const working = petals.find(({ value }) => value === marked)?.working;
  const { gauge } = prompt;
  return (
    <>
      {prompt.layout === "palette" && currentWorld().campaign.picture && <HexCrop promptId={prompt.id} />}
      {petals.length > 0 && <Rose petals={petals} centre={centre} marked={shownMarked} onPress={press} />}
      {whyBarred ? (
        <p class="refusal" role="alert">
          {whyBarred}
        </p>
      ) : (
        working && <p class="hint">{working}</p>
      )}
      {gauge && (whyBarred || petals.every((petal) => petal.barred)) && (
        <button type="button" class="button" onClick={() => openSheet(() => <GaugeSheet id={gauge} />)}>
          Change how they travel
        </button>
      )}
      {prompt.layout === "palette" && (
        <div class="options palette">{prompt.options.filter(({ look }) => look).map(button)}</div>
      )}
      {children}
      {inView.length > 0 && (
        <div class={`options${areShort ? " short" : ""}${prompt.layout === "tiles" ? " tiles" : ""}`}>
          {inView.map(button)}
        </div>
      )}
      {folded.length > 0 && (
        <details class="fold">
          <summary>{prompt.foldName ?? "Somewhere else"}</summary>
          {[...new Set(folded.map((option) => option.foldedUnder))].map((heading) => (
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

/** Settings stand as they are unless pressed. */
export function Settings({
  settings,
  answers,
}: {
  settings: ChoicePrompt[];
  answers: OpenLeg["answers"];
}): JSX.Element | null {
  if (settings.length === 0) return null;
  return (
    <div class="settings">
      {settings.map((setting) => {
        const { id, label, options, suggested } = setting;
        const value = fitted(setting, answers[id])?.value ?? suggested;
        const place = options.findIndex((option) => option.value === value);
        const press = (): void =>
          options.length > MOST_TO_CYCLE
            ? openSheet(() => <ChangeSheet promptId={id} />)
            : giveAnswer(setting, { value: options[(place + 1) % options.length]?.value ?? suggested });
        return (
          <button key={id} type="button" class={value === suggested ? "" : "changed"} onClick={press}>
            <small>{label}</small>{" "}
            <strong>
              {value === "yes" && <Icon of={Check} size={14} strokeWidth={3} />} {options[place]?.label}
            </strong>
          </button>
        );
      })}
    </div>
  );
}
