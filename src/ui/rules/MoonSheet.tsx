import type { JSX } from "preact";
import { DAYS_A_MOON, daysSinceFullMoon, makeDate, moonLength, moonOn } from "../../engine/calendar/calendar";
import { changeWorld, currentPlay } from "../app/session";
import { Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";

export function MoonSheet(): JSX.Element {
  const { day, world } = currentPlay().now.leg;
  const { calendar } = world.campaign;
  const days = moonLength(calendar);
  const daysToFull = (days - daysSinceFullMoon(calendar, day)) % days;
  const setLength = (next: number): unknown =>
    changeWorld("the length of the moon", ({ campaign }) => {
      if (next === DAYS_A_MOON) delete campaign.calendar.daysAMoon;
      else campaign.calendar.daysAMoon = next;
    });
  const setFull = (inDays: number): unknown =>
    changeWorld("the next full moon", ({ campaign }) => {
      campaign.calendar.firstFullMoon = day + inDays;
    });
  const isChanged = days !== DAYS_A_MOON;
  return (
    <Sheet title={`The moon is ${moonOn(calendar, day)}`}>
      <div class="rows dials">
        <div class={isChanged ? "changed" : ""}>
          <StepperRow
            label="Days from full to full"
            detail={isChanged && `House rule; usually ${DAYS_A_MOON}`}
            value={days}
            least={1}
            most={999}
            onChange={setLength}
          />
        </div>
        <StepperRow
          label="Days until it is full"
          detail={makeDate(calendar, day + daysToFull)}
          value={daysToFull}
          most={days - 1}
          onChange={setFull}
        />
        {isChanged && (
          <button type="button" class="button" onClick={() => setLength(DAYS_A_MOON)}>
            Restore the usual length
          </button>
        )}
      </div>
    </Sheet>
  );
}
