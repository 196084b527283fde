import { parseDice } from "../dice/notation";
import { oddsOf } from "../dice/odds";
import { totalsOf } from "../dice/totals";
import type { Row, Table } from "./schema";

export type Span = Pick<Row, "from" | "to">;

export interface Coverage {
  gaps: Span[];
  overlaps: Span[];
  /** By row: whether another row claims one of its totals. */
  isShared: boolean[];
  /** By row, as play rolls it. Undefined where the dice have too many ways to fall. */
  chances: number[] | undefined;
}

/** How the rows lie over the dice. Refuses dice that can't be rolled. */
export function coverageOf({ dice, rows, drawsAll }: Pick<Table, "dice" | "rows" | "drawsAll">): Coverage {
  const formula = parseDice(dice);
  const totals = totalsOf(formula);
  const odds = oddsOf(formula);
  const shares = totals.map((total) => odds?.get(total) ?? 0);
  const claims = new Uint32Array(totals.length);
  const reaches = rows.map(({ from, to }) => [firstPlaceFrom(from, totals), firstPlaceFrom(to + 1, totals)] as const);
  const chances = reaches.map(([start, end]) => {
    let chance = 0;
    for (let place = start; place < end; place++) {
      if (drawsAll || !claims[place]) chance += shares[place] ?? 0;
      claims[place] = (claims[place] ?? 0) + 1;
    }
    return chance;
  });
  const runsWhere = (matches: (rowCount: number) => boolean): Span[] => {
    const runs: Span[] = [];
    for (const [place, total] of totals.entries()) {
      if (!matches(claims[place] ?? 0)) continue;
      const last = runs.at(-1);
      if (last && last.to === totals[place - 1]) last.to = total;
      else runs.push({ from: total, to: total });
    }
    return runs;
  };
  return {
    gaps: runsWhere((rowCount) => rowCount === 0),
    overlaps: runsWhere((rowCount) => rowCount > 1),
    isShared: reaches.map(([start, end]) => claims.subarray(start, end).some((rowCount) => rowCount > 1)),
    chances: odds && chances,
  };
}

/** The place of the first total that is at least this. */
export function firstPlaceFrom(least: number, totals: readonly number[]): number {
  let [low, high] = [0, totals.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((totals[middle] ?? 0) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
