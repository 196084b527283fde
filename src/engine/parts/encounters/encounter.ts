import type { Leg } from "../../day/leg";
import { type Asking, chance, choose, type Option, type Procedure, roll } from "../../day/prompt";
import { consult, type Result } from "../../tables/consult";
import type { Table } from "../../tables/schema";
import { rowFor } from "../../tables/table";
import { counted, span } from "../../words/words";
import { ENDINGS, type Reaction, type ReactionTable, SURPRISE } from "./rules";

export interface Foe extends Result {
  number: number;
}

export interface Surprise {
  party: boolean;
  foe: boolean;
}

export interface Meeting {
  /** The prefix of this encounter's prompts, and the name of its card. */
  id: string;
  foe: Foe;
  surprise: Surprise;
  yards: number;
  reaction: Reaction;
}

export type Ending = "fought" | "talked" | "avoided" | "fled";

/** Puts a roll on the encounter's card. */
export function onCard(id: string, part: string, label: string, question: string): Asking & { follows: true } {
  return { id: `${id}.${part}`, step: "encounter", group: id, label, question, follows: true, secret: true };
}

export function* rollFoe(leg: Leg, id: string, table: Table | undefined): Procedure<Foe> {
  const result: Result = table
    ? yield* consult(table, leg.tables, onCard(id, "what", "What", ""))
    : { text: "Something of the referee’s choosing" };
  const number = yield* roll(result.count || "1", {
    ...onCard(id, "count", "How many", "How many?"),
  });
  return { ...result, number };
}

export function* rollSurprise(leg: Leg, id: string, rule: typeof SURPRISE = SURPRISE): Procedure<Surprise> {
  const { surprisedUpTo } = leg.figures(rule);
  const side = (part: string, label: string, question: string): Procedure<boolean> =>
    chance(6, surprisedUpTo, ["Surprised", "Not surprised"], {
      ...onCard(id, part, label, question),
      hint: `Surprised on ${span(1, surprisedUpTo)}.`,
      rule: rule.id,
    });
  return {
    party: yield* side("partySurprise", "The party", "Is the party surprised?"),
    foe: yield* side("foeSurprise", "The others", "Are the others surprised?"),
  };
}

export function rollDistance(id: string, dice: string, rule: string): Procedure<number> {
  return roll(dice, { ...onCard(id, "distance", "Distance", "How far off?"), unit: "yards", rule });
}

export function* rollReaction(
  id: string,
  { dice, rule, reactions }: ReactionTable,
  isAlone = false,
): Procedure<Reaction> {
  const total = yield* roll(dice, {
    ...onCard(id, "reaction", "Reaction", "How do they take it?"),
    outcomes: reactions,
    rule,
    isDetail: !isAlone,
  });
  return rowFor(reactions, total) ?? (reactions[0] as Reaction);
}

/** A reaction roll out of turn. */
export function* reactOutOfTurn(leg: Leg, id: string, table: ReactionTable): Procedure {
  const { text } = yield* rollReaction(id, table, true);
  leg.conclude(`${id}.reaction`, `Reaction: ${text.toLowerCase()}`);
}

export function makeFoe({ text, number }: Foe): string {
  return number === 1 ? text : `${text} (${number})`;
}

/** Tells the players what they can see, and puts the encounter on the checklist. */
export function announce(leg: Leg, meeting: Meeting, when: string = ""): void {
  const { foe, yards, reaction } = meeting;
  leg.tell(
    when,
    foe.aloud || `You see ${foe.text.charAt(0).toLowerCase()}${foe.text.slice(1)}.`,
    howItBegins(leg, meeting),
  );
  leg.confide(foe.secret && `${foe.text}: ${foe.secret}`);
  leg.report("encounter", `${makeFoe(foe)}, ${yards} yd, ${reaction.text.toLowerCase()}`, { secret: true });
  leg.happened(`Encounter: ${foe.text}`);
}

function howItBegins(leg: Leg, { surprise, yards }: Meeting): string {
  const away = yards === 0 ? "arm’s length" : counted(yards, "yard");
  if (surprise.party && surprise.foe) return `At ${away}, it is hard to say who is more startled.`;
  if (surprise.party) {
    return leg.phrase("caught", [
      `You had no warning: the gap is ${away}.`,
      `By the time you notice, the gap is ${away}.`,
    ]);
  }
  if (surprise.foe) {
    return leg.phrase("unseen", [
      `At ${away}, you have not been noticed.`,
      `The gap is ${away}, and you are still unseen.`,
    ]);
  }
  return leg.phrase("seen", [`The gap is about ${away}.`, `You make the distance ${away}.`, `Call it ${away} away.`]);
}

export const ENDING_OPTIONS: Option<Ending>[] = [
  { value: "fought", label: "Fought", action: "They fought" },
  { value: "talked", label: "Talked", action: "They talked" },
  { value: "avoided", label: "Avoided", action: "They kept clear" },
  { value: "fled", label: "Fled", action: "They fled" },
];

function likelyEnding({ reaction, surprise }: Meeting): Ending {
  if (reaction.mood !== "hostile") return "talked";
  return surprise.foe && !surprise.party ? "avoided" : "fought";
}

export function askHowItEnds<Value extends string>(
  meeting: Meeting,
  options: Option<Value | Ending>[] = ENDING_OPTIONS,
  part: string = "ending",
): Procedure<Value | Ending> {
  const likely = likelyEnding(meeting);
  return choose({
    id: `${meeting.id}.${part}`,
    step: "encounter",
    group: meeting.id,
    label: "Ended",
    question: "How does it end?",
    rule: ENDINGS.id,
    options,
    suggested: options.some(({ value }) => value === likely) ? likely : "fought",
    weight: "decision",
    tells: true,
    secret: true,
  });
}
