import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STAYING, STAYING_IN, USUAL_STAY } from "../../engine/day/stay";
import type { Party, Stay } from "../../engine/party/schema";
import { daysOf } from "../../engine/party/supplies";
import { counted, listed } from "../../engine/words/words";
import { announce } from "../app/notices";
import { daysToFill } from "../app/preferences";
import { currentPlay } from "../app/session";
import { Form } from "../controls/Form";
import { Segments } from "../controls/Segments";
import { closeSheets, Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { RuleLink } from "../rules/RuleSheet";
import { beginStay } from "./actions";

const LONGEST_STAY: number = 365;

export const PLACES: { value: Stay["place"]; label: string }[] = [
  { value: "camp", label: "Camp" },
  { value: "dungeon", label: "Dungeon" },
  { value: "town", label: "Town" },
];

/** Names the supplies that won't see out a stay, once `daysBefore` it have been eaten. */
function shortfalls({ supplies, members }: Party, daysBefore: number, daysOfStay: number): string[] {
  return supplies.flatMap((supply) => {
    const days = (daysOf(supply, members)?.value ?? Infinity) - daysBefore;
    if (days >= daysOfStay) return [];
    const name = supply.name.toLowerCase();
    return days > 0 ? `${name} for only ${counted(days, "day")}` : `no ${name}`;
  });
}

export function StaySheet(): JSX.Element {
  const { now } = currentPlay();
  const [stay, setStay] = useState<Stay>(now.leg.party.stay ?? { place: "camp", daysLeft: 1, ...USUAL_STAY.camp });
  const change = (changes: Partial<Stay>): void => setStay({ ...stay, ...changes });
  const [wantsFill, setWantsFill] = useState(true);
  const { party } = now.leg;
  const fills = stay.place === "town" && wantsFill;
  const daysBefore = now.at === null ? 0 : 1;
  const lacking = stay.usesSupplies && !fills ? shortfalls(party, daysBefore, stay.daysLeft) : [];
  const isMidDay = now.at !== null && now.prompt.kind !== "describe";
  const when =
    now.at === null
      ? "Starting today"
      : isMidDay
        ? "From tomorrow, once today is played"
        : "Ends today, and starts tomorrow";
  const begin = (): void => {
    closeSheets();
    beginStay({ ...stay, fillsTo: fills ? daysToFill.value : undefined });
    if (isMidDay) announce("The stay begins in the morning");
  };
  return (
    <Sheet title="Stay put">
      <Form action={`Stay ${counted(stay.daysLeft, "day")} ${STAYING_IN[stay.place]}`} onSubmit={begin}>
        <Segments
          label="Where"
          options={PLACES}
          value={stay.place}
          onChange={(place) => place !== stay.place && change({ place, daysLeft: 1, ...USUAL_STAY[place] })}
        />
        <div class="rows">
          <StepperRow
            label="Days"
            detail={when}
            value={stay.daysLeft}
            least={1}
            most={LONGEST_STAY}
            onChange={(daysLeft) => change({ daysLeft })}
          />
          {stay.place === "town" && (
            <Switch
              label={`Fill the packs to ${counted(daysToFill.value, "day")}`}
              isOn={wantsFill}
              onChange={setWantsFill}
            />
          )}
          {fills && (
            <StepperRow
              label="Days to fill"
              value={daysToFill.value}
              least={1}
              most={999}
              onChange={(days) => (daysToFill.value = days)}
            />
          )}
          <Switch label="Use supplies" isOn={stay.usesSupplies} onChange={(usesSupplies) => change({ usesSupplies })} />
          <Switch
            label="Check for encounters"
            isOn={stay.makesChecks}
            onChange={(makesChecks) => change({ makesChecks })}
          />
        </div>
        <div role="status">{lacking.length > 0 && <p class="refusal">They will have {listed(lacking)}.</p>}</div>
      </Form>
      <RuleLink id={STAYING.id} />
    </Sheet>
  );
}
