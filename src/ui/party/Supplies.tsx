import { TriangleAlert } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PartyEdit, Supply } from "../../engine/party/schema";
import { dailyUse, daysOf, isCommon, newSupply, SUPPLIES, topUpsTo } from "../../engine/party/supplies";
import { Refusal } from "../../engine/refusal";
import { makeWorking } from "../../engine/rules/working";
import { counted } from "../../engine/words/words";
import { newId } from "../../store/database";
import { announce } from "../app/notices";
import { daysToFill } from "../app/preferences";
import { currentPlay } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { Icon } from "../controls/Icon";
import { closeSheet, openSheet, Sheet } from "../controls/Sheet";
import { Stepper, StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { editParty } from "../day/actions";
import { RuleLink } from "../rules/RuleSheet";

function changeSupply({ id, name }: Supply, change: Partial<Supply>): void {
  editParty(`the change to ${name.toLowerCase()}`, { kind: "supply", id, change });
}

function fill(supplies: readonly Supply[], days: number): void {
  const edits = topUpsTo(days, supplies, currentPlay().now.leg.party.members).map(
    ({ supply, full }): PartyEdit => ({ kind: "supply", id: supply.id, change: { amount: full } }),
  );
  if (edits.length > 0) editParty("filling the packs", ...edits);
  else announce(`They have ${counted(days, "day")} or more already`);
}

function Fill({ label, supplies }: { label: string; supplies: readonly Supply[] }): JSX.Element {
  const days = daysToFill.value;
  return (
    <div class="control-row">
      <button type="button" class="button grow" onClick={() => fill(supplies, days)}>
        {label} to {counted(days, "day")}
      </button>
      <Stepper label="Days to fill" value={days} least={1} most={999} onChange={(next) => (daysToFill.value = next)} />
    </div>
  );
}

function DaysLeft({ supply }: { supply: Supply }): JSX.Element {
  const { leg } = currentPlay().now;
  const days = daysOf(supply, leg.party.members)?.value;
  if (days === undefined) return <small>Not used daily</small>;
  if (days > leg.figures(SUPPLIES).warningDays) return <small>{counted(days, "day")} left</small>;
  const want = supply.daysShort > 0 ? `Short for ${counted(supply.daysShort, "day")}` : "Not enough for today";
  return (
    <small class="short">
      <Icon of={TriangleAlert} size={14} /> {days > 0 ? `Only ${counted(days, "day")} left` : want}
    </small>
  );
}

function SupplySheet({ id }: { id: string }): JSX.Element {
  const { supplies, members } = currentPlay().now.leg.party;
  const supply = supplies.find((each) => each.id === id);
  if (!supply) return <Sheet title="Supply">That is no longer counted.</Sheet>;
  const days = daysOf(supply, members);
  const discard = (): void => {
    closeSheet();
    editParty(`removing ${supply.name}`, { kind: "discard", id });
  };
  return (
    <Sheet title={supply.name}>
      {days && (
        <p class="working">
          {makeWorking(days)}
          <br />
          {makeWorking(dailyUse(supply, members))}
        </p>
      )}
      <div class="rows">
        <StepperRow label="Carried" value={supply.amount} onChange={(amount) => changeSupply(supply, { amount })} />
        {days && <Fill label="Fill" supplies={[supply]} />}
        <Switch
          label="Used each day"
          detail="Turn off where the land provides"
          isOn={supply.isUsed}
          onChange={(isUsed) => changeSupply(supply, { isUsed })}
        />
        {supply.id !== "fodder" && <Rates supply={supply} onChange={(change) => changeSupply(supply, change)} />}
      </div>
      {!isCommon(supply) && (
        <button type="button" class="button" onClick={discard}>
          Stop counting this
        </button>
      )}
      <RuleLink id={SUPPLIES.id} />
    </Sheet>
  );
}

function Rates({ supply, onChange }: { supply: Supply; onChange(change: Partial<Supply>): void }): JSX.Element {
  return (
    <>
      <StepperRow
        label="Each person a day"
        value={supply.perPerson}
        step={0.5}
        onChange={(perPerson) => onChange({ perPerson })}
      />
      <StepperRow
        label="Each animal a day"
        value={supply.perAnimal}
        step={0.5}
        onChange={(perAnimal) => onChange({ perAnimal })}
      />
      <StepperRow label="Whole party a day" value={supply.perDay} onChange={(perDay) => onChange({ perDay })} />
    </>
  );
}

export function NewCounterSheet(): JSX.Element {
  const [supply, setSupply] = useState(() => newSupply(newId(), ""));
  const change = (changes: Partial<Supply>): void => setSupply((old) => ({ ...old, ...changes }));
  const add = (): void => {
    const name = supply.name.trim();
    if (!name) throw new Refusal("The counter needs a name.");
    closeSheet();
    editParty(`adding ${name}`, { kind: "supply", id: supply.id, change: {}, added: { ...supply, name } });
  };
  return (
    <Sheet title="A counter of your own">
      <Form action="Add the counter" onSubmit={add}>
        <Field
          label="Name"
          placeholder="Torches, arrows, wages…"
          value={supply.name}
          onInput={(name) => change({ name })}
        />
        <div class="rows">
          <StepperRow label="Carried" value={supply.amount} onChange={(amount) => change({ amount })} />
          <Rates supply={supply} onChange={change} />
        </div>
      </Form>
    </Sheet>
  );
}

/** Fodder stays out of sight until there is some, or an animal that eats it. */
export function suppliesInView(): Supply[] {
  const { supplies, members } = currentPlay().now.leg.party;
  return supplies.filter((supply) => supply.id !== "fodder" || supply.amount + dailyUse(supply, members).value > 0);
}

export function SupplyRow({ supply }: { supply: Supply }): JSX.Element {
  return (
    <div class="control-row">
      <button type="button" class="words opens" onClick={() => openSheet(() => <SupplySheet id={supply.id} />)}>
        <strong>{supply.name}</strong> <DaysLeft supply={supply} />
      </button>
      <Stepper label={supply.name} value={supply.amount} onChange={(amount) => changeSupply(supply, { amount })} />
    </div>
  );
}

export function Supplies(): JSX.Element {
  const supplies = suppliesInView();
  return (
    <div class="rows">
      {supplies.map((supply) => (
        <SupplyRow key={supply.id} supply={supply} />
      ))}
      <Fill label="Fill all" supplies={supplies} />
    </div>
  );
}

export function SuppliesSheet(): JSX.Element {
  return (
    <Sheet title="Supplies">
      <Supplies />
    </Sheet>
  );
}
