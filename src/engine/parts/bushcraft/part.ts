import type { DaySpent } from "../../day/ending";
import type { Leg } from "../../day/leg";
import { choose, type Procedure } from "../../day/prompt";
import type { Part } from "../../systems/system";
import { HOUR, makeTime, sunOn } from "../weather/sky";
import { bushcraftGauges } from "./gauges";
import { MISHAPS } from "./rules";
import { askShift, type Host, isWork, taskOptions, work } from "./work";

/** Under a system that doesn't count hours, bushcraft fills the daylight of a day without travel. */
function* workWhileHalted(leg: Leg, { hasRested, isIndoors }: DaySpent): Procedure {
  if (!hasRested || isIndoors) return;
  const [rise, set] = sunOn(leg.world, leg.day);
  const morning = leg.party.minutes;
  const setClock = (minutes: number): void => leg.setParty({ minutes });
  const host: Host = {
    // biome-ignore lint/correctness/useYield: the system makes its own checks for the day
    *passAnHour() {
      setClock(leg.party.minutes + HOUR);
      return leg.party.minutes <= set;
    },
    // biome-ignore lint/correctness/useYield: the referee rolls it when it strikes
    *rollStalker() {
      return "Something";
    },
  };
  setClock(rise);
  for (let spell = 1; leg.party.minutes + HOUR <= set; spell++) {
    const id = `work${spell}`;
    const shift = yield* askShift(leg, id);
    const choice = yield* choose({
      id,
      group: id,
      step: "point",
      label: "Bushcraft",
      question: `Any bushcraft? It is ${makeTime(leg.party.minutes)}.`,
      rule: MISHAPS.id,
      layout: "tiles",
      options: [...taskOptions(leg, shift), { value: "none", label: "No more today" }],
      suggested: "none",
      weight: "routine",
      isDetail: true,
    });
    if (!isWork(choice)) break;
    yield* work(leg, host, id, choice, shift);
  }
  setClock(morning);
}

export const bushcraftPart: Part = {
  traits: [],
  reference: async () => (await import("./reference")).BUSHCRAFT_REFERENCE,
  beforeDusk: workWhileHalted,
  gauges: (world) => [
    {
      id: "bushcraft",
      text: "Bushcraft: choose Rest",
      meaning:
        "To hunt, fish, forage, survey or find water, choose Rest on the Course card, or stay in camp. The tasks are then offered.",
      rule: MISHAPS.id,
    },
    ...bushcraftGauges(world),
  ],
};
