import type { Leg } from "../../day/leg";
import { choose, type Option, type Procedure, pause } from "../../day/prompt";
import { nameOf } from "../../party/party";
import { listed } from "../../words/words";
import type { World } from "../../world/schema";
import { type Bodies, bodyOf, type Doing, exposureOver, gearOf, makeWounds } from "./exposure";
import { COLD } from "./rules";
import { HOUR, sunOn } from "./sky";

export const WHERE_COMFORTS_ARE: string = "Furs, fire and shelter are set on the Feels counter.";

export interface Outlook {
  bodies?: Bodies;
  until: number;
  /** The minutes that went on the task, and not on rests from the heat. */
  done: number;
}

/** Plays a stretch to come without changing anything. It ends at `to`, or once `minutes` of the task are done. */
export function lookAhead(
  world: World,
  start: Outlook | number,
  to: number,
  doing: Doing,
  minutes: number = Infinity,
): Outlook {
  let { bodies, until, done }: Outlook = typeof start === "number" ? { until: start, done: 0 } : start;
  const rests = doing === "travelling" && gearOf(world).restsInHeat;
  const onward = doing === "travelling" && !rests ? "travelling without rests" : doing;
  while (until < to && done < minutes) {
    const stretch = exposureOver(world, until, Math.min(to, until + minutes - done), onward, bodies);
    done += stretch.until - until;
    ({ bodies, until } = stretch.isRestDue
      ? exposureOver(world, stretch.until, Math.min(to, stretch.until + HOUR), "camping", stretch.bodies)
      : stretch);
  }
  return { bodies, until, done };
}

/** The cold's damage in words, and who would drop to 0 hit points from that and `strain`. Either may be "". */
export function harmOf(world: World, { bodies }: Outlook, strain: number = 0): { cold: string; fallen: string } {
  const wounds = [...(bodies ?? [])].map(
    ([member, body]) => [member, body.wounds - bodyOf(world, member).wounds] as const,
  );
  const fallen = wounds.flatMap(([member, damage]) => {
    const left = member.hitPoints?.now ?? 0;
    return left > 0 && left <= damage + strain ? nameOf(member) : [];
  });
  return {
    cold: makeWounds(world, wounds),
    fallen: fallen.length > 0 ? `${listed(fallen)} would drop to 0 hit points.` : "",
  };
}

/** From sunrise to sunrise, with the night in camp. */
export function harmOfDay(world: World, day: number, doing: Doing): ReturnType<typeof harmOf> {
  const [rise, set] = sunOn(world, day);
  return harmOf(world, lookAhead(world, lookAhead(world, rise, set, doing), sunOn(world, day + 1)[0], "camping"));
}

/** A card that Roll the day and Travel on can't answer. True if the party goes ahead. */
export function* braves(id: string, warning: string, ...otherwise: Option[]): Procedure<boolean> {
  const choice = yield* choose({
    id,
    step: "point",
    label: "Harm ahead",
    question: "This will hurt",
    warning,
    hint: WHERE_COMFORTS_ARE,
    rule: COLD.id,
    options: [{ value: "on", label: "Bear it" }, ...otherwise],
    suggested: "on",
    weight: "decision",
    isDetail: true,
  });
  return choice === "on";
}

/** For a day that has no Course card to carry the warning. */
export function* warnOfDay(leg: Leg, doing: Doing): Procedure {
  if (leg.trialLuck) return;
  yield* pause("harm");
  const { cold, fallen } = harmOfDay(leg.world, leg.day, doing);
  if (cold) yield* braves("harm", `Cold, today and tonight: ${cold}. ${fallen}`.trim());
}
