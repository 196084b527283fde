import { handfulsOf, makeDice, rangeOf } from "../dice/notation";
import { formulaOf } from "../dice/throw";
import type { Direction } from "../hex/schema";
import type { Look } from "../hex/terrain";
import { workedOutOnce } from "../workedOutOnce";
import type { Leg } from "./leg";
import type { Answer } from "./schema";
import type { Step } from "./steps";

/** A procedure yields what it needs to know and is given the answer. */
export type Procedure<Result = void> = Generator<Prompt | { kind: "pause"; id: string }, Result, Answer>;

export interface Asking {
  /** Stable within the leg: answers are kept by it, and dice are seeded from it. */
  id: string;
  step: Step;
  /** A word or two for the journal: "Surprise". */
  label: string;
  question: string;
  hint?: string;
  working?: string;
  rule?: string;
  /** The answer is for the referee alone. */
  secret?: boolean;
  isHintSecret?: boolean;
  /** Prompts of one group share a card, as the rolls of an encounter do. */
  group?: string;
  /** Keeps the answer out of the checklist's row. */
  isDetail?: boolean;
}

export interface Outcome {
  from: number;
  to: number;
  text: string;
}

export interface RollPrompt extends Asking {
  kind: "roll";
  dice: string;
  /** Without outcomes the result is the number itself, in `unit`. */
  outcomes?: Outcome[];
  unit?: string;
  /** The procedure goes on to use the number, so it isn't enough to know the outcome. */
  usesFace?: boolean;
  /** Rolled along with the roll before it, unless the referee is using real dice. */
  follows?: boolean;
  /** A number in a passage of text. The app rolls it unasked, and the referee can change it afterwards. */
  isFlavour?: boolean;
}

/** One die, which hits on `from` to `to`. */
export interface Check {
  label: string;
  sides: number;
  from: number;
  to: number;
}

/** A run of checks, thrown together. */
export interface ChecksPrompt extends Asking {
  kind: "checks";
  checks: Check[];
  /** What to call a hit and no hit at all, where those words would mislead: "Failed" and "Nobody fails". */
  words?: [hit: string, none: string];
  follows?: boolean;
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  detail?: string;
  working?: string;
  /** What the big button says when this is the suggestion. */
  action?: string;
  /** A rare option waits under this heading. */
  foldedUnder?: string;
  secret?: boolean;
  /** The place that this course leads to, so that it can be chosen on the Map. */
  leadsTo?: string;
  /** Why it can't be chosen. */
  barred?: string;
  /** Its place on the compass rose, and the ground that lies that way. */
  petal?: { direction: Direction; name: string; look?: Look; way?: string };
  /** The ground that it stands for on a palette. */
  look?: Look;
  /** Choosing it sets Travel on going. */
  runsOn?: boolean;
}

export interface ChoicePrompt<Value extends string = string> extends Asking {
  kind: "choice";
  options: Option<Value>[];
  suggested: Value;
  /**
   * A setting is never asked: it stands at its suggestion until the referee changes it.
   * A routine choice is asked, but Roll the day and Travel on take the suggestion. A decision stops them.
   */
  weight: "setting" | "routine" | "decision";
  /** The players must hear the day so far before they can choose. */
  tells?: boolean;
  /** A plain list, unless it says otherwise. An ending goes at the foot of an encounter's card. */
  layout?: "ending" | "rose" | "palette" | "tiles";
  /** What the fold of rare options is called, if they aren't places. */
  foldName?: string;
  /** Harm that the suggestion would bring. */
  warning?: string;
  /** Nobody has chosen the suggestion, so Travel on won't set out on it. */
  isGuess?: boolean;
  /** A counter whose settings offer another way out. */
  gauge?: string;
  /** Whom the question is about. An answer given about anyone else no longer fits. */
  about?: string;
  /** A later line gives the answer, so the journal leaves this one out. */
  isToldLater?: boolean;
  /** Tells the players what came of the answer. */
  tellOutcome?(leg: Leg, value: string): void;
}

interface DescribePrompt extends Asking {
  kind: "describe";
  action: string;
}

export type Prompt = RollPrompt | ChecksPrompt | ChoicePrompt | DescribePrompt;
export type DicePrompt = RollPrompt | ChecksPrompt;

export type RollAsked = Omit<RollPrompt, "kind" | "dice">;

/** Dice as they are always written, and their total if they are only a number. */
const standardised: (dice: string) => string | number = workedOutOnce((dice) => {
  const formula = formulaOf(dice);
  return handfulsOf(formula).length === 0 ? rangeOf(formula)[0] : makeDice(formula);
});

/** The faces are unknown when the referee gave only a total. */
export function* rollWithFaces(wanted: string, asking: RollAsked): Procedure<{ total: number; faces?: number[] }> {
  const dice = standardised(wanted);
  if (typeof dice === "number") return { total: dice };
  const { value, faces } = yield { kind: "roll", dice, ...asking };
  return { total: value as number, faces };
}

export function* roll(dice: string, asking: RollAsked): Procedure<number> {
  return (yield* rollWithFaces(dice, asking)).total;
}

/** Rolls on a list of outcomes, and gives the one that came up. */
export function* rollAmong<Each extends Outcome>(
  dice: string,
  outcomes: Each[],
  asking: Omit<RollAsked, "outcomes">,
): Procedure<Each> {
  const total = yield* roll(dice, { ...asking, outcomes });
  return outcomes.find(({ to }) => total <= to) ?? (outcomes.at(-1) as Each);
}

/** Lets edits that were made while prompt `id` was open take effect before that prompt is worked out. */
export function* pause(id: string): Procedure {
  yield { kind: "pause", id };
}

/** One die that either hits, on `hitsUpTo` or under, or misses. */
export function* chance(
  sides: number,
  hitsUpTo: number,
  [hit, miss]: [string, string],
  asking: Omit<RollPrompt, "kind" | "dice" | "outcomes">,
): Procedure<boolean> {
  const outcomes = [
    { from: 1, to: Math.min(hitsUpTo, sides), text: hit },
    { from: Math.max(hitsUpTo, 0) + 1, to: sides, text: miss },
  ].filter(({ from, to }) => from <= to);
  return (yield* roll(`d${sides}`, { ...asking, outcomes })) <= hitsUpTo;
}

/** Gives the checks that hit. */
export function* checkAll<Each extends Check>(
  checks: Each[],
  asking: Omit<ChecksPrompt, "kind" | "checks">,
): Procedure<Each[]> {
  const hits = (yield { kind: "checks", checks, ...asking }).value as number[];
  return checks.filter((_, place) => hits.includes(place));
}

export function* choose<Value extends string>(asking: Omit<ChoicePrompt<Value>, "kind">): Procedure<Value> {
  return (yield { kind: "choice", ...asking }).value as Value;
}

const NO_OR_YES: Option[] = [
  { value: "no", label: "No" },
  { value: "yes", label: "Yes" },
];

/** A setting that is off until the referee turns it on. */
export function* toggle(asking: Omit<Asking, "question">, isOn: boolean = false): Procedure<boolean> {
  const suggested = isOn ? "yes" : "no";
  const { value } = yield {
    kind: "choice",
    question: asking.label,
    options: NO_OR_YES,
    suggested,
    weight: "setting",
    ...asking,
  };
  return value === "yes";
}

export function* describe(action: string, hint?: string): Procedure {
  yield { kind: "describe", id: "describe", step: "describe", label: "Describe", question: "Describe", action, hint };
}
