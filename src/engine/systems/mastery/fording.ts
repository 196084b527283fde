import { dayAt } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { chance, choose, type Procedure } from "../../day/prompt";
import { rollWho } from "../../parts/bushcraft/work";
import { changeBody, peopleOf } from "../../parts/weather/exposure";
import { HOUR } from "../../parts/weather/sky";
import { forecastFor, isFalling } from "../../parts/weather/weather";
import { nameOf } from "../../party/party";
import { makeWorking, plus, type Working, workOut } from "../../rules/working";
import { passTime } from "./clock";
import { FORDING } from "./rules";
import { underfoot } from "./travel";

/** A figure that nothing has changed needs no working. */
function plainly(working: Working): string {
  return working.terms.length > 1 ? makeWorking(working) : `${working.value} ${working.unit}`;
}

export function* ford(leg: Leg, id: string, isMarked: boolean): Procedure {
  const { sides, slipsUpTo, shallows, shallowsHours, mud, rain, fordIsShallows } = leg.figures(FORDING);
  const hasFord = isMarked && fordIsShallows;
  const forecast = forecastFor(leg.world, dayAt(leg.party.minutes));
  const ground = underfoot(leg.world);
  const swollen = [
    ground.label === "mud" && ground.amount > 0 && plus(mud, "mud"),
    forecast.fall === "rain" && isFalling(forecast, leg.party.minutes) && plus(rain, "rain"),
  ];
  const risk = (hasShallows: boolean) =>
    workOut(
      `in ${sides}`,
      plus(slipsUpTo, "base"),
      ...swollen,
      hasShallows && plus(-shallows, hasFord ? "ford" : "shallows"),
    );
  const search = workOut("h", plus(shallowsHours, "base"), ...swollen);
  const asking = { step: "point", label: "River", rule: FORDING.id } as const;
  const options = [
    { value: "here", label: "Cross here", detail: `Someone falls in on ${plainly(risk(false))}` },
    {
      value: "shallows",
      label: "Find shallows",
      detail: `${plainly(search)}; then ${risk(true).value > 0 ? `someone falls in on ${risk(true).value} in ${sides}` : "nobody falls in"}`,
    },
  ];
  const seeks =
    !hasFord &&
    (yield* choose({
      ...asking,
      id,
      question: "A river is in the way",
      options,
      suggested: "here",
      weight: "decision",
    })) === "shallows";
  if (seeks) yield* passTime(leg, { minutes: search.value * HOUR, doing: "working" });
  const odds = risk(hasFord || seeks);
  const people = peopleOf(leg.world);
  const slips =
    odds.value > 0 &&
    people.length > 0 &&
    (yield* chance(sides, odds.value, ["Someone falls in", "All cross safely"], {
      ...asking,
      id: `${id}.slip`,
      question: "Does anyone fall in?",
      working: plainly(odds),
    }));
  if (!slips) return leg.tell("You get across the river without mishap.");
  const who = yield* rollWho(`${id}.who`, people, "Who falls in?", FORDING.id);
  changeBody(leg, who, { isSoaked: true, byTheFire: 0 });
  leg.conclude(`${id}.slip`, `Fell in, and soaked: ${nameOf(who)}`);
  leg.tell(`In midstream ${who.count > 1 ? "one of you" : nameOf(who)} goes under, and comes up soaked.`);
  leg.happened("Someone fell in the river");
}
