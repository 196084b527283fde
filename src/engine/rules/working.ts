import { rounded } from "../words/words";

export interface Term {
  operation: "+" | "×" | "÷" | "at least" | "at most";
  amount: number;
  label: string;
}

/** A number with the labelled terms that made it, applied from left to right. */
export interface Working {
  value: number;
  unit: string;
  terms: Term[];
}

export const plus = (amount: number, label: string): Term => ({ operation: "+", amount, label });
export const times = (amount: number, label: string): Term => ({ operation: "×", amount, label });
export const over = (amount: number, label: string): Term => ({ operation: "÷", amount, label });
export const atLeast = (amount: number, label: string = ""): Term => ({ operation: "at least", amount, label });
export const atMost = (amount: number, label: string = ""): Term => ({ operation: "at most", amount, label });

const APPLY: Record<Term["operation"], (value: number, amount: number) => number> = {
  "+": (value, amount) => value + amount,
  "×": (value, amount) => value * amount,
  "÷": (value, amount) => value / amount,
  "at least": Math.max,
  "at most": Math.min,
};

/** Terms that are `false` or that change nothing are left out of the working. */
export function workOut(unit: string, first: Term, ...rest: (Term | false)[]): Working {
  const working: Working = { value: first.amount, unit, terms: [first] };
  for (const term of rest) {
    if (!term) continue;
    const value = APPLY[term.operation](working.value, term.amount);
    if (value !== working.value) working.terms.push(term);
    working.value = value;
  }
  return working;
}

/** "8 h = 4 base + 2 wooded + 2 sodden" */
export function makeWorking({ value, unit, terms }: Working): string {
  let sum = "";
  let needsBrackets = false;
  for (const [index, { operation, amount, label }] of terms.entries()) {
    const named = (shown: number): string => `${rounded(shown)} ${label}`.trim();
    if (index === 0) sum = named(amount);
    else if (operation === "+") sum += ` ${amount < 0 ? "−" : "+"} ${named(Math.abs(amount))}`;
    else if (operation.length > 1) sum += `, but ${operation} ${named(amount)}`;
    else sum = `${needsBrackets ? `(${sum})` : sum} ${operation} ${named(amount)}`;
    needsBrackets = index > 0 && operation !== "×" && operation !== "÷";
  }
  const units = value === 1 ? unit.replace(/(?<=ch|x)es$|s$/, "") : unit;
  const total = `${rounded(value)}${unit === "%" ? "" : " "}${units}`;
  return terms.length === 1 && terms[0]?.amount === value ? `${total}: ${terms[0].label}` : `${total} = ${sum}`;
}
