import { workedOutOnce } from "../workedOutOnce";
import type { Luck } from "./luck";
import { combine, type Formula, type Handful, parseDice } from "./notation";

export interface Throw {
  faces: number[];
  /** Places in `faces` that a keep-highest or keep-lowest left out. */
  dropped: number[];
  total: number;
}

/** `parseDice` for the few formulas of the rules and tables, which are rolled over and over. */
export const formulaOf: (dice: string) => Formula = workedOutOnce(parseDice);

export function throwDice(formula: Formula, luck: Luck): Throw {
  const faces: number[] = [];
  const dropped: number[] = [];
  const total = totalOf(formula, ({ count, sides, keep }) => {
    const first = faces.length;
    let sum = 0;
    for (let die = 0; die < count; die++) {
      const face = sides === 66 ? luck(6) * 10 + luck(6) : luck(sides);
      faces.push(face);
      sum += face;
    }
    if (!keep) return sum;
    const ranked = faces
      .slice(first)
      .map((face, place) => ({ face, place: first + place }))
      .sort((a, b) => (keep.which === "highest" ? b.face - a.face : a.face - b.face));
    for (const { face, place } of ranked.slice(keep.count)) {
      dropped.push(place);
      sum -= face;
    }
    return sum;
  });
  return { faces, dropped, total };
}

/** Does the formula's sums, given what each handful of dice came to. */
export function totalOf(formula: Formula, cameTo: (handful: Handful) => number): number {
  if (formula.kind === "number") return formula.value;
  if (formula.kind === "dice") return cameTo(formula);
  return combine(formula.operator, totalOf(formula.left, cameTo), totalOf(formula.right, cameTo));
}
