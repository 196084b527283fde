import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_IN_A_GROUP, nameOf, newMember } from "../../engine/party/party";
import type { Member } from "../../engine/party/schema";
import { newId } from "../../store/database";
import { currentPlay } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { Segments } from "../controls/Segments";
import { closeSheet, openSheet, Sheet } from "../controls/Sheet";
import { Stepper, StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { editParty } from "../day/actions";

const USUAL_NAMES: Record<Member["kind"], string[]> = {
  person: ["Adventurers", "Porters", "Guards"],
  animal: ["Mules", "Horses", "Oxen", "Dogs"],
};

function changeMember(member: Member, change: Partial<Member>): void {
  editParty(`the change to ${nameOf(member)}`, { kind: "member", id: member.id, change });
}

function save(member: Member, isNew: boolean): void {
  const named = { ...member, name: member.name.trim() };
  const isPlain = ({ hitPoints, traits }: Member): boolean => hitPoints === null && !traits;
  const alike = currentPlay().now.leg.party.members.find(
    (other) =>
      other.kind === named.kind &&
      other.name === named.name &&
      other.fodder === named.fodder &&
      other.level === named.level &&
      isPlain(other) &&
      isPlain(named),
  );
  closeSheet();
  if (!isNew) changeMember(named, named);
  else if (alike) changeMember(alike, { count: Math.min(MOST_IN_A_GROUP, alike.count + named.count) });
  else editParty(`adding ${nameOf(named)}`, { kind: "member", id: named.id, change: {}, added: named });
}

function Traits({
  member: { traits = {} },
  onChange,
}: {
  member: Member;
  onChange(traits: Member["traits"]): void;
}): JSX.Element {
  const { system, parts = [] } = currentPlay().rulebook;
  return (
    <>
      {[system, ...parts]
        .flatMap((each) => each.traits ?? [])
        .map(({ key, label, isNumber }) => {
          const set = (value: number | boolean): void => onChange({ ...traits, [key]: value });
          return isNumber ? (
            <StepperRow key={key} label={label} value={Number(traits[key] ?? 0)} least={-5} most={5} onChange={set} />
          ) : (
            <Switch key={key} label={label} isOn={traits[key] === true} onChange={set} />
          );
        })}
    </>
  );
}

function MemberSheet({ opening, isNew }: { opening: Member; isNew: boolean }): JSX.Element {
  const [member, setMember] = useState(opening);
  const change = (changes: Partial<Member>): void => setMember((old) => ({ ...old, ...changes }));
  const { kind, name, count, hitPoints, fodder } = member;
  const dismiss = (): void => {
    closeSheet();
    editParty(`removing ${nameOf(opening)}`, { kind: "dismiss", id: member.id });
  };
  const setMost = (most: number): void => {
    const isWhole = !hitPoints || hitPoints.now === hitPoints.most;
    change({ hitPoints: { most, now: isWhole ? most : Math.min(hitPoints.now, most) } });
  };
  return (
    <Sheet title={isNew ? `Add ${kind === "person" ? "people" : "animals"}` : nameOf(opening)}>
      <Form action={isNew ? "Add to the party" : "Save"} onSubmit={() => save(member, isNew)}>
        {isNew && (
          <Segments
            label="Who"
            options={USUAL_NAMES[kind].map((value) => ({ value, label: value }))}
            value={name}
            onChange={(usual) => change({ name: usual })}
          />
        )}
        <Field
          label={isNew ? "Or a name" : "Name"}
          placeholder="Optional"
          value={name}
          onInput={(typed) => change({ name: typed })}
        />
        <div class="rows">
          <StepperRow
            label="How many"
            value={count}
            least={isNew ? 1 : 0}
            most={MOST_IN_A_GROUP}
            onChange={(next) => change({ count: next })}
          />
          {kind === "animal" && (
            <StepperRow
              label="Fodder each a day"
              detail="0 if they graze"
              value={fodder}
              step={0.5}
              onChange={(next) => change({ fodder: next })}
            />
          )}
          {kind === "person" && currentPlay().rulebook.system.levelsLost && (
            <StepperRow
              label="Level"
              detail="0 if not counted"
              value={member.level ?? 0}
              most={99}
              onChange={(level) => change({ level: level || undefined })}
            />
          )}
          <Switch
            label="Count hit points"
            isOn={hitPoints !== null}
            onChange={(isOn) => (isOn ? setMost(6) : change({ hitPoints: null }))}
          />
          {hitPoints && (
            <StepperRow label="Full hit points" value={hitPoints.most} least={1} most={9999} onChange={setMost} />
          )}
          {kind === "person" && <Traits member={member} onChange={(traits) => change({ traits })} />}
        </div>
      </Form>
      {!isNew && (
        <button type="button" class="button" onClick={dismiss}>
          Remove from the party
        </button>
      )}
    </Sheet>
  );
}

export function addMember(kind: Member["kind"]): void {
  const opening = newMember(newId(), kind, kind === "animal" ? "Mules" : "");
  openSheet(() => <MemberSheet opening={opening} isNew />);
}

export function MemberRow({ member }: { member: Member }): JSX.Element {
  const { hitPoints, count, kind, fodder, level } = member;
  const levelsLost = currentPlay().rulebook.system.levelsLost?.(currentPlay().now.leg.world);
  const name = nameOf(member);
  const details = [
    levelsLost !== undefined &&
      level &&
      `Level ${levelsLost > 0 ? `${Math.max(0, level - levelsLost)} of ` : ""}${level}`,
    hitPoints && (count === 0 ? "Gone" : count === 1 ? "Hit points" : `${count} of them; hit points each`),
    kind === "animal" && (fodder === 0 ? "Grazing" : `${fodder} fodder each a day`),
  ];
  return (
    <div class="control-row">
      <button
        type="button"
        class="words opens"
        onClick={() => openSheet(() => <MemberSheet opening={member} isNew={false} />)}
      >
        <strong>{name}</strong> <small>{details.filter(Boolean).join(" · ") || "How many"}</small>
      </button>
      {hitPoints ? (
        <Stepper
          label={`${name}’s hit points`}
          value={hitPoints.now}
          shown={`${hitPoints.now}/${hitPoints.most}`}
          least={-99}
          most={hitPoints.most}
          onChange={(now) => changeMember(member, { hitPoints: { ...hitPoints, now } })}
        />
      ) : (
        <Stepper
          label={name}
          value={count}
          most={MOST_IN_A_GROUP}
          onChange={(next) => changeMember(member, { count: next })}
        />
      )}
    </div>
  );
}
