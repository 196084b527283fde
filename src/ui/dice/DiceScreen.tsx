import "./dice.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { luckOf } from "../../engine/dice/luck";
import { MOST_DICE, makeDice, parseDice } from "../../engine/dice/notation";
import { type Throw, throwDice } from "../../engine/dice/throw";
import { todayOf } from "../../engine/world/world";
import { newId } from "../../store/database";
import { readRolls } from "../../store/journal";
import { explain, warnOf } from "../app/notices";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { session } from "../app/session";
import { Die } from "../controls/Die";
import { Refused } from "../controls/Refused";
import { Stepper } from "../controls/Stepper";

interface Rolled extends Throw {
  dice: string;
  key: number;
}

const SIDES: number[] = [4, 6, 8, 10, 12, 20, 100];
const ROLLS_SHOWN: number = 20;

const rolls = signal<Rolled[]>([]);
const count = signal(1);
const bonus = signal(0);
let rollsMade = 0;

function rollFreely(text: string): void {
  const formula = parseDice(text);
  const rolled = { dice: makeDice(formula), ...throwDice(formula, luckOf(newId())) };
  navigator.vibrate?.(12);
  rolls.value = [{ ...rolled, key: ++rollsMade }, ...rolls.value.slice(0, ROLLS_SHOWN)];
  const campaign = session.value?.campaign;
  const world = campaign?.world.value;
  if (world) campaign.log({ kind: "roll", party: world.campaign.party, day: todayOf(world), ...rolled });
}

function rollPool(sides: number): void {
  rollFreely(`${count.value}d${sides}${bonus.value < 0 ? "" : "+"}${bonus.value}`.replace(/\+0$/, ""));
}

function Faces({ faces, dropped, total }: Throw): JSX.Element | null {
  if (faces.length === 1 && faces[0] === total) return null;
  return (
    <span class="thrown">
      {faces.map((face, place) =>
        dropped.includes(place) ? (
          <s key={place}>
            <span class="spoken">dropped</span> {face}{" "}
          </s>
        ) : (
          <span key={place}>{face} </span>
        ),
      )}
    </span>
  );
}

function Tray(): JSX.Element {
  const [latest] = rolls.value;
  return (
    <div class="panel tray" aria-live="polite">
      <p class="hint">{latest?.dice ?? "Tap a die"}</p>
      <p class="total" data-testid="dice-result">
        <span key={latest?.key}>{latest?.total}</span>
      </p>
      {latest && <Faces {...latest} />}
    </div>
  );
}

function History(): JSX.Element | null {
  const earlier = rolls.value.slice(1);
  if (earlier.length === 0) return null;
  return (
    <section>
      <h2 class="eyebrow">Earlier rolls</h2>
      <div class="rows">
        {earlier.map((rolled) => (
          <button key={rolled.key} type="button" class="past-roll" onClick={() => rollFreely(rolled.dice)}>
            <span class="spoken">Roll again:</span>
            <span>{rolled.dice}</span> <Faces {...rolled} /> <strong>{rolled.total}</strong>
          </button>
        ))}
      </div>
    </section>
  );
}

function Formula(): JSX.Element {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      rollFreely(text);
      setRefusal(null);
    } catch (error) {
      setRefusal(explain(error));
    }
  };
  return (
    <form class="formula" onSubmit={submit}>
      <input
        type="text"
        aria-label="Formula"
        placeholder="4d6kh3, 2d6×10, d66…"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        Roll
      </button>
      <Refused cause={refusal} />
    </form>
  );
}

function Pool(): JSX.Element {
  return (
    <div class="pool">
      <Stepper
        label="How many dice"
        value={count.value}
        shown={`${count.value}d`}
        least={1}
        most={MOST_DICE}
        onChange={(next) => (count.value = next)}
      />
      <Stepper
        label="Bonus"
        value={bonus.value}
        shown={bonus.value < 0 ? `−${-bonus.value}` : `+${bonus.value}`}
        least={-999}
        most={999}
        onChange={(next) => (bonus.value = next)}
      />
    </div>
  );
}

export function DiceScreen(): JSX.Element {
  const campaign = session.value?.campaign;
  useEffect(() => {
    if (!campaign) return;
    const madeBefore = rollsMade;
    readRolls(campaign, ROLLS_SHOWN + 1).then((stored) => {
      const made = rolls.value.filter(({ key }) => key > madeBefore);
      rolls.value = [...made, ...stored.map((rolled, place) => ({ ...rolled, key: -place }))];
    }, warnOf);
  }, [campaign]);
  const dock = (
    <>
      <Pool />
      <div class="dice">
        {SIDES.map((sides) => (
          <button key={sides} type="button" onClick={() => rollPool(sides)}>
            <Die sides={sides} size={40} />d{sides}
          </button>
        ))}
      </div>
    </>
  );
  return (
    <Screen title="Dice" hasUndo={false} back={campaign ? undefined : linkTo("day")} dock={dock}>
      <Tray />
      <Formula />
      <History />
    </Screen>
  );
}
