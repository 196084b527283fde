import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkSetting, type Dial } from "../../engine/rules/dial";
import { type Explained, setFigure } from "../../engine/rules/reference";
import { type Figure, figuresOf } from "../../engine/rules/rule";
import { changeWorld, currentPlay } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { LinkRow } from "../controls/LinkRow";
import { Segments } from "../controls/Segments";
import { closeSheet, openSheet, Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";

interface Props {
  dial: Dial;
  value: Figure;
  /** Said when the figure differs from the usual one. */
  mark?: string;
  onChange(value: Figure): void;
}

function makeSetting(dial: Dial, value: Figure): string {
  if (dial.kind === "switch") return value ? "on" : "off";
  return dial.kind === "choice" ? (dial.options[`${value}`] ?? "") : `${value}`;
}

function TypingSheet({ dial, value, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState(`${value}`);
  const isDice = dial.kind === "dice";
  const save = (): void => {
    checkSetting(dial, typed.trim());
    closeSheet();
    onChange(typed.trim());
  };
  return (
    <Sheet title={dial.label}>
      <Form action={isDice ? "Use these dice" : "Use this name"} onSubmit={save}>
        <Field
          label={isDice ? "Dice" : "Name"}
          hint={isDice ? "Such as d8, 2d6+1 or 4d6×10." : undefined}
          value={typed}
          onInput={setTyped}
        />
      </Form>
    </Sheet>
  );
}

function Control(props: Props): JSX.Element {
  const { dial, value, mark, onChange } = props;
  const { label } = dial;
  switch (dial.kind) {
    case "switch":
      return <Switch label={label} detail={mark} isOn={value === true} onChange={onChange} />;
    case "number":
      return <StepperRow {...dial} detail={mark} value={Number(value)} onChange={onChange} />;
    case "name":
    case "dice":
      return (
        <LinkRow
          label={`${label}: ${value}`}
          detail={mark}
          onClick={() => openSheet(() => <TypingSheet {...props} />)}
        />
      );
    case "choice":
      return (
        <Segments<Figure>
          label={mark ? `${label}. ${mark}` : label}
          options={Object.entries(dial.options).map(([value, label]) => ({ value, label }))}
          value={value}
          onChange={onChange}
        />
      );
  }
}

/** Every figure of a rule, to change for this campaign. */
export function Dials({ entry }: { entry: Explained }): JSX.Element {
  const { rule, title, dials } = entry;
  const { houseRules } = currentPlay().world.campaign;
  const figures = figuresOf(rule, houseRules);
  const restore = (): unknown =>
    changeWorld(`restoring “${title}”`, ({ campaign }) => delete campaign.houseRules[rule.id]);
  return (
    <div class="rows dials">
      {Object.entries(dials).map(([key, dial]) => {
        const [value = "", usual = ""] = [figures[key], rule.figures[key]];
        return (
          <div key={key} class={value === usual ? "" : "changed"}>
            <Control
              dial={dial}
              value={value}
              mark={value === usual ? undefined : `House rule; usually ${makeSetting(dial, usual)}`}
              onChange={(next) =>
                changeWorld(`“${dial.label}”`, ({ campaign }) => setFigure(campaign.houseRules, entry, key, next))
              }
            />
          </div>
        );
      })}
      {houseRules[rule.id] && (
        <button type="button" class="button" onClick={restore}>
          Restore the usual rule
        </button>
      )}
    </div>
  );
}
