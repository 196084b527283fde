import type { Luck } from "../dice/luck";
import { formulaOf, throwDice } from "../dice/throw";
import { rowFor } from "../tables/table";
import { listed } from "../words/words";
import type { ChecksPrompt, ChoicePrompt, DicePrompt, Prompt } from "./prompt";
import type { Answer, Line } from "./schema";

export function isDice(prompt: Prompt): prompt is DicePrompt {
  return prompt.kind === "roll" || prompt.kind === "checks";
}

export function isSetting(prompt: Prompt): prompt is ChoicePrompt {
  return prompt.kind === "choice" && prompt.weight === "setting";
}

export function diceOf(prompt: DicePrompt): string {
  if (prompt.kind === "roll") return prompt.dice;
  const sides = prompt.checks.map((check) => check.sides);
  const areAlike = sides.length > 1 && sides.every((each) => each === sides[0]);
  return areAlike ? `${sides.length}d${sides[0]}` : sides.map((each) => `d${each}`).join(", ");
}

export function thrown(prompt: DicePrompt, luck: Luck, rerolls: number): Answer {
  let answer: Answer;
  if (prompt.kind === "checks") {
    const faces = prompt.checks.map((check) => luck(check.sides));
    answer = { how: "rolled", dice: diceOf(prompt), faces, value: hitsAmong(prompt, faces) };
  } else {
    const { faces, total } = throwDice(formulaOf(prompt.dice), luck);
    answer = { how: "rolled", dice: prompt.dice, faces, value: total };
  }
  return rerolls > 0 ? { ...answer, how: "rerolled", rerolls } : answer;
}

export function hitsFromTheTable(prompt: ChecksPrompt, hits: number[]): Answer {
  return { value: hits, how: "table", dice: diceOf(prompt) };
}

export function picked(prompt: DicePrompt, value: number | number[]): Answer {
  return { value, how: "picked", dice: diceOf(prompt) };
}

export function isAboutAnother(prompt: ChoicePrompt, answer: Answer | undefined): boolean {
  return answer?.about !== undefined && answer.about !== prompt.about;
}

/** The stored answer, if it still answers this prompt. */
export function fitted(prompt: Prompt, answer: Answer | undefined): Answer | undefined {
  if (!answer || prompt.kind === "describe") return answer;
  if (prompt.kind === "choice") {
    const isOpen = prompt.options.some(({ value, barred }) => value === answer.value && !barred);
    return isOpen && !isAboutAnother(prompt, answer) ? answer : undefined;
  }
  if (answer.dice !== diceOf(prompt)) return undefined;
  if (prompt.kind === "roll") {
    const { value, upTo } = answer;
    if (typeof value !== "number") return undefined;
    // Once the chances have changed, a range may no longer settle the matter.
    const rows = prompt.outcomes ?? [];
    return upTo === undefined || upTo <= (rowFor(rows, value)?.to ?? 0) ? answer : undefined;
  }
  // The same faces may hit differently once the chances have changed.
  if (answer.faces) return { ...answer, value: hitsAmong(prompt, answer.faces) };
  return Array.isArray(answer.value) ? answer : undefined;
}

function hitsAmong({ checks }: ChecksPrompt, faces: readonly number[]): number[] {
  return checks.flatMap(({ from, to }, place) =>
    (faces[place] ?? 0) >= from && (faces[place] ?? 0) <= to ? [place] : [],
  );
}

export function lineOf(prompt: Exclude<Prompt, { kind: "describe" }>, answer: Answer): Line {
  const { id, step, label, rule, secret, group, working } = prompt;
  const line: Line = { kind: "answer", step, label, prompt: id, text: "", rule, secret, group, working };
  if (prompt.kind === "choice") {
    const option = prompt.options.find(({ value }) => value === answer.value);
    const kind = prompt.weight === "setting" || prompt.isToldLater ? "setting" : "answer";
    const isDetail = prompt.isDetail || (kind === "setting" && answer.value === prompt.suggested);
    return { ...line, kind, isDetail, text: option?.label ?? "", working: option?.working ?? working };
  }
  const { dice, faces, how } = answer;
  const rolled = { ...line, dice, faces, how, isDetail: prompt.isDetail ?? prompt.follows };
  if (prompt.kind === "checks") {
    const hits = prompt.checks.filter((_, place) => (answer.value as number[]).includes(place));
    const [hit, none] = prompt.words ?? ["Hit", "None hit"];
    return { ...rolled, text: hits.length > 0 ? `${hit}: ${listed(hits.map(({ label }) => label))}` : none };
  }
  const total = answer.value as number;
  const outcome = prompt.outcomes && rowFor(prompt.outcomes, total);
  const unit = total === 1 ? prompt.unit?.replace(/(ch|x)es$|s$/, "$1") : prompt.unit;
  return { ...rolled, total: answer.upTo ? undefined : total, text: outcome?.text ?? `${total} ${unit ?? ""}`.trim() };
}
