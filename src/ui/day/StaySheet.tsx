import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STAYING, STAYING_IN, USUAL_STAY } from "../../engine/day/stay";
import type { Stay } from "../../engine/party/schema";
import { counted } from "../../engine/words/words";
import { announce } from "../app/notices";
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

export function StaySheet(): JSX.Element {
  const { now } = currentPlay();
  const [stay, setStay] = useState<Stay>(now.leg.party.stay ?? { place: "camp", daysLeft: 1, ...USUAL_STAY.camp });
  const change = (changes: Partial<Stay>): void => setStay({ ...stay, ...changes });
  const isMidDay = now.at !== null && now.prompt.kind !== "describe";
  const when =
    now.at === null
      ? "Starting today"
      : isMidDay
        ? "From tomorrow, once today is played"
        : "Ends today, and starts tomorrow";
  const begin = (): void => {
    closeSheets();
    beginStay(stay);
    if (isMidDay) announce("The stay begins in the morning");
  };
  return (
    <Sheet title="Stay put">
      <Form action={`Stay ${counted(stay.daysLeft, "day")} ${STAYING_IN[stay.place]}`} onSubmit={begin}>
        <Segments
          label="Where"
          options={PLACES}
          value={stay.place}
          onChange={(place) => change({ place, ...USUAL_STAY[place] })}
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
          <Switch label="Use supplies" isOn={stay.usesSupplies} onChange={(usesSupplies) => change({ usesSupplies })} />
          <Switch
            label="Check for encounters"
            isOn={stay.makesChecks}
            onChange={(makesChecks) => change({ makesChecks })}
          />
        </div>
      </Form>
      <RuleLink id={STAYING.id} />
    </Sheet>
  );
}
