import type { Leg } from "../../day/leg";
import { type Asking, chance, choose, type Option, type Procedure, roll, rollAmong } from "../../day/prompt";
import { rangeOf } from "../../dice/notation";
import { formulaOf } from "../../dice/throw";
import { banded, bandedOn, faceSpan, rolledRule } from "../../rules/bands";
import { consultOrRecall } from "../../tables/asPlayed";
import { assignedTable, type Whereabouts } from "../../tables/assigned";
import { type Result, withoutNotes } from "../../tables/consult";
import type { Table } from "../../tables/schema";
import { counted } from "../../words/words";
import { tellEnding, withoutWarning } from "../prose";
import { ENDINGS, FOES, OWN_TABLES, type Reaction, type ReactionTable, type Sighting, SURPRISE } from "./rules";

export interface Foe extends Result {
  number: number;
  /** The most that could have appeared. */
  most: number;
}

export interface Surprise {
  party: boolean;
  foe: boolean;
  /** The higher of the faces that meant surprise, or 0. */
  face: number;
  foeFace?: number;
  /** The lower face, where both sides are surprised. */
  lowerFace?: number;
  /** Who has the upper hand if both are. */
  whenBoth?: string;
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

export function encounterCheck(id: string, rule: string, hint: string): Asking {
  return { id, step: "encounter", label: "Check", question: "Does anything find them?", hint, rule, secret: true };
}

export function* rollFoe(leg: Leg, id: string, table: Table | undefined): Procedure<Foe> {
  const result: Result = table
    ? yield* consultOrRecall(leg, table, { ...onCard(id, "what", "What", ""), rule: FOES.id })
    : { text: "Something of the referee’s choosing" };
  const number = yield* roll(result.count || "1", {
    ...onCard(id, "count", "How many", "How many?"),
    rule: FOES.id,
  });
  return { ...result, number, most: Math.max(number, rangeOf(formulaOf(result.count || "1"))[1]) };
}

/** The table that the referee has assigned here, if any. A system with no time of day rolls for one when it matters. */
export function* ownTableAt(leg: Leg, id: string, where: Whereabouts, isNight?: boolean): Procedure<Table | undefined> {
  const [byDay, byNight] = (["day", "night"] as const).map((time) => assignedTable(leg.world, leg.tables, where, time));
  if (byDay === byNight) return byDay;
  const { sides, nightUpTo } = leg.figures(OWN_TABLES);
  const asking = { ...onCard(id, "night", "When", "By day or by night?"), rule: OWN_TABLES.id };
  return (isNight ?? (yield* chance(sides, nightUpTo, ["By night", "By day"], asking))) ? byNight : byDay;
}

/** Out of turn, the referee may want another table: the dungeon's, say. */
export function* askWhichTable(leg: Leg, id: string, usual: string | undefined): Procedure<string | undefined> {
  const own = leg.tables.filter((table) => table.id === usual || leg.world.tables[table.id]);
  if (!usual || own.every(({ id }) => id === usual)) return usual;
  const options = own
    .map(({ id: value, name: label }) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label));
  // The region's table may have been deleted.
  if (!own.some(({ id }) => id === usual)) options.unshift({ value: usual, label: "None" });
  return yield* choose({
    ...onCard(id, "table", "Table", "Which table?"),
    rule: FOES.id,
    options,
    suggested: usual,
    weight: "setting",
  });
}

export function* rollSurprise(leg: Leg, id: string, rule: typeof SURPRISE = SURPRISE): Procedure<Surprise> {
  const { sides, surprisedUpTo, whenBoth } = leg.figures(rule);
  const outcomes = banded([
    { from: 1, to: Math.min(sides, surprisedUpTo), text: "Surprised" },
    { from: surprisedUpTo + 1, to: sides, text: "Not surprised" },
  ]);
  const side = (part: string, label: string, question: string): Procedure<number> =>
    roll(`d${sides}`, {
      ...onCard(id, part, label, question),
      hint: `Surprised on ${faceSpan(1, surprisedUpTo)}.`,
      rule: rule.id,
      outcomes,
      usesFace: true,
    });
  const faces = [
    yield* side("partySurprise", "The party", "Is the party surprised?"),
    yield* side("foeSurprise", "The others", "Are the others surprised?"),
  ];
  const [party = 0, foe = 0] = faces.map((face) => (face <= surprisedUpTo ? face : 0));
  return {
    party: party > 0,
    foe: foe > 0,
    face: Math.max(party, foe),
    foeFace: foe,
    lowerFace: Math.min(party, foe),
    whenBoth,
  };
}

/** Who has the upper hand. */
export function sideWithSurprise({ party, foe, whenBoth }: Surprise): "party" | "foe" | null {
  if (party && foe && (whenBoth === "party" || whenBoth === "foe")) return whenBoth;
  if (party === foe) return null;
  return foe ? "party" : "foe";
}

export function rollDistance(id: string, dice: string, rule: string): Procedure<number> {
  return roll(dice, { ...onCard(id, "distance", "Distance", "How far off?"), unit: "yards", rule });
}

export function rollReaction(
  leg: Leg,
  id: string,
  { rule, dice, reactions }: ReactionTable,
  isAlone: boolean = false,
): Procedure<Reaction> {
  return rollAmong(...bandedOn(reactions, leg.figures(rolledRule(rule, dice, reactions))), {
    ...onCard(id, "reaction", "Reaction", "How do they take it?"),
    rule,
    isDetail: !isAlone,
  });
}

/** Surprise, distance and reaction, under a system with one distance for an ordinary meeting and another for surprise. */
export function* rollMeeting(
  leg: Leg,
  id: string,
  foe: Foe,
  sighting: Sighting,
  reactions: ReactionTable,
): Procedure<Meeting> {
  const surprise = yield* rollSurprise(leg, id);
  const { usual, surprised, isShortWhenBoth } = leg.figures(sighting);
  const isShort = surprise.party !== surprise.foe || (surprise.party && isShortWhenBoth);
  const yards = yield* rollDistance(id, isShort ? surprised : usual, sighting.id);
  return { id, foe, surprise, yards, reaction: yield* rollReaction(leg, id, reactions) };
}

/** A reaction roll out of turn. */
export function* reactOutOfTurn(leg: Leg, id: string, table: ReactionTable): Procedure {
  const { text } = yield* rollReaction(leg, id, table, true);
  leg.conclude(`${id}.reaction`, `Reaction: ${text.toLowerCase()}`);
}

export function makeFoe({ text, number }: Foe): string {
  return number === 1 ? text : `${text} (${number})`;
}

/** Tells the players what they can see, and puts the encounter on the checklist. */
export function announce(leg: Leg, meeting: Meeting, when: string = ""): void {
  const { foe, yards, reaction } = meeting;
  const seen = withoutNotes(foe.text) || "something";
  leg.tell(
    meeting.surprise.party ? withoutWarning(leg, when) : when,
    foe.aloud || `You see ${seen.charAt(0).toLowerCase()}${seen.slice(1)}.`,
    howItBegins(leg, meeting),
  );
  leg.confide(foe.secret && `${foe.text}. ${foe.secret}`);
  leg.report("encounter", `${makeFoe(foe)}, ${yards} yd, ${reaction.text.toLowerCase()}`, { secret: true });
  leg.encounters++;
  leg.happened(`Encounter: ${seen}`);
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
  return sideWithSurprise(surprise) === "party" ? "avoided" : "fought";
}

export interface EndingAsked {
  options?: Option[];
  suggested?: string;
  part?: string;
  question?: string;
  hint?: string;
}

/** A party that runs on has been told already that it runs. */
function tellEndOfChase(leg: Leg, ending: string): void {
  if (ending !== "fled") tellEnding(leg, ending);
}

export function askHowItEnds(meeting: Meeting, asked: EndingAsked = {}): Procedure<string> {
  const { options = ENDING_OPTIONS, part = "ending", question = "How does it end?", hint } = asked;
  const likely = asked.suggested ?? likelyEnding(meeting);
  return choose({
    id: `${meeting.id}.${part}`,
    step: "encounter",
    group: meeting.id,
    about: meeting.foe.text,
    label: "Ended",
    question,
    hint,
    isHintSecret: true,
    rule: ENDINGS.id,
    layout: "ending",
    options,
    suggested: options.some(({ value }) => value === likely) ? likely : "fought",
    weight: "decision",
    tells: true,
    tellOutcome: part === "ending" ? tellEnding : tellEndOfChase,
    secret: true,
  });
}
