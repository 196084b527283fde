import type { JSX } from "preact";
import { currentPlay } from "../app/session";
import { Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { RuleText } from "../rules/RuleSheet";
import { editParty } from "./actions";

export function GaugeSheet({ id }: { id: string }): JSX.Element {
  const { now, rulebook } = currentPlay();
  const { system } = rulebook;
  const gauge = system.standing(now.leg.world).gauges.find((each) => each.id === id);
  if (!gauge) return <Sheet title="Counter">That is no longer being counted.</Sheet>;
  const { corrects, switches } = gauge;
  const set =
    ({ key, label }: { key: string; label: string }) =>
    (value: number | boolean) =>
      editParty(`the change to ${label.toLowerCase()}`, { kind: "state", system: system.id, key, value, label });
  return (
    <Sheet title={gauge.text}>
      <p>{gauge.meaning}</p>
      {gauge.working && <p class="working">{gauge.working}</p>}
      {switches && <Switch label={switches.label} isOn={switches.isOn} onChange={set(switches)} />}
      {corrects && switches?.isOn !== false && (
        <StepperRow
          label={corrects.label}
          value={corrects.value}
          least={corrects.least}
          most={corrects.most}
          onChange={set(corrects)}
        />
      )}
      <RuleText id={gauge.rule} />
    </Sheet>
  );
}
