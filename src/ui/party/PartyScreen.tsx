import { Plus } from "lucide";
import type { JSX } from "preact";
import type { Member, PartyEdit } from "../../engine/party/schema";
import { headCount } from "../../engine/party/supplies";
import { counted } from "../../engine/words/words";
import { Screen } from "../app/Screen";
import { currentPlay, currentWorld } from "../app/session";
import { Icon } from "../controls/Icon";
import { LinkRow } from "../controls/LinkRow";
import { NameSheet } from "../controls/NameSheet";
import { openSheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { editParty } from "../day/actions";
import { GaugeSheet } from "../day/GaugeSheet";
import { standingIn } from "../day/outlook";
import { addMember, MemberRow } from "./Members";
import { Parties } from "./Parties";
import { NewCounterSheet, Supplies } from "./Supplies";

function Heading({ title, adds, onAdd }: { title: string; adds: string; onAdd(): void }): JSX.Element {
  return (
    <div class="panel-head">
      <h2>{title}</h2>
      <button type="button" class="text-link" onClick={onAdd}>
        <Icon of={Plus} size={18} /> {adds}
      </button>
    </div>
  );
}

function Members({ kind, title }: { kind: Member["kind"]; title: string }): JSX.Element {
  const members = currentPlay().now.leg.party.members.filter((member) => member.kind === kind);
  return (
    <section class="panel">
      <Heading title={title} adds={`Add ${title.toLowerCase()}`} onAdd={() => addMember(kind)} />
      <div class="rows">
        {members.map((member) => (
          <MemberRow key={member.id} member={member} />
        ))}
      </div>
    </section>
  );
}

export function PartyScreen(): JSX.Element {
  const { name, members, daysSinceRest } = currentPlay().now.leg.party;
  const pace = standingIn(currentPlay()).gauges.find(({ id }) => id === "pace");
  const animals = headCount(members, "animal");
  const heads = [counted(headCount(members, "person"), "person", "people"), animals > 0 && counted(animals, "animal")];
  const healing = members.flatMap(({ id, hitPoints }): PartyEdit[] =>
    hitPoints && hitPoints.now < hitPoints.most
      ? [{ kind: "member", id, change: { hitPoints: { ...hitPoints, now: hitPoints.most } } }]
      : [],
  );
  const rename = (): void =>
    openSheet(() => (
      <NameSheet
        title="The party’s name"
        name={name}
        onRename={(next) => editParty("renaming the party", { kind: "name", name: next })}
      />
    ));
  const hasOthers = Object.keys(currentWorld().parties).length > 1;
  const parties = (
    <section class="panel rows" aria-label="Other parties">
      <Parties />
    </section>
  );
  return (
    <Screen title="Party" subtitle={[hasOthers && name, ...heads].filter(Boolean).join(", ")}>
      {hasOthers && parties}
      {pace && (
        <div class="panel rows">
          <LinkRow
            label={pace.text}
            detail={pace.working}
            onClick={() => openSheet(() => <GaugeSheet id={pace.id} />)}
          />
        </div>
      )}
      <section class="panel">
        <Heading title="Supplies" adds="Add a counter" onAdd={() => openSheet(() => <NewCounterSheet />)} />
        <Supplies />
      </section>
      <Members kind="person" title="People" />
      <Members kind="animal" title="Animals" />
      {healing.length > 0 && (
        <button type="button" class="button" onClick={() => editParty("healing everyone", ...healing)}>
          Heal everyone fully
        </button>
      )}
      <div class="panel rows">
        <StepperRow
          label="Days since rest"
          detail="A day without travel clears it"
          value={daysSinceRest}
          onChange={(days) => editParty("the change to days since rest", { kind: "rest", daysSinceRest: days })}
        />
        <LinkRow label={name} detail="Rename" onClick={rename} />
      </div>
      {!hasOthers && parties}
    </Screen>
  );
}
