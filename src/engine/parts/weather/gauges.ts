import { dayAt } from "../../calendar/calendar";
import { nameOf } from "../../party/party";
import { type Figures, figuresOf } from "../../rules/rule";
import { makeWorking } from "../../rules/working";
import type { Gauge, Sky, Trait } from "../../systems/system";
import { counted, listed } from "../../words/words";
import type { World } from "../../world/schema";
import { bodyOf, type Doing, feltIn, gearOf, peopleOf, WEATHER_PART } from "./exposure";
import { COLD, FELT, HEAT, WEATHER } from "./rules";
import { HOUR, makeTime, midnightOf } from "./sky";
import { forecastFor, makeWeather, warmthCode, warmthName } from "./weather";

export const WEATHER_TRAITS: Trait[] = [
  { key: "hasFurs", label: "Warm furs" },
  { key: "hasHeavyArmour", label: "Heavy armour" },
];

export function skyOn(world: World, day: number): Sky {
  const { sun, falls, fall } = forecastFor(world, day);
  const hours = (times: number[]): number[] => times.map((minutes) => (minutes - midnightOf(day)) / HOUR);
  return { sun: hours(sun), falls: hours(falls), fall };
}

export function weatherGauges(world: World, minutes: number, isCamped: boolean): Gauge[] {
  const { houseRules } = world.campaign;
  const forecast = forecastFor(world, dayAt(minutes));
  const { hoursOfFall, fall, falls } = forecast;
  const gear = gearOf(world);
  const people = peopleOf(world);
  const feelingsWhen = (doing: Doing) => {
    const felt = feltIn(world, doing);
    return people.map((member) => ({
      member,
      working: felt(member, bodyOf(world, member).isSoaked, forecast, minutes),
    }));
  };
  const each = (doing: Doing): string =>
    feelingsWhen(doing)
      .map(({ member, working }) => `${nameOf(member)} ${warmthCode(working.value)}`)
      .join(", ");
  const feelings = feelingsWhen(isCamped ? "camping" : "travelling");
  const fallen = listed(people.filter(({ hitPoints }) => hitPoints && hitPoints.now <= 0).map(nameOf));
  const [worst] = feelings.toSorted((a, b) => Math.abs(b.working.value) - Math.abs(a.working.value));
  const steps = worst?.working.value ?? 0;
  const [cold, heat] = [COLD, HEAT].map(
    (rule) => figuresOf<Figures>(rule, houseRules)[warmthCode(steps)] as number | undefined,
  );
  const danger = cold
    ? `1 damage every ${cold < HOUR ? `${cold} minutes` : counted(cold / HOUR, "hour")}. `
    : heat
      ? `An hour’s rest after every ${heat} hours, and more water. `
      : "";
  const pick = (key: keyof typeof gear, label: string) => ({ under: WEATHER_PART, key, label, value: gear[key] });
  return [
    {
      id: "weather",
      text: makeWeather(world, minutes),
      meaning:
        hoursOfFall > 0
          ? `There is ${fall} today from ${makeTime(falls[0])}, for ${counted(hoursOfFall, "hour")}.`
          : "Today is dry.",
      rule: WEATHER.id,
    },
    {
      id: "felt",
      text: `Feels ${warmthName(steps)} (${warmthCode(steps)})${isCamped ? " in camp" : ""}`,
      meaning: `${danger}Out in the open now: ${each("travelling")}. In camp: ${each("camping")}.`,
      rule: FELT.id,
      working: worst && makeWorking(worst.working),
      isWarning: danger !== "",
      picks: [
        pick("allHaveFurs", "Everyone has warm furs"),
        pick("hasShelter", "They shelter in camp"),
        pick("hasFire", "They light a campfire"),
        pick("restsInHeat", "They rest when the heat calls for it"),
      ],
    },
    ...(fallen
      ? [
          {
            id: "fallen",
            text: `At 0 hit points: ${fallen}`,
            meaning: "Hit points are restored on the Party tab.",
            rule: COLD.id,
            isWarning: true,
          },
        ]
      : []),
  ];
}
