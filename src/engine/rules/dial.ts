import { parseDice, rangeOf } from "../dice/notation";
import { Refusal } from "../refusal";
import type { Figure } from "./rule";

/** How the referee may change one figure of a rule. Every setting that a dial allows must be playable. */
export type Dial = { label: string } & (
  | { kind: "switch" }
  | { kind: "name" }
  | { kind: "number" | "dice"; least: number; most: number; step?: number }
  | { kind: "choice"; options: Record<string, string> }
);

const LONGEST_NAME: number = 40;

export function count(label: string, least: number, most: number, step: number = 1): Dial {
  return { kind: "number", label, least, most, step };
}

export function percent(label: string, least: number = 0): Dial {
  return count(`${label}, %`, least, 100, 5);
}

/** Dice whose every total must lie from `least` to `most`. */
export function dice(label: string, least: number = 0, most: number = 10_000): Dial {
  return { kind: "dice", label, least, most };
}

export function named(label: string): Dial {
  return { kind: "name", label };
}

/** `options` gives each value's wording. */
export function oneOf(label: string, options: Record<string, string>): Dial {
  return { kind: "choice", label, options };
}

/** Refuses a setting that the dial doesn't allow. */
export function checkSetting(dial: Dial, value: Figure): void {
  const refuse = (wanted: string): never => {
    throw new Refusal(`“${dial.label}” must be ${wanted}.`);
  };
  if (dial.kind === "switch") {
    if (typeof value !== "boolean") refuse("yes or no");
  } else if (dial.kind === "name") {
    if (typeof value !== "string" || !value.trim() || value.length > LONGEST_NAME)
      refuse(`a name of 1 to ${LONGEST_NAME} characters`);
  } else if (dial.kind === "choice") {
    if (typeof value !== "string" || !Object.hasOwn(dial.options, value))
      refuse(`one of: ${Object.values(dial.options).join(", ")}`);
  } else if (dial.kind === "dice") {
    const [lowest, highest] = typeof value === "string" ? rangeOf(parseDice(value)) : refuse("dice");
    if (lowest < dial.least || highest > dial.most) refuse(`dice that come to between ${dial.least} and ${dial.most}`);
  } else {
    const isWhole = Number.isInteger(dial.step ?? 1);
    if (typeof value !== "number" || !(value >= dial.least && value <= dial.most) || (isWhole && value % 1 !== 0))
      refuse(`a ${isWhole ? "whole " : ""}number from ${dial.least} to ${dial.most}`);
  }
}
