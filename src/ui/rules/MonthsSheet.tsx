import type { JSX } from "preact";
import { dateOf } from "../../engine/calendar/calendar";
import type { Calendar } from "../../engine/calendar/schema";
import { startFor } from "../../engine/calendar/start";
import { Refusal } from "../../engine/refusal";
import { changeWorld, currentPlay } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { closeSheet, Sheet } from "../controls/Sheet";
import { Stepper } from "../controls/Stepper";
import { useDraft } from "../controls/useDraft";
import "./rules.css";

const SEASONS = [
  "midwinter",
  "late winter",
  "early spring",
  "mid-spring",
  "late spring",
  "early summer",
  "midsummer",
  "late summer",
  "early autumn",
  "mid-autumn",
  "late autumn",
  "early winter",
] as const;

export function MonthsSheet(): JSX.Element {
  const { day, world } = currentPlay().now.leg;
  const { calendar } = world.campaign;
  const [months, setMonths, discard] = useDraft("months", calendar.months);
  const change = (place: number, changes: Partial<Calendar["months"][number]>): void =>
    setMonths(months.map((month, each) => (each === place ? { ...month, ...changes } : month)));
  const save = (): void => {
    const blank = months.findIndex(({ name }) => name.trim() === "");
    if (blank >= 0) throw new Refusal(`Month ${blank + 1} needs a name.`);
    const next = { ...calendar, months: months.map(({ name, days }) => ({ name: name.trim(), days })) };
    closeSheet();
    discard();
    changeWorld("the change to the months", ({ campaign }) => {
      // Today keeps its month and its day of the month.
      campaign.calendar = { ...next, daysBeforeStart: startFor(next, day, dateOf(calendar, day)) };
    });
  };
  return (
    <Sheet title="Months">
      <Form action="Save the months" onSubmit={save}>
        {months.map(({ name, days }, place) => (
          <div key={SEASONS[place]} class="month">
            <Field label={`${place + 1}: ${SEASONS[place]}`} value={name} onInput={(name) => change(place, { name })} />
            <Stepper
              label={`Days in month ${place + 1}`}
              value={days}
              least={1}
              most={99}
              onChange={(days) => change(place, { days })}
            />
          </div>
        ))}
      </Form>
    </Sheet>
  );
}
