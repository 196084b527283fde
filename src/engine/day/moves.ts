import { dayAt } from "../calendar/calendar";
import type { PartyEdit, Stay } from "../party/schema";
import type { Rulebook } from "../systems/system";
import { withParty } from "../world/quickChange";
import type { World } from "../world/schema";
import { changed } from "../world/world";
import { hitsFromTheTable, isAboutAnother, isDice, thrown } from "./answers";
import type { Leg } from "./leg";
import type { Prompt } from "./prompt";
import { entryOf, passagesFor, resultsOf } from "./record";
import { type Answerer, FRESH_LEG, openLegOf, type Replay, replay } from "./runner";
import type { Answer, Entry, Interruption, LegEntry, OpenLeg } from "./schema";

/** Travel on stops here even if nothing has happened, so that it always comes back. */
export const LONGEST_QUIET_RUN: number = 30;

/** The campaign as it stands, with its open leg replayed. */
export interface Play {
  world: World;
  rulebook: Rulebook;
  now: Replay & { prompt: Prompt };
  /** The referee is rolling real dice, so no roll is made for them unasked. */
  usesOwnDice: boolean;
}

/** What one press of a button did. */
export interface Move {
  world: World;
  closed: LegEntry[];
  /** Anything else that it wrote in the journal. */
  notes?: Entry[];
}

let latest: { world: World; run: Replay } | undefined;

/** The open leg, replayed. The move that made a world has just played its leg, and that is not done twice. */
export function replayOf(world: World, rulebook: Rulebook): Replay {
  if (latest?.world !== world || latest.run.leg.rulebook !== rulebook) latest = { world, run: replay(world, rulebook) };
  return latest.run;
}

export function playOf(world: World, rulebook: Rulebook, usesOwnDice: boolean = false): Play {
  const now = replayOf(world, rulebook);
  if (!now.prompt) throw new Error("Today’s answers no longer fit the rules.");
  return { world, rulebook, now: { ...now, prompt: now.prompt }, usesOwnDice };
}

/** Plays on from `open`, closing each leg that ends, until the answerer leaves a prompt open. */
export function playOn(start: World, rulebook: Rulebook, open: OpenLeg, answerer?: Answerer): Move {
  const closed: LegEntry[] = [];
  for (let world = start, current = open; ; current = FRESH_LEG) {
    const run = replay(world, rulebook, current, answerer);
    const { leg, prompt, answers } = run;
    if (prompt) {
      const stored = { answers, interruptions: current.interruptions, shown: resultsOf(leg.lines) };
      const openLegs = { ...world.openLegs, [leg.party.id]: stored };
      leg.world = { ...leg.world, openLegs };
      latest = { world: { ...world, openLegs }, run };
      return { closed, world: latest.world };
    }
    closed.push(entryOf(leg));
    world = afterLeg(leg);
  }
}

/** The world that the next leg starts from. */
export function afterLeg({ world, party, day }: Leg): World {
  return withParty(world, { ...party, legsToday: dayAt(party.minutes) === day ? party.legsToday + 1 : 0 });
}

/** What the big button would answer. */
export function usualAnswer(prompt: Prompt, leg: Leg): Answer {
  if (isDice(prompt)) return thrown(prompt, leg.luck(prompt.id, 0), 0);
  return { value: prompt.kind === "choice" ? prompt.suggested : "done" };
}

const rollWhatFollows: Answerer = (prompt, leg) =>
  isDice(prompt) && prompt.follows ? usualAnswer(prompt, leg) : undefined;

function withAnswer({ world, now }: Play, prompt: Prompt, given: Answer): OpenLeg {
  const open = openLegOf(world);
  const answers = { ...open.answers };
  const about = prompt.kind === "choice" && prompt.about;
  // What followed from meeting one creature is forgotten once the question is answered for another.
  if (about && isAboutAnother(prompt, answers[prompt.id]))
    for (const id in answers) if (id.startsWith(`${prompt.group}.`) && !now.asked.has(id)) delete answers[id];
  // A pick keeps the count of rerolls, or the next reroll would repeat an earlier one.
  const rerolls = given.rerolls ?? answers[prompt.id]?.rerolls;
  answers[prompt.id] = { ...given, ...(rerolls && { rerolls }), ...(about && { about }) };
  return { ...open, answers };
}

function heardAt({ now }: Play, prompt: Prompt): Pick<Answer, "heard"> {
  if (prompt.kind !== "choice" || !prompt.tells) return {};
  if (prompt.id !== now.prompt.id) return { heard: now.answers[prompt.id]?.heard ?? [] };
  const { readAloud, secrets } = passagesFor(now, prompt).shown;
  return { heard: [...readAloud, ...secrets] };
}

/** Answers the open prompt, or changes an earlier answer. Later answers that still fit are kept. */
export function answer(play: Play, prompt: Prompt, given: Answer): Move {
  const open = withAnswer(play, prompt, { ...given, ...heardAt(play, prompt) });
  if (prompt.kind === "choice" && prompt.options.some(({ value, runsOn }) => runsOn && value === given.value)) {
    return playOn(play.world, play.rulebook, open, untilSomethingHappens(play, play.usesOwnDice ? "ask" : "roll"));
  }
  const rollsOn = given.how === "rolled" || (!play.usesOwnDice && given.how !== "table");
  return playOn(play.world, play.rulebook, open, rollsOn ? rollWhatFollows : undefined);
}

export function pressBigButton(play: Play): Move {
  return answer(play, play.now.prompt, usualAnswer(play.now.prompt, play.now.leg));
}

export function reroll(play: Play, prompt: Prompt): Move {
  if (!isDice(prompt)) throw new Error("Only dice can be rerolled.");
  const rerolls = (play.now.answers[prompt.id]?.rerolls ?? 0) + 1;
  return answer(play, prompt, thrown(prompt, play.now.leg.luck(prompt.id, rerolls), rerolls));
}

/** The course on the big button is taken as read, unless it would do harm. Any other decision waits for the table. */
export function waitsForDecision(prompt: Prompt): boolean {
  return (
    prompt.kind === "choice" &&
    prompt.weight === "decision" &&
    (prompt.step !== "course" || prompt.warning !== undefined)
  );
}

function isOpenNow({ now }: Play, prompt: Prompt, leg: Leg): boolean {
  return prompt.id === now.prompt.id && leg.day === now.leg.day && leg.party.legsToday === now.leg.party.legsToday;
}

function isDecision(play: Play, prompt: Prompt, leg: Leg): boolean {
  if (prompt.kind !== "choice" || prompt.weight !== "decision") return false;
  return !isOpenNow(play, prompt, leg) || waitsForDecision(prompt);
}

/** Plays to the next decision or description. From a description, that is tomorrow's. */
export function rollTheDay(play: Play): Move {
  return playOn(play.world, play.rulebook, openLegOf(play.world), (prompt, leg) => {
    const stops = prompt.kind === "describe" ? !isOpenNow(play, prompt, leg) : isDecision(play, prompt, leg);
    return stops ? undefined : usualAnswer(prompt, leg);
  });
}

/** Plays through quiet days, and stops on the first that has something to tell. */
export function travelOn(play: Play): Move {
  return playOn(play.world, play.rulebook, openLegOf(play.world), untilSomethingHappens(play, "roll"));
}

/** Passes the rest of a stay on the referee's word that none of their own dice hit. */
export function passStayUnmolested(play: Play): Move {
  return playOn(play.world, play.rulebook, openLegOf(play.world), untilSomethingHappens(play, "none hit"));
}

function untilSomethingHappens(play: Play, dice: "roll" | "ask" | "none hit"): Answerer {
  const firstDay = play.now.leg.day;
  let hasStayed = false;
  return (prompt, leg) => {
    const isStaying = prompt.id === "stay" || leg.isStayDay;
    // When a stay is over, the party doesn't march off unasked.
    if (hasStayed && !isStaying) return undefined;
    hasStayed ||= isStaying && !(prompt.kind === "describe" && isOpenNow(play, prompt, leg));
    if (prompt.kind === "describe" && !isOpenNow(play, prompt, leg)) {
      const isLongRun = !isStaying && leg.day - firstDay + 1 >= LONGEST_QUIET_RUN;
      if (leg.events.length > 0 || isLongRun) return undefined;
    }
    if (isDecision(play, prompt, leg) || (prompt.kind === "choice" && prompt.isGuess)) return undefined;
    if (!isDice(prompt) || dice === "roll") return usualAnswer(prompt, leg);
    return dice === "none hit" && prompt.kind === "checks" ? hitsFromTheTable(prompt, []) : undefined;
  };
}

export function interrupted(
  { world, now }: Play,
  ...made: ({ edit: PartyEdit } | "encounter" | "reaction")[]
): OpenLeg {
  const open = openLegOf(world);
  const place = { at: now.at, step: now.prompt.step };
  const added = made.map(
    (each): Interruption => (typeof each === "string" ? { kind: each, ...place } : { kind: "edit", ...each, ...place }),
  );
  return { ...open, interruptions: [...open.interruptions, ...added] };
}

export function editParty(play: Play, ...edits: PartyEdit[]): Move {
  return playOn(play.world, play.rulebook, interrupted(play, ...edits.map((edit) => ({ edit }))));
}

export function rollOutOfTurn(play: Play, kind: "encounter" | "reaction"): Move {
  return playOn(play.world, play.rulebook, interrupted(play, kind), play.usesOwnDice ? undefined : rollWhatFollows);
}

/** A stay begins at once if the party has not set out today, and otherwise in the morning. */
export function beginStay(play: Play, stay: Stay): Move {
  const open = interrupted(play, { edit: { kind: "stay", stay } });
  const isTodayDone = play.now.prompt.kind === "describe";
  if (play.now.at !== null && !isTodayDone) return playOn(play.world, play.rulebook, open);
  return playOn(play.world, play.rulebook, open, untilSomethingHappens(play, play.usesOwnDice ? "ask" : "roll"));
}

/** Changes the world that the open leg started from: the map, a table or a rule. */
export function prepare(play: Pick<Play, "world" | "rulebook">, recipe: (world: World) => void): Move {
  return playOn(changed(play.world, recipe), play.rulebook, openLegOf(play.world));
}

/** Forgets today's answers, but not the referee's edits to the party. */
export function reopenLeg(world: World, rulebook: Rulebook): Move {
  const edits = openLegOf(world).interruptions.filter(({ kind }) => kind === "edit");
  return playOn(world, rulebook, { ...FRESH_LEG, interruptions: edits.map((edit) => ({ ...edit, at: null })) });
}
