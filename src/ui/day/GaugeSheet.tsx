import type { JSX } from "preact";
import type { Figure } from "../../engine/rules/rule";
import { type Picker, standingOf } from "../../engine/systems/system";
import { currentPlay } from "../app/session";
import { Segments } from "../controls/Segments";
import { Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { Finds } from "../map/hexes/Finds";
import { RuleText } from "../rules/RuleSheet";
import { editParty } from "./actions";

export function GaugeSheet({ id }: { id: string }): JSX.Element {
  const { now, rulebook } = currentPlay();
  const { system } = rulebook;
  const gauge = standingOf(rulebook, now.leg.world).gauges.find((each) => each.id === id);
  if (!gauge) return <Sheet title="Counter">That is no longer being counted.</Sheet>;
  const { corrects, switches, picks = [], offers } = gauge;
  const set =
    ({ under = system.id, key, label }: Pick<Picker, "under" | "key" | "label">) =>
    (value: Figure) =>
      editParty(`the change to ${label.toLowerCase()}`, { kind: "state", system: under, key, value, label });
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
          step={corrects.step}
          onChange={set(corrects)}
        />
      )}
      {picks.map((pick) =>
        pick.options ? (
          <Segments key={pick.key} label={pick.label} options={pick.options} value={pick.value} onChange={set(pick)} />
        ) : (
          <Switch key={pick.key} label={pick.label} isOn={pick.value === true} onChange={set(pick)} />
        ),
      )}
      {offers && (
        <button type="button" class="button" onClick={() => editParty(`“${offers.label}”`, offers.edit)}>
          {offers.label}
        </button>
      )}
      {gauge.findsIn && <Finds hex={gauge.findsIn} showsSearches />}
      <RuleText id={gauge.rule} />
    </Sheet>
  );
}
