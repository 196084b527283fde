import type { Leg } from "../../day/leg";
import { reactOutOfTurn } from "../../parts/encounters/encounter";
import { COMMON_REACTIONS } from "../../parts/encounters/rules";
import { regionOf } from "../../parts/points/regions";
import { makeWorking } from "../../rules/working";
import type { System } from "../system";
import { goalOf } from "./courses";
import { expeditionDay } from "./day";
import { checkInCamp, encounterOutOfTurn } from "./encounters";
import { COUNTDOWN, CROSSING, WATCHES } from "./rules";
import { crossingUnderWay, expeditionStanding, makeDaysLeft } from "./standing";
import { EXPEDITION, expeditionOf } from "./state";

function noticeAtDusk(leg: Leg): void {
  leg.remember({ watch: leg.figures(WATCHES).aDay });
  const { hasDeadline, daysLeft } = expeditionOf(leg.world);
  if (!hasDeadline) return;
  const afterToday = daysLeft - 1;
  if (afterToday === 0) leg.happened("This is the expedition’s last day");
  else if (afterToday === leg.figures(COUNTDOWN).warningDays) leg.happened(`${makeDaysLeft(afterToday)} after today`);
}

function updateRecords(leg: Leg): void {
  const crossing = !leg.trialLuck && crossingUnderWay(leg.world);
  leg.remember({ watch: 1 });
  if (crossing) {
    leg.report("end", `${crossing.watchesDone} of ${crossing.watches.value} watches to ${goalOf(crossing)}`, {
      rule: CROSSING.id,
      secret: true,
      working: makeWorking(crossing.watches),
    });
  }
  if (!expeditionOf(leg.world).hasDeadline) return;
  const daysLeft = expeditionOf(leg.world).daysLeft - 1;
  leg.remember({ daysLeft });
  if (daysLeft > 0) leg.report("end", makeDaysLeft(daysLeft), { rule: COUNTDOWN.id });
  else leg.warn("end", daysLeft === 0 ? "Time is up" : makeDaysLeft(daysLeft), { rule: COUNTDOWN.id });
}

export const expedition: System = {
  id: EXPEDITION,
  name: "Expedition",
  credit: "“A Wilderness System”",
  pointMeans:
    "The landmarks that the party comes upon: shallow points are quickly dealt with, and deep ones need a decision.",
  ground: "regions",
  reference: async () => (await import("./reference")).REFERENCE,
  travel: expeditionDay,
  stay: checkInCamp,
  encounter: encounterOutOfTurn,
  reaction: (leg, id) => reactOutOfTurn(leg, id, COMMON_REACTIONS),
  noticeAtDusk,
  closeDay: updateRecords,
  standing: expeditionStanding,
  aimedAt(world) {
    const { aim } = expeditionOf(world);
    return aim === "explore" ? regionOf(world)?.id : /^(?:region|far):(.+)/.exec(aim)?.[1];
  },
};
