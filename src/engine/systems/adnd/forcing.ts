import type { Leg } from "../../day/leg";
import { checkAll, choose, type Option, type Procedure } from "../../day/prompt";
import { nameOf } from "../../party/party";
import type { Member } from "../../party/schema";
import { figuresOf } from "../../rules/rule";
import { plus, times, type Working, workOut } from "../../rules/working";
import { counted, listed, rounded } from "../../words/words";
import { workedOutOnce } from "../../workedOutOnce";
import type { World } from "../../world/schema";
import type { Gauge } from "../system";
import { FORCING } from "./rules";
import { adndOf } from "./state";

/** How much of a day's move the party has, and why it might rest instead. */
export interface Effort {
  days: number;
  forced: number;
  /** Percent of a day's move made while spent. */
  pushed: number;
  restBecause?: string;
  mustRest?: boolean;
  hint?: string;
  warning?: string;
}

function restFor(world: World, forced: number): Working {
  const { lightUpTo, hardUpTo, lightHours, hardHours, utmostHours } = figuresOf(FORCING, world.campaign.houseRules);
  const hoursEach = forced <= lightUpTo ? lightHours : forced <= hardUpTo ? hardHours : utmostHours;
  return workOut("hours", plus(forced / 10, "tenths forced"), times(hoursEach, "hours each"));
}

const tenthsUpTo: (percent: number) => Option[] = workedOutOnce((most) =>
  Array.from({ length: Math.floor(most / 10) + 1 }, (_, tenths) => ({
    value: `${tenths * 10}`,
    label: tenths ? `${tenths * 10}%` : "No",
  })),
);

function* askPercent(id: string, label: string, most: number): Procedure<number> {
  return Number(
    yield* choose({
      id,
      step: "course",
      label,
      question: `${label} by how much?`,
      rule: FORCING.id,
      options: tenthsUpTo(most),
      suggested: "0",
      weight: "setting",
    }),
  );
}

export function* decideEffort(leg: Leg): Procedure<Effort> {
  const state = adndOf(leg.world);
  const { limit, hoursAMove, mayPushOn } = leg.figures(FORCING);
  const forced = state.hoursOwed === 0 ? yield* askPercent("forced", "Force", Math.max(0, limit - state.forced)) : 0;
  if (forced > 0) return { days: 1 + forced / 100, forced, pushed: 0 };

  const hoursOwed = state.hoursOwed + restFor(leg.world, state.forced).value;
  const owing = `They owe ${counted(hoursOwed, "hour")} of rest`;
  if (state.isSpent && mayPushOn && hoursOwed >= hoursAMove) {
    const pushed = yield* askPercent("pushed", "Push on", 100);
    if (pushed > 0) return pushingOn(leg, pushed);
    return {
      days: 0,
      forced: 0,
      pushed: 0,
      restBecause: `${owing}. Set Push on to go further, at a price.`,
      mustRest: true,
    };
  }
  if (hoursOwed >= hoursAMove)
    return { days: 0, forced: 0, pushed: 0, restBecause: `${owing}, which takes all of today.`, mustRest: true };
  return {
    days: 1 - hoursOwed / hoursAMove,
    forced: 0,
    pushed: 0,
    restBecause: state.levelsLost > 0 ? "Only unbroken rest will bring their lost levels back." : undefined,
    hint: hoursOwed > 0 ? `${owing}, so today’s move is ${rounded((hoursOwed * 100) / hoursAMove)}% short.` : undefined,
  };
}

/** The march ends with the last of them, if every level is known. */
function pushingOn(leg: Leg, wanted: number): Effort {
  const { levelsLost } = adndOf(leg.world);
  const { levelsATenth } = leg.figures(FORCING);
  const people = leg.party.members.filter(({ kind, count }) => kind === "person" && count > 0);
  const levelsLeft = ({ level = Infinity }: Member): number => level - levelsLost;
  const tenths = Math.max(1, Math.min(wanted / 10, Math.ceil(Math.max(...people.map(levelsLeft)) / levelsATenth)));
  const doomed = people.filter((member) => levelsLeft(member) <= tenths * levelsATenth).map(nameOf);
  const warning = `This costs everyone ${counted(tenths * levelsATenth, "level")}, and beasts may die.${doomed.length > 0 ? ` It will kill ${listed(doomed)}.` : ""}`;
  return { days: tenths / 10, forced: 0, pushed: tenths * 10, warning };
}

/** Books a day on which the party moved. Only the tenths of a move that it really made count as forced. */
export function* payForEffort(leg: Leg, effort: Effort, daysMoved: number): Procedure {
  const tenths = (days: number): number => Math.max(0, Math.ceil(days * 10 - 1e-9));
  const forced = Math.min(effort.forced, tenths(daysMoved - 1) * 10);
  leg.remember({ hoursRecovered: 0 });
  if (effort.pushed > 0) yield* pushOn(leg, Math.min(effort.pushed / 10, tenths(daysMoved)));
  else if (forced > 0) {
    const total = adndOf(leg.world).forced + forced;
    leg.remember(
      total >= leg.figures(FORCING).limit
        ? { forced: 0, hoursOwed: restFor(leg.world, total).value, isSpent: true }
        : { forced: total },
    );
  } else if (effort.forced === 0) payRest(leg);
}

function payRest(leg: Leg): void {
  const { forced, hoursOwed, isSpent } = adndOf(leg.world);
  const left = Math.max(0, hoursOwed + restFor(leg.world, forced).value - leg.figures(FORCING).hoursAMove);
  leg.remember({ forced: 0, hoursOwed: left, isSpent: isSpent && left > 0 });
}

/** A whole day of rest goes first to the hours owed, and only then, by the clock, to lost levels. */
export function restForADay(leg: Leg): void {
  const { forced, hoursOwed, levelsLost, hoursRecovered } = adndOf(leg.world);
  payRest(leg);
  const { hoursALevel, restIsOnTop, levelsReturnTogether } = leg.figures(FORCING);
  if (levelsLost === 0 || (restIsOnTop && hoursOwed + forced > 0)) return;
  const hours = hoursRecovered + 24;
  const isRecovered = hours >= levelsLost * hoursALevel;
  const regained = levelsReturnTogether ? 0 : Math.floor(hours / hoursALevel);
  leg.remember(
    isRecovered
      ? { levelsLost: 0, hoursRecovered: 0 }
      : { levelsLost: levelsLost - regained, hoursRecovered: hours - regained * hoursALevel },
  );
  if (!isRecovered) return;
  leg.tell("By evening your strength has come back.");
  leg.happened("Lost levels regained");
}

function* pushOn(leg: Leg, tenths: number): Procedure {
  const { levelsATenth, beastsRollOnce } = leg.figures(FORCING);
  for (let tenth = 0; tenth < tenths; tenth++) {
    const levelsLost = adndOf(leg.world).levelsLost + levelsATenth;
    leg.remember({ levelsLost });
    if (tenth === tenths - 1 || !beastsRollOnce) yield* rollForBeasts(leg, Math.ceil(levelsLost / levelsATenth));
  }
  const { levelsLost } = adndOf(leg.world);
  leg.tell("You drive yourselves on, past the end of your strength.");
  leg.warn("point", `Everyone is down ${counted(levelsLost, "level")}. Anyone of level ${levelsLost} or under dies.`, {
    rule: FORCING.id,
  });
  leg.happened(`Down ${counted(levelsLost, "level")}`);
  leg.changeParty(({ members }) => {
    for (const member of members) {
      if (member.kind !== "person" || member.level === undefined || member.count === 0) continue;
      const level = member.level - levelsLost;
      leg.warn(
        "point",
        level > 0 ? `${nameOf(member)}: level ${level} of ${member.level}` : `${nameOf(member)}: dead of exhaustion`,
        { rule: FORCING.id, isDetail: level > 0 },
      );
      if (level > 0) continue;
      member.count = 0;
      if (member.hitPoints) member.hitPoints.now = 0;
    }
  });
}

function* rollForBeasts(leg: Leg, tenthsPast: number): Procedure {
  const risk = Math.min(10, tenthsPast * leg.figures(FORCING).beastsRisk);
  for (const herd of leg.party.members.filter(({ kind, count }) => kind === "animal" && count > 0)) {
    const checks = Array.from({ length: herd.count }, (_, place) => ({
      label: `no. ${place + 1}`,
      sides: 10,
      from: 1,
      to: risk,
    }));
    const id = `beasts.${herd.id}.${tenthsPast}`;
    const dead = (yield* checkAll(checks, {
      id,
      step: "point",
      label: `${nameOf(herd)}, ${tenthsPast * 10}% past`,
      question: `${nameOf(herd)}: do any drop dead?`,
      words: ["Dead", "None die"],
      hint: `${tenthsPast * 10}% past the limit: each dies on ${risk} or under on a d10.`,
      rule: FORCING.id,
      follows: true,
    })).length;
    leg.conclude(id, `${dead} dead`);
    if (dead === 0) continue;
    leg.warn("point", `${nameOf(herd)}: ${dead} dropped dead`, { rule: FORCING.id });
    leg.changeParty(({ members }) => {
      for (const member of members) if (member.id === herd.id) member.count = Math.max(0, member.count - dead);
    });
  }
}

export function wearinessGauges(world: World): Gauge[] {
  const { limit, hoursAMove, hoursALevel, restIsOnTop } = figuresOf(FORCING, world.campaign.houseRules);
  const { forced, hoursOwed, levelsLost, hoursRecovered } = adndOf(world);
  const gauge = (id: string, text: string, meaning: string, label: string, value: number, most: number): Gauge[] =>
    value > 0
      ? [
          {
            id,
            text,
            meaning,
            rule: FORCING.id,
            isWarning: true,
            corrects: { key: id, label, value, least: 0, most, step: id === "forced" ? 10 : 1 },
          },
        ]
      : [];
  return [
    ...gauge(
      "forced",
      `Forced ${forced}%`,
      `Forced movement so far. It will need ${counted(restFor(world, forced).value, "hour")} of rest.`,
      "Percent forced",
      forced,
      Math.max(forced, limit - 10),
    ),
    ...gauge(
      "hoursOwed",
      `${counted(hoursOwed, "hour")} of rest owed`,
      `Each hour takes ${rounded(100 / hoursAMove)}% off a day’s move.`,
      "Hours owed",
      hoursOwed,
      999,
    ),
    ...gauge(
      "levelsLost",
      `Down ${counted(levelsLost, "level")}`,
      `They come back after ${levelsLost * hoursALevel} hours of unbroken rest${restIsOnTop ? ", on top of any rest owed" : ""}. So far: ${hoursRecovered}.`,
      "Levels lost",
      levelsLost,
      999,
    ),
  ];
}
