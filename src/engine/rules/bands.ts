import type { Outcome } from "../day/prompt";
import { rangeOf } from "../dice/notation";
import { formulaOf } from "../dice/throw";
import { span } from "../words/words";
import { type Figures, type Rule, rule } from "./rule";

export type Numbers = Record<string, number>;

/** The table under these highest rolls. An outcome that is left no roll drops out. */
export function banded<Row extends Outcome>(rows: readonly Row[], tops: Numbers = {}): Row[] {
  let from = rows[0]?.from ?? 1;
  return rows.flatMap((row) => {
    const band = { ...row, from, to: tops[row.text] ?? row.to };
    if (band.to < from) return [];
    from = band.to + 1;
    return [band];
  });
}

export type Rolled = Figures & { dice: string };

/** A table as a rule: its dice, and the highest roll of each outcome but the last, which takes what is left. */
export function rolledRule(id: string, dice: string, rows: readonly Outcome[]): Rule<Rolled> {
  return rule(id, { dice, ...Object.fromEntries(rows.slice(0, -1).map(({ text, to }) => [text, to])) });
}

/** The dice and the table of a `rolledRule`. The bands are cut or stretched at each end to cover every total. */
export function bandedOn<Row extends Outcome>(rows: readonly Row[], figures: Rolled): [dice: string, rows: Row[]] {
  const [from, most] = rangeOf(formulaOf(figures.dice));
  return [
    figures.dice,
    banded(rows.map((row) => ({ ...row, from, to: Math.min(most, Number(figures[row.text] ?? most)) }))),
  ];
}

/** An outcome for each face. A roll without outcomes is an amount, for which the referee may pick any number. */
export function eachFace(sides: number, textOf: (face: number) => string): Outcome[] {
  return Array.from({ length: sides }, (_, place) => ({ from: place + 1, to: place + 1, text: textOf(place + 1) }));
}

/** The faces that hit, which a house rule may have cut to none. */
export function faceSpan(from: number, to: number): string {
  return from > to ? "no roll" : span(from, to);
}

/** A chance in words: "1–2 on a d6". */
export function facesOn(upTo: number, sides: number): string {
  return `${faceSpan(1, Math.min(upTo, sides))} on a d${sides}`;
}

/** The faces that veer to each side, of which both sides must have as many. */
export function facesEachWay(wanted: number, sides: number): number {
  return Math.min(wanted, Math.floor(sides / 2));
}
