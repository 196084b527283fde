import type { Leg } from "../../day/leg";
import { checkAll, choose, type Procedure, rollWithFaces, toggle } from "../../day/prompt";
import {
  announce,
  type Meeting,
  onCard,
  reactionsOf,
  rollReaction,
  rollSurprise,
  type Surprise,
} from "../../parts/encounters/encounter";
import { makeOdds } from "../../parts/march/chase";
import { doesPartyFlee, hexOf, type Occasion, rollFoeIn, terrainAt, wildsAt } from "../../parts/march/meeting";
import type { Walk } from "../../parts/march/walk";
import { headCount } from "../../party/supplies";
import { atLeast, makeWorking, plus, times, workOut } from "../../rules/working";
import { capitalised, listed, span } from "../../words/words";
import { askOdds, evade, evasionChance } from "./evasion";
import { findFortress, rollHolding, rollPatrol } from "./holdings";
import { DISTANCE, ENCOUNTER, GROUNDS, type Ground, PERIODS, type Period, REACTIONS, SURPRISE } from "./rules";
import { groundOf } from "./travel";

/** How much of the day's move is behind the party at each period, and how the players are told the time. */
const TIMES: Record<Period, { share: number; leads: string[] }> = {
  morning: {
    share: 0.1,
    leads: [
      "It is still early.",
      "The dew is not yet off.",
      "You have barely broken camp.",
      "It is an hour after sunrise.",
    ],
  },
  noon: { share: 0.5, leads: ["It is about noon.", "The sun is at its height."] },
  evening: { share: 1, leads: ["The light is going.", "It is nearly sunset.", "The shadows are long."] },
  night: { share: 1, leads: ["It is the first watch of the night.", "The camp has hardly settled."] },
  midnight: { share: 1, leads: ["It is the dead of night.", "It is about midnight."] },
  "pre-dawn": { share: 1, leads: ["It is the cold hour before dawn.", "The night is almost out."] },
};

export const BY_DAY: readonly Period[] = PERIODS.slice(0, 3);
export const BY_NIGHT: readonly Period[] = PERIODS.slice(3);

/** An encounter that is to come, named for the check that brought it. */
export interface Due {
  id: string;
  period: Period;
}

/** Makes the checks that the ground calls for in these periods. The referee may move any encounter to another. */
export function* checkPeriods(leg: Leg, id: string, periods: readonly Period[], walk?: Walk): Procedure<Due[]> {
  const figures = leg.figures(ENCOUNTER);
  const isHost = headCount(leg.party.members) > figures.allPeriodsOver;
  const checks = periods.flatMap((label) => {
    const terrain = terrainAt(leg.world, hexOf(leg, { walk, share: TIMES[label].share }));
    return isHost || leg.figures(GROUNDS[groundOf(terrain)])[label]
      ? [{ label, sides: figures[terrain.population], from: 1, to: figures.upTo }]
      : [];
  });
  if (checks.length === 0) return [];
  const when = periods === BY_DAY ? "By day" : periods === BY_NIGHT ? "By night" : "Checks";
  const hits = yield* checkAll(checks, {
    id,
    step: "encounter",
    label: when,
    question: `Does anything find them${when === "Checks" ? "" : ` ${when.toLowerCase()}`}?`,
    hint: `${capitalised(listed(checks.map(({ label }) => label)))}: a ${span(1, figures.upTo)} is an encounter.`,
    rule: ENCOUNTER.id,
    secret: true,
    isDetail: false,
    follows: periods === BY_NIGHT && leg.lines.some(({ prompt }) => prompt === "byDay"),
  });
  leg.conclude(id, `${when}: ${hits.length > 0 ? listed(hits.map(({ label }) => label)) : "nothing"}`);

  if (hits.length === 0) return [];
  const due: Due[] = [];
  // Nothing can be moved back into a part of the day that has been played.
  const options = PERIODS.slice(periods === BY_NIGHT ? 3 : 0).map((value) => ({ value, label: capitalised(value) }));
  for (const { label } of hits) {
    const asking = {
      id: `${label}.when`,
      step: "encounter",
      group: label,
      label: "When",
      question: "When does it happen?",
    } as const;
    due.push({
      id: label,
      period: yield* choose({
        ...asking,
        rule: ENCOUNTER.id,
        options,
        suggested: label,
        weight: "setting",
        secret: true,
      }),
    });
  }
  return due;
}

/** Plays those that fall in these periods, in order, telling the move up to each. */
export function* meetIn(leg: Leg, periods: readonly Period[], due: Due[], walk?: Walk): Procedure {
  for (const period of periods) {
    for (const { id } of due.filter((each) => each.period === period)) {
      const { share, leads } = TIMES[period];
      if (walk) yield* walk.tellUpTo(share);
      yield* encounter(leg, id, period, { walk, share, lead: leg.phrase(period, leads) });
    }
  }
}

export function* encounter(leg: Leg, id: string, period: Period, occasion: Occasion): Procedure {
  const hex = hexOf(leg, occasion);
  const holding = yield* rollHolding(leg, id, hex);
  if (holding === "fortress") return yield* findFortress(leg, id, hex, occasion.lead);

  if (leg.countedUnplayed()) return;
  const foe =
    holding === "patrol"
      ? yield* rollPatrol(leg, id)
      : yield* rollFoeIn(
          leg,
          id,
          { ...occasion, isNight: BY_NIGHT.includes(period) },
          `wilds.${wildsAt(leg.world, hex)}`,
        );
  const surprise = yield* rollSurprise(leg, id, SURPRISE);
  const yards = yield* rollDistance(leg, id, groundOf(terrainAt(leg.world, hex)), surprise);
  const meeting: Meeting = { id, foe, surprise, yards, reaction: yield* rollReaction(id, reactionsOf(leg, REACTIONS)) };
  announce(leg, meeting, occasion.lead);

  const { confrontsWithin, yardsAnInch } = leg.figures(DISTANCE);
  const isOutnumberedBand = foe.most >= 10 && foe.number < headCount(leg.party.members, "person");
  const isShy =
    foe.wits === "clever" &&
    (yield* toggle(
      { id: `${id}.weaker`, step: "encounter", group: id, label: "They feel outmatched", rule: DISTANCE.id },
      isOutnumberedBand,
    ));
  const isConfronted = yards <= confrontsWithin * yardsAnInch;
  const hint = isShy
    ? "They think themselves weaker, and try to keep clear."
    : isConfronted
      ? "A confrontation."
      : undefined;
  if (hint) leg.report("encounter", hint, { rule: DISTANCE.id, secret: true, isDetail: true });
  const odds = yield* askOdds(leg, meeting, period);
  if (
    yield* doesPartyFlee(meeting, occasion, {
      hint: `${hint ?? ""} ${makeOdds(evasionChance(leg, meeting, odds))}`.trim(),
      suggested: isShy ? "avoided" : undefined,
    })
  )
    yield* evade(leg, meeting, odds, isShy);
}

function* rollDistance(leg: Leg, id: string, ground: Ground, surprise: Surprise): Procedure<number> {
  const { dice, yardsAnInch, bothTakeOff } = leg.figures(DISTANCE);
  const { hidesFrom } = leg.figures(GROUNDS[ground]);
  const { face, lowerFace = 0 } = surprise;
  const closer = (lowerFace ? { lower: lowerFace, difference: face - lowerFace }[bothTakeOff] : face) ?? face;
  const asking = { ...onCard(id, "distance", "Distance", "How far off?"), unit: "inches", rule: DISTANCE.id };
  const { total, faces } = yield* rollWithFaces(`${dice}d4`, asking);
  const hidden = faces?.filter((face) => face >= hidesFrom).length ?? (yield* askHighFaces(id, dice, total, hidesFrom));
  const yards = workOut(
    "yards",
    plus(total, "inches rolled"),
    plus(-hidden, ground),
    plus(-closer, "surprise"),
    atLeast(0),
    times(yardsAnInch, "yards an inch"),
  );
  leg.conclude(asking.id, `${yards.value} yards`, makeWorking(yards));
  return yards.value;
}

/** A total alone doesn't say how many dice lose 1, unless only one count could have made it. */
function* askHighFaces(id: string, dice: number, total: number, from: number): Procedure<number> {
  if (from === 1 || from > 4) return from === 1 ? dice : 0;
  const counts = Array.from({ length: dice + 1 }, (_, count) => count);
  const possible = counts.filter(
    (count) => count * from + (dice - count) <= total && total <= count * 4 + (dice - count) * (from - 1),
  );
  if (possible.length < 2) return possible[0] ?? (total > dice ? dice : 0);
  const options = possible.map((count) => ({ value: `${count}`, label: `${count}` }));
  const asking = onCard(id, "highFaces", `Dice on ${span(from, 4)}`, `How many of the dice showed ${span(from, 4)}?`);
  return Number(
    yield* choose({
      ...asking,
      rule: DISTANCE.id,
      isDetail: true,
      options,
      suggested: `${possible[possible.length >> 1]}`,
      weight: "routine",
    }),
  );
}
