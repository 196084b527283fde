import { dateOf } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { type Outcome, type Procedure, rollAmong } from "../../day/prompt";
import { reworded } from "../../day/reworded";
import { parseDice } from "../../dice/notation";
import { oddsOf } from "../../dice/odds";
import type { Hex } from "../../hex/schema";
import { findsAt } from "../../parts/finds/finds";
import { positionsOf } from "../../parts/lost/bearings";
import { Refusal } from "../../refusal";
import { banded } from "../../rules/bands";
import { atLeast, atMost, plus, type Working, workOut } from "../../rules/working";
import { consultOrRecall } from "../../tables/asPlayed";
import { consult, type Result as Rolled } from "../../tables/consult";
import type { Table } from "../../tables/schema";
import { evenTable, rowFor } from "../../tables/table";
import { span } from "../../words/words";
import { type WhileUnchanged, whileUnchanged } from "../../workedOutOnce";
import type { Search } from "../system";
import { ownWordsIn, resultNamedBy, tableInForce } from "./biome";
import type { Moment } from "./moment";
import { BONUSES, FORAGE, HAPPENSTANCE, RESULTS, type Result, SEARCH } from "./rules";
import { countryOf, howManyAre, reliefAt, TAIGA } from "./travel";

/** In an explored hex, one of these that has been found is not searched for again. */
const LASTING: Result[] = [
  "bog",
  "dungeon",
  "encampment",
  "footpath",
  "fresh water",
  "sacred place",
  "shelter",
  "waterway",
];

type Half = "morning" | "afternoon";

interface Timing {
  dice: string;
  outcomes: (Outcome & { when?: Moment["when"] })[];
  hint: string;
}

/**
 * The morning's die settles the whole day if its faces can be shared out at the same odds as two dice give.
 * Under a house rule where they can't, it may say only "later".
 */
function timingFrom(half: Half, { sides, firstUpTo, secondUpTo }: typeof HAPPENSTANCE.figures): Timing {
  const morning = half === "morning" ? Math.min(firstUpTo, sides) : 0;
  const afternoon = morning + ((sides - morning) * Math.min(secondUpTo, sides)) / sides;
  const outcomes = banded<Timing["outcomes"][number]>([
    { from: 1, to: morning, text: "In the morning", when: "morning" },
    ...(Number.isInteger(afternoon)
      ? ([
          { from: 1, to: afternoon, text: "In the afternoon", when: "afternoon" },
          { from: 1, to: sides, text: "At dusk", when: "evening" },
        ] as const)
      : [{ from: 1, to: sides, text: "Later" }]),
  ]);
  const bands = outcomes.map(({ from, to, text }) => `${span(from, to)} ${text.toLowerCase()}`);
  return { dice: `d${sides}`, outcomes, hint: `Today’s happenstance: ${bands.join(", ")}.` };
}

const timings: WhileUnchanged<Timing> = whileUnchanged();

/** When the happenstance falls, asked at the start of a half of the day. */
export function* rollWhen(leg: Leg, id: string, half: Half): Procedure<Moment["when"] | undefined> {
  const { dice, outcomes, hint } = timings([leg.world.campaign.houseRules], half, () =>
    timingFrom(half, leg.figures(HAPPENSTANCE)),
  );
  const question = "When does it happen?";
  const asking = {
    id: `${id}.when`,
    step: "point",
    label: "When",
    question,
    hint,
    rule: HAPPENSTANCE.id,
    follows: true,
  } as const;
  return (yield* rollAmong(dice, outcomes, asking)).when;
}

export function* rollHappenstance(leg: Leg, time: "day" | "night", hint: string): Procedure<Rolled> {
  const table = tableInForce(leg, positionsOf(leg.world).at, time);
  const id = "happenstance";
  const rolling = consultOrRecall(leg, table, { id, step: "point", label: "Happenstance", rule: HAPPENSTANCE.id });
  // Other tables are rolled in passing, but this die is the heart of the day and has a press of its own.
  const asked = { question: "What happens today?", hint: `${hint} ${table.name}.`, follows: false };
  return yield* reworded(rolling, (prompt) => (prompt.id === id ? { ...prompt, ...asked } : prompt));
}

/** What a search finds, where the table has words of its own for that result. */
export function* rollWhichKind(leg: Leg, id: string, what: Result): Procedure<Rolled | undefined> {
  const { name, rows } = tableInForce(leg, positionsOf(leg.world).at, "day");
  const kinds = rows.filter(({ text }) => resultNamedBy(text) === what);
  if (!kinds.some(({ text, aloud }) => aloud || ownWordsIn(text))) return undefined;
  const table = { ...evenTable("kinds", name, kinds), ...(kinds.length === 1 && { dice: "1" }) };
  return yield* consult(table, leg.tables, { id: `${id}.kind`, step: "point", label: "Which", rule: SEARCH.id });
}

/** A season may run over the new year. */
export function isInSeason(leg: Leg, { firstMonth, lastMonth }: { firstMonth: number; lastMonth: number }): boolean {
  const { month } = dateOf(leg.world.campaign.calendar, leg.day);
  return (month - firstMonth + 12) % 12 <= (lastMonth - firstMonth + 12) % 12;
}

export function isForageInSeason(leg: Leg): boolean {
  const figures = leg.figures(FORAGE);
  return figures.isAllYear || isInSeason(leg, figures);
}

/** The percentage of the table's rolls that give each result. Dice that can't be rolled give none. */
function sharesOf({ dice, rows }: Table): Map<Result | undefined, number> {
  const shares = new Map<Result | undefined, number>();
  try {
    for (const [total, odds] of oddsOf(parseDice(dice)) ?? []) {
      const result = resultNamedBy(rowFor(rows, total)?.text ?? "");
      shares.set(result, (shares.get(result) ?? 0) + odds * 100);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return shares;
}

/** A table is never changed in place. */
const knownShares: WeakMap<Table, ReturnType<typeof sharesOf>> = new WeakMap();

export function searchesIn(leg: Leg, hex: Hex, results: readonly Result[] = RESULTS): Search[] {
  const { world } = leg;
  const { found, ruledOut, isExplored } = findsAt(world, hex);
  const table = tableInForce(leg, hex, "day");
  const shares = knownShares.get(table) ?? sharesOf(table);
  knownShares.set(table, shares);
  const relief = reliefAt(world, hex);
  const country = table.id === `${TAIGA}.${relief}` ? countryOf(relief) : "this country";
  const figures = leg.figures(SEARCH);
  const chanceOf = (what: Result): Working => {
    const share = shares.get(what);
    const never = (why: string): Working => workOut("%", plus(0, why));
    if (ruledOut.includes(what)) return never("ruled out");
    if (!share) return never("not in this country");
    if (what === "forage" && !isForageInSeason(leg)) return never("out of season");
    const isOnlyOne =
      figures.searchesAgain === "passing" ? LASTING.includes(what) : figures.searchesAgain === "nothing";
    if (isExplored && isOnlyOne && found.some((find) => find.what === what)) return never("already found");
    const bonuses = BONUSES.filter(
      ({ helps, needs }) =>
        (helps ?? figures.signHelps.split(", ")).includes(what) && (!needs || howManyAre(world, needs)),
    ).map(({ from, figure, isOnce }) => {
      const count = found.filter((find) => (find.kind ?? find.what) === from).length;
      const times = isOnce ? Math.min(1, count) : count;
      return plus(times * figures[figure], times > 1 ? `${from} ×${times}` : from);
    });
    const isFindingTheWay = (what === "orientation" || what === "next hex") && howManyAre(world, "isPathfinder") > 0;
    return workOut(
      "%",
      plus(Math.max(1, Math.round(share)), `in ${country}`),
      plus(figures.base, "for any search"),
      ...bonuses,
      isFindingTheWay && plus(figures.pathfinder, "pathfinder"),
      atLeast(0),
      atMost(100),
    );
  };
  return results.map((what) => ({ what, chance: chanceOf(what) }));
}
