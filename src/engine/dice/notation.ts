import { Refusal } from "../refusal";

export const MOST_DICE: number = 1000;
const MOST_SIDES: number = 10_000;
const LARGEST_NUMBER: number = 1_000_000;
const LONGEST_FORMULA: number = 200;

export interface Handful {
  kind: "dice";
  count: number;
  /** 66 means two d6 read as tens and units. */
  sides: number;
  keep?: { which: "highest" | "lowest"; count: number };
}

export type Operator = "+" | "−" | "×";

export type Formula =
  Handful | { kind: "number"; value: number } | { kind: "sum"; operator: Operator; left: Formula; right: Formula };

const HANDFUL: RegExp = /^(\d*)\s*d(%|\d*)(?:\s*(k[hl]?)(\d*))?/;

/** Reads NdM, d%, d66, kh and kl, joined by + − × and brackets. */
export function parseDice(text: string): Formula {
  if (text.length > LONGEST_FORMULA) throw new Refusal(`A formula can be ${LONGEST_FORMULA} characters at most.`);
  let rest = text.toLowerCase().replace(/[-–—]/g, "−").replace(/[x*]/g, "×").trim();
  if (rest === "") throw new Refusal("The formula is empty. Try one like 2d6+1.");

  const refuse = (cause: string): never => {
    throw new Refusal(`“${text.trim()}” can’t be rolled: ${cause}.`);
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };
  const chain = (operators: RegExp, operand: () => Formula): Formula => {
    let left = operand();
    for (let sign = take(operators); sign; sign = take(operators)) {
      left = { kind: "sum", operator: sign[0] as Operator, left, right: operand() };
    }
    return left;
  };
  const sum = (): Formula => chain(/^[+−]/, () => chain(/^×/, single));
  const single = (): Formula => {
    if (take(/^\(/)) {
      const inside = sum();
      return take(/^\)/) ? inside : refuse("a bracket is never closed");
    }
    const dice = take(HANDFUL);
    if (dice) return readHandful(dice, refuse);
    const digits = take(/^\d+/)?.[0];
    if (!digits) return refuse(rest ? `a number or dice should stand at “${rest}”` : "it stops short after a sign");
    if (Number(digits) > LARGEST_NUMBER) refuse(`${digits} is over the limit of a million`);
    return { kind: "number", value: Number(digits) };
  };

  const formula = sum();
  if (rest) refuse(`“${rest}” is not dice notation`);
  const diceCount = handfulsOf(formula).reduce((total, handful) => total + handful.count, 0);
  if (diceCount > MOST_DICE) refuse("the limit is 1,000 dice a roll");
  if (!rangeOf(formula).every(Number.isSafeInteger)) refuse("its total would be too large to count");
  return formula;
}

function readHandful([, count, sides, keeps, kept]: RegExpExecArray, refuse: (cause: string) => never): Handful {
  if (!sides) refuse("a die needs its number of sides, as in d6");
  const handful: Handful = { kind: "dice", count: Number(count || 1), sides: sides === "%" ? 100 : Number(sides) };
  if (handful.count < 1) refuse("it rolls no dice");
  if (handful.sides < 1 || handful.sides > MOST_SIDES) refuse("a die has from 1 to 10,000 sides");
  if (!keeps) return handful;
  const keepCount = Number(kept || 1);
  if (keepCount < 1 || keepCount > handful.count) refuse(`it keeps ${keepCount} of ${handful.count} dice`);
  return { ...handful, keep: { which: keeps === "kl" ? "lowest" : "highest", count: keepCount } };
}

export function makeDice(formula: Formula): string {
  if (formula.kind === "number") return `${formula.value}`;
  if (formula.kind === "dice") {
    const keep = formula.keep ? `k${formula.keep.which[0]}${formula.keep.count}` : "";
    return `${formula.count === 1 ? "" : formula.count}d${formula.sides}${keep}`;
  }
  const side = (part: Formula, bindsTighter: boolean): string =>
    bindsTighter && part.kind === "sum" && part.operator !== "×" ? `(${makeDice(part)})` : makeDice(part);
  const { operator, left, right } = formula;
  return side(left, operator === "×") + operator + side(right, operator !== "+");
}

export function handfulsOf(formula: Formula): Handful[] {
  if (formula.kind === "sum") return [...handfulsOf(formula.left), ...handfulsOf(formula.right)];
  return formula.kind === "dice" ? [formula] : [];
}

export function combine(operator: Operator, left: number, right: number): number {
  if (operator === "×") return left * right;
  return operator === "+" ? left + right : left - right;
}

/** The lowest and highest totals. */
export function rangeOf(formula: Formula): [number, number] {
  if (formula.kind === "number") return [formula.value, formula.value];
  if (formula.kind === "dice") {
    const kept = formula.keep?.count ?? formula.count;
    return [kept * (formula.sides === 66 ? 11 : 1), kept * formula.sides];
  }
  const rights = rangeOf(formula.right);
  const ends = rangeOf(formula.left).flatMap((left) => rights.map((right) => combine(formula.operator, left, right)));
  return [Math.min(...ends), Math.max(...ends)];
}
