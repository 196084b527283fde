import { combine, type Formula, type Handful, type Operator } from "./notation";
import { throwDice } from "./throw";

/** The chance of each total. */
type Odds = Map<number, number>;

const MOST_WORK: number = 300_000;

/** Exact, or undefined for dice with too many ways to fall. */
export function oddsOf(formula: Formula): Odds | undefined {
  if (formula.kind === "number") return new Map([[formula.value, 1]]);
  if (formula.kind === "sum") return paired(formula.operator, oddsOf(formula.left), oddsOf(formula.right));
  if (formula.keep || formula.count === 1) return everyThrow(formula);
  const half = formula.count >> 1;
  if ((half * formula.sides) ** 2 > MOST_WORK) return undefined;
  return paired("+", oddsOf({ ...formula, count: half }), oddsOf({ ...formula, count: formula.count - half }));
}

function paired(operator: Operator, lefts: Odds | undefined, rights: Odds | undefined): Odds | undefined {
  if (!lefts || !rights || lefts.size * rights.size > MOST_WORK) return undefined;
  const odds: Odds = new Map();
  for (const [left, first] of lefts) {
    for (const [right, second] of rights) add(odds, combine(operator, left, right), first * second);
  }
  return odds;
}

function everyThrow(handful: Handful): Odds | undefined {
  const ways = (handful.sides === 66 ? 36 : handful.sides) ** handful.count;
  if (ways > MOST_WORK) return undefined;
  const odds: Odds = new Map();
  for (let way = 0; way < ways; way++) {
    let rest = way;
    const { total } = throwDice(handful, (sides) => {
      const face = (rest % sides) + 1;
      rest = Math.floor(rest / sides);
      return face;
    });
    add(odds, total, 1 / ways);
  }
  return odds;
}

function add(odds: Odds, total: number, chance: number): void {
  odds.set(total, (odds.get(total) ?? 0) + chance);
}
