import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayAt } from "../../engine/calendar/calendar";
import type { Move } from "../../engine/day/moves";
import { replay } from "../../engine/day/runner";
import { asParty, isBetweenLegs } from "../../engine/day/settle";
import { isSameHex } from "../../engine/hex/hex";
import { nameOf } from "../../engine/party/party";
import { barsRejoining, partyNow, rejoin, waitFor } from "../../engine/party/rejoin";
import type { Position, Stay } from "../../engine/party/schema";
import { playAs, splitParty } from "../../engine/party/split";
import { headCount, makeStocks } from "../../engine/party/supplies";
import { counted } from "../../engine/words/words";
import { newId } from "../../store/database";
import { announce } from "../app/notices";
import { go } from "../app/route";
import { currentPlay, makeMove } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { LinkRow } from "../controls/LinkRow";
import { Refused } from "../controls/Refused";
import { Secret } from "../controls/Secret";
import { Segments } from "../controls/Segments";
import { closeSheets, openSheet, Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { giveAnswer, setDestination } from "../day/actions";
import { PLACES } from "../day/StaySheet";

/** The move is worked out first, so that a refusal shows in the form that asked for it. */
function finishWith(label: string, move: Move, notice: string): void {
  closeSheets();
  if (makeMove(label, () => move)) announce(notice);
}

function SplitSheet(): JSX.Element {
  const { world, rulebook, now } = currentPlay();
  const { members } = now.leg.party;
  const [going, setGoing] = useState<Record<string, number>>({});
  const [typed, setTyped] = useState("");
  const leader = members.find(({ id, kind, count }) => going[id] && kind === "person" && count === 1);
  const usualName = leader?.name
    ? `${leader.name}’s party`
    : `Party ${Object.keys({ ...world.parties, ...world.campaign.formerParties }).length + 1}`;
  const name = typed.trim() || usualName;
  const split = (): void =>
    finishWith(
      "splitting the party",
      splitParty(world, rulebook, { id: newId(), name, going }),
      `The party is split. Turn to ${name} from the Party tab.`,
    );
  if (!isBetweenLegs(world, rulebook))
    return (
      <Sheet title="Split the party">
        <Refused cause="A party splits before it sets out. End the day, or undo to its start." />
      </Sheet>
    );
  return (
    <Sheet title="Split the party">
      <Form action="Split the party" onSubmit={split}>
        <p class="hint">Who goes? They take their share of the supplies, and a copy of the map.</p>
        <div class="rows">
          {members.map((member) => {
            const set = (count: number): void => setGoing((old) => ({ ...old, [member.id]: count }));
            return member.count === 1 ? (
              <Switch
                key={member.id}
                label={nameOf(member)}
                isOn={going[member.id] === 1}
                onChange={(isOn) => set(Number(isOn))}
              />
            ) : (
              <StepperRow
                key={member.id}
                label={nameOf(member)}
                detail={`Of ${member.count}`}
                value={going[member.id] ?? 0}
                most={member.count}
                onChange={set}
              />
            );
          })}
        </div>
        <Field label="Name" placeholder={usualName} value={typed} onInput={setTyped} />
      </Form>
    </Sheet>
  );
}

/** Between regions a course is the answer to the open question, so it is offered only while that is asked. */
function CourseTo({ place: { hex, region } }: { place: Position }): JSX.Element | null {
  const {
    rulebook,
    now: { leg, prompt },
  } = currentPlay();
  const isOnHexes = rulebook.system.ground === "hexes";
  const course =
    prompt.kind === "choice" && prompt.options.findLast(({ leadsTo, barred }) => leadsTo === region && !barred);
  if (isOnHexes ? !hex || isSameHex(hex, leg.party.position.hex) : !course) return null;
  const set = (): void => {
    closeSheets();
    if (isOnHexes && hex) setDestination(hex);
    else if (course) giveAnswer(prompt, { value: course.value });
    go("day");
  };
  return (
    <button type="button" class="button" onClick={set}>
      Set a course for them
    </button>
  );
}

function Rejoining({ id }: { id: string }): JSX.Element {
  const play = currentPlay();
  const { world, rulebook } = play;
  const [place, setPlace] = useState<Stay["place"]>("camp");
  const [ours, theirs] = [play.now.leg.party, partyNow(world, rulebook, id)];
  const bar = barsRejoining(world, rulebook, id);
  if (bar)
    return (
      <>
        <p class="hint">They can’t rejoin yet. {bar}</p>
        <CourseTo place={theirs.position} />
      </>
    );
  const daysAhead = dayAt(theirs.minutes) - dayAt(ours.minutes);
  const earlier = daysAhead > 0 ? ours : theirs;
  const join = (): void => {
    const waited = daysAhead === 0 ? { world, closed: [] } : waitFor(play, id, place);
    const after = asParty(waited.world, ours.id);
    const [ourDay, theirDay] = [ours, theirs].map((party) => dayAt(partyNow(after, rulebook, party.id).minutes));
    if (ourDay !== theirDay || barsRejoining(after, rulebook, id)) {
      finishWith("the wait", waited, `${earlier.name} is waiting. Play the wait out, then rejoin.`);
      go("day");
      return;
    }
    const joined = rejoin(after, rulebook, id);
    finishWith(
      "rejoining",
      { ...joined, closed: [...waited.closed, ...joined.closed] },
      `${theirs.name} has joined ${ours.name}`,
    );
  };
  return (
    <Form
      action={daysAhead === 0 ? "Rejoin" : `Wait ${counted(Math.abs(daysAhead), "day")}, and rejoin`}
      onSubmit={join}
    >
      {daysAhead !== 0 && (
        <Segments
          label={`${earlier.name} got here first, and waits in`}
          options={PLACES}
          value={place}
          onChange={setPlace}
        />
      )}
    </Form>
  );
}

function makeWhereabouts(id: string): string {
  const { world, rulebook } = currentPlay();
  const { leg } = replay(asParty(world, id), rulebook);
  return `Day ${leg.day}, ${rulebook.system.standing(leg.world).place}; ${counted(headCount(leg.party.members, "person"), "person", "people")}`;
}

function OtherPartySheet({ id }: { id: string }): JSX.Element | null {
  const { world, rulebook } = currentPlay();
  if (!world.parties[id] || world.campaign.party === id) return null;
  const party = partyNow(world, rulebook, id);
  const play = (): void => {
    finishWith(`turning to ${party.name}`, playAs(world, rulebook, id), `Now playing ${party.name}`);
    go("day");
  };
  return (
    <Sheet title={party.name}>
      <p>
        {makeWhereabouts(id)}. {makeStocks(party)}.
      </p>
      <button type="button" class="button strong" onClick={play}>
        Play this party
      </button>
      <Secret>
        <Rejoining id={id} />
      </Secret>
    </Sheet>
  );
}

export function Parties(): JSX.Element {
  const { world, rulebook } = currentPlay();
  const others = Object.keys(world.parties).filter((id) => id !== world.campaign.party);
  return (
    <>
      {others.map((id) => (
        <LinkRow
          key={id}
          label={partyNow(world, rulebook, id).name}
          detail={makeWhereabouts(id)}
          onClick={() => openSheet(() => <OtherPartySheet id={id} />)}
        />
      ))}
      <LinkRow label="Split the party" onClick={() => openSheet(() => <SplitSheet />)} />
    </>
  );
}
