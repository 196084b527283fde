import type { Luck } from "./luck";
import { combine, type Formula, type Handful, parseDice } from "./notation";

export interface Throw {
  faces: number[];
  /** Places in `faces` that a keep-highest or keep-lowest left out. */
  dropped: number[];
  total: number;
}

const parsed: Map<string, Formula> = new Map();

/** `parseDice` for the few formulas of the rules and tables, which are rolled over and over. */
export function formulaOf(dice: string): Formula {
  const formula = parsed.get(dice) ?? parseDice(dice);
  parsed.set(dice, formula);
  return formula;
}

export function throwDice(formula: Formula, luck: Luck): Throw {
  const faces: number[] = [];
  const dropped: number[] = [];
  const total = totalOf(formula, ({ count, sides, keep }) => {
    const thrown: { face: number; place: number }[] = [];
    while (thrown.length < count) {
      const face = sides === 66 ? luck(6) * 10 + luck(6) : luck(sides);
      thrown.push({ face, place: faces.push(face) - 1 });
    }
    if (keep) {
      thrown.sort((a, b) => (keep.which === "highest" ? b.face - a.face : a.face - b.face));
      dropped.push(...thrown.splice(keep.count).map((die) => die.place));
    }
    return thrown.reduce((sum, die) => sum + die.face, 0);
  });
  return { faces, dropped, total };
}

/** Does the formula's sums, given what each handful of dice came to. */
export function totalOf(formula: Formula, cameTo: (handful: Handful) => number): number {
  if (formula.kind === "number") return formula.value;
  if (formula.kind === "dice") return cameTo(formula);
  return combine(formula.operator, totalOf(formula.left, cameTo), totalOf(formula.right, cameTo));
}
