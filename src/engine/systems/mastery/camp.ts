import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { tellCamp } from "../../parts/prose";
import { gearOf, slakeThirst } from "../../parts/weather/exposure";
import { midnightOf, sunOn } from "../../parts/weather/sky";
import { warnOfDay } from "../../parts/weather/warnings";
import type { Stay } from "../../party/schema";
import { passTime } from "./clock";
import { CHECKS } from "./rules";

export function* campUntilSunrise(leg: Leg, hasChecks: boolean): Procedure {
  leg.remember({ isCamped: true });
  yield* passTime(leg, { minutes: Infinity, doing: "camping", hasChecks, deadline: sunOn(leg.world, leg.day)[1] });
  const evening = leg.party.minutes;
  if (!leg.isStayDay) tellCamp(leg, gearOf(leg.world).hasFire);
  yield* passTime(leg, { minutes: Infinity, doing: "camping", hasChecks });
  leg.skip("encounter", "No check fell by day", CHECKS.id);
  yield* slakeThirst(leg);
  endTheNight(leg, evening);
}

/** The night is played before the day is described, and the party stays on that day's date until it has been. */
function endTheNight(leg: Leg, evening: number): void {
  leg.remember({ isNightOver: true });
  leg.setParty({ minutes: Math.min(evening, midnightOf(leg.day + 1) - 10) });
}

export function* stayPut(leg: Leg, { place, makesChecks }: Stay): Procedure {
  leg.remember({ forcedMinutes: 0, isForced: false });
  if (place === "camp") {
    leg.remember({ isCamped: true });
    yield* warnOfDay(leg, "camping");
    return yield* campUntilSunrise(leg, makesChecks);
  }
  // Under a roof or underground, the weather does nothing.
  if (makesChecks) yield* passTime(leg, { minutes: Infinity, doing: "indoors" });
  endTheNight(leg, sunOn(leg.world, leg.day)[1]);
}
