import type { Leg } from "../../day/leg";
import { chance, checkAll, type Procedure } from "../../day/prompt";
import type { Step } from "../../day/steps";
import { keyAt } from "../../hex/land";
import { positionsOf } from "../../parts/lost/bearings";
import { type Doing, endure, gearOf, reportCold, saveAgainstHeat, wound } from "../../parts/weather/exposure";
import { HOUR, isNight, makeTime, midnightOf } from "../../parts/weather/sky";
import { faceSpan } from "../../rules/bands";
import { listed } from "../../words/words";
import { meetObstacle } from "./climbing";
import { encounter, tellBrokenOff } from "./encounters";
import { nextCheckAfter, nextSunrise } from "./hours";
import { CHECKS, CLIMBING, FORCED } from "./rules";
import { forcedDamage, masteryOf } from "./travel";

/** A stretch of time, and how it is spent. */
export interface Spell {
  minutes: number;
  doing: Doing;
  /** It stops here, finished or not. Nothing runs past the next sunrise. */
  deadline?: number;
  /** Mountain going has obstacles, which on an ascent can only cost time. */
  slope?: "crossing" | "ascent";
  /** A stay may have none. */
  hasChecks?: boolean;
  /** The caller reports the cold once, for the whole run of spells. */
  isOneOfMany?: boolean;
}

/** The one way that time passes: through the weather, and over each check on the clock. Gives the minutes achieved. */
export function* passTime(leg: Leg, spell: Spell): Procedure<number> {
  const { minutes, doing, hasChecks = true } = spell;
  const deadline = Math.min(spell.deadline ?? Infinity, nextSunrise(leg));
  const step = doing === "camping" && isNight(leg.world, leg.party.minutes) ? "end" : "point";
  let done = 0;
  while (done < minutes && leg.party.minutes < deadline) {
    const from = leg.party.minutes;
    const check = nextCheckAfter(leg.world, from);
    const isRestDue = endure(leg, Math.min(from + minutes - done, check, deadline), doing, step);
    done += leg.party.minutes - from;
    if (doing === "travelling" && masteryOf(leg.world).isForced) marchForced(leg, leg.party.minutes - from);
    if (leg.party.minutes === check && hasChecks) {
      const { isBrokenOff, minutesGained } = yield* makeChecks(leg, spell, step);
      done += minutesGained;
      if (isBrokenOff) {
        tellBrokenOff(leg, doing);
        break;
      }
    }
    if (isRestDue) yield* restFromHeat(leg, deadline);
  }
  if (!spell.isOneOfMany) reportCold(leg, step);
  return Math.min(done, minutes);
}

function marchForced(leg: Leg, minutes: number): void {
  const before = masteryOf(leg.world).forcedMinutes;
  const damage = forcedDamage(leg.world, before + minutes) - forcedDamage(leg.world, before);
  const forcedToday = masteryOf(leg.world).forcedToday + damage;
  leg.remember({ forcedMinutes: before + minutes, forcedToday });
  if (damage === 0) return;
  for (const member of leg.party.members) wound(leg, member, damage);
  leg.tally("forced", `Forced march: ${forcedToday} damage to every person and animal`, FORCED.id);
}

const HEAT_RESTS: string = "An hour’s rest from the heat at ";

function* restFromHeat(leg: Leg, deadline: number): Procedure {
  const now = leg.party.minutes;
  if (!gearOf(leg.world).restsInHeat) return yield* saveAgainstHeat(leg, `heat${makeTime(now)}`, "No rest in the heat");
  if (now >= deadline) return;
  const earlier = leg.lines.find(({ text }) => text.startsWith(HEAT_RESTS));
  if (earlier) earlier.text += `, ${makeTime(now)}`;
  else leg.report("point", HEAT_RESTS + makeTime(now), { rule: "weather.heat" });
  yield* passTime(leg, { minutes: HOUR, doing: "camping", deadline });
}

function* makeChecks(
  leg: Leg,
  { doing, slope }: Spell,
  coldStep: Step,
): Procedure<{ isBrokenOff: boolean; minutesGained: number }> {
  const { upTo, sides, coldCampSides, lairUpTo, lairSides } = leg.figures(CHECKS);
  const time = makeTime(leg.party.minutes);
  const isCamped = doing === "camping" || doing === "indoors";
  const isAtNight = isNight(leg.world, leg.party.minutes);
  const die = isCamped && !gearOf(leg.world).hasFire ? coldCampSides : sides;
  const cliffs = slope && leg.figures(CLIMBING);
  const checks = [
    { label: "wanderers", sides: die, from: 1, to: upTo },
    ...(keyAt(leg.world, positionsOf(leg.world).at)?.site === "lair"
      ? [{ label: "the lair", sides: lairSides || die, from: 1, to: lairUpTo }]
      : []),
    ...(cliffs
      ? [
          {
            label: "an obstacle",
            sides: cliffs.obstacleSides,
            from: 1,
            to: Math.min(cliffs.obstacleUpTo, cliffs.obstacleSides),
          },
        ]
      : []),
  ].filter(({ to }) => to > 0);
  // A day's leg can hold the same hour twice, either side of midnight.
  const id = `check${(leg.party.minutes - midnightOf(leg.day)) / HOUR}`;
  const asking = {
    id,
    step: isCamped && isAtNight ? "end" : "encounter",
    label: "Check",
    question: `It is ${time}. Does anything find them?`,
    hint: `${die === sides ? "" : "A cold camp: "}${faceSpan(1, upTo)} on the d${die} is an encounter.`,
    rule: CHECKS.id,
    secret: true,
    // Nothing is decided between a course and its checks, so they take no tap of their own.
    follows: !leg.isStayDay,
    isDetail: false,
  } as const;
  const isLone = checks.length === 1 && !leg.isStayDay;
  const hits = isLone
    ? (yield* chance(die, upTo, ["Something", "Nothing"], asking))
      ? checks
      : []
    : yield* checkAll(checks, asking);
  leg.conclude(id, `${time}: ${listed(hits.map(({ label }) => label)) || "nothing"}`);

  // Whatever comes finds them with the wounds that they have by now.
  if (hits.length > 0) reportCold(leg, coldStep);
  let [isBrokenOff, minutesGained] = [false, 0];
  for (const { label } of hits) {
    if (label === "an obstacle")
      minutesGained = isBrokenOff ? 0 : yield* meetObstacle(leg, `${id}.cliff`, slope === "ascent");
    else
      isBrokenOff =
        (yield* encounter(leg, label === "the lair" ? `${id}.lair` : id, {
          doing,
          isFromLair: label === "the lair",
        })) || isBrokenOff;
  }
  return { isBrokenOff: isBrokenOff && !isCamped, minutesGained };
}
