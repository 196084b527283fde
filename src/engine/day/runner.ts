import { applyEdit, type Correction, makeCorrection } from "../party/edit";
import type { Party, PartyEdit } from "../party/schema";
import type { Rulebook } from "../systems/system";
import type { World } from "../world/schema";
import { fitted, isSetting, lineOf, thrown } from "./answers";
import { Leg } from "./leg";
import { legProcedure, outOfTurn } from "./procedures";
import type { Procedure, Prompt } from "./prompt";
import type { Answer, Line, OpenLeg } from "./schema";
import type { Step } from "./steps";

export const FRESH_LEG: OpenLeg = { answers: {}, interruptions: [], shown: [] };

/** Answers a prompt that has no stored answer, or leaves it open. */
export type Answerer = (prompt: Prompt, leg: Leg) => Answer | undefined;

export interface Replay {
  leg: Leg;
  /** The open question, or null once the leg has run to its end. */
  prompt: Prompt | null;
  /** Every prompt that has been answered, so that the referee can go back to it. */
  asked: Map<string, Prompt>;
  answers: OpenLeg["answers"];
  /** Whether anything has been asked and answered yet, apart from settings and rolls out of turn. */
  hasBegun: boolean;
  /** Where an interruption made now belongs. */
  at: string | null;
  /** The passages that an earlier card has already shown. */
  heard: string[];
}

export function openLegOf(world: World): OpenLeg {
  return world.openLegs[world.campaign.party] ?? FRESH_LEG;
}

function stockOf({ supplies }: Party): number {
  return supplies.reduce((sum, { amount }) => sum + amount, 0);
}

/** Runs the leg from its start on the stored answers, then on the answerer's, up to the first prompt left open. */
export function replay(
  world: World,
  rulebook: Rulebook,
  open: OpenLeg = openLegOf(world),
  answerer?: Answerer,
  procedureOf: (leg: Leg) => Procedure = legProcedure,
): Replay {
  const leg = new Leg(world, rulebook);
  const run: Replay = {
    leg,
    prompt: null,
    asked: new Map(),
    answers: { ...open.answers },
    hasBegun: false,
    at: null,
    heard: [],
  };
  const corrections = new Map<Line, Correction>();
  let interruptionsDone = 0;
  let rollsOutOfTurn = 0;

  /** Plays the waiting interruptions in order, up to the last that `isDue`. False if one of them stops to ask. */
  function interrupt(isDue: (at: string | null, step: Step) => boolean): boolean {
    const last = open.interruptions.findLastIndex(({ at, step }) => isDue(at, step));
    while (interruptionsDone <= last) {
      const next = open.interruptions[interruptionsDone++];
      if (next?.kind === "edit") edit(next.edit, next.step);
      else if (next && !playOutOfTurn(next.kind)) return false;
    }
    return true;
  }

  function playOutOfTurn(kind: "encounter" | "reaction"): boolean {
    const first = leg.lines.length;
    // Its card shows only its own passages. The day's wait for the card that it interrupted.
    const [heardBefore, setAside] = [run.heard.length, [...leg.readAloud, ...leg.secrets]];
    run.heard.push(...setAside);
    const hasEnded = drive(outOfTurn(leg, kind, `aside${++rollsOutOfTurn}`), true);
    if (hasEnded) run.heard.splice(heardBefore, setAside.length);
    for (const line of leg.lines.slice(first)) line.isOutOfTurn = true;
    return hasEnded;
  }

  function edit(partyEdit: PartyEdit, step: Step): void {
    const stocked = stockOf(leg.party);
    let made = null as Correction | null;
    leg.change((draft) => {
      made = applyEdit(draft, partyEdit);
    });
    if (!made) return;
    const { subject } = made;
    const runStart = leg.lines.findLastIndex((line) => line.kind !== "edit") + 1;
    const earlier = leg.lines.slice(runStart).find((line) => corrections.get(line)?.subject === subject);
    const correction = earlier ? { ...made, before: corrections.get(earlier)?.before } : made;
    const isStay = partyEdit.kind === "stay";
    const isLoss =
      !isStay && stockOf(leg.party) <= stocked && step === "encounter" && leg.lines.some(({ group }) => group);
    const line: Line = earlier ?? {
      kind: "edit",
      step,
      text: "",
      ...(isLoss ? { label: "Losses" } : { isDetail: true }),
      // An edit with no label is entered as a correction, and a stay is ordinary play.
      ...(isStay && { label: subject }),
    };
    line.text = makeCorrection(correction);
    if (partyEdit.kind === "hex") line.secret = true;
    corrections.set(line, correction);
    if (!earlier) leg.lines.push(line);
  }

  function answerTo(prompt: Prompt): Answer | undefined {
    const stored = fitted(prompt, run.answers[prompt.id]);
    if (stored) return stored;
    if (isSetting(prompt)) return { value: prompt.suggested };
    const isFlavour = prompt.kind === "roll" && prompt.isFlavour;
    const given = isFlavour ? thrown(prompt, leg.luck(prompt.id, 0), 0) : answerer?.(prompt, leg);
    if (given && !leg.trialLuck) run.answers[prompt.id] = given;
    return given;
  }

  function record(prompt: Prompt, answer: Answer, isOutOfTurn: boolean): void {
    run.asked.set(prompt.id, prompt);
    run.hasBegun ||= !isOutOfTurn && !isSetting(prompt);
    if (prompt.kind !== "describe") leg.lines.push(lineOf(prompt, answer));
    if (prompt.kind === "choice") prompt.tellOutcome?.(leg, `${answer.value}`);
    run.heard.push(...(answer.heard ?? []));
  }

  function drive(procedure: Procedure, isOutOfTurn: boolean): boolean {
    for (let turn = procedure.next(); !turn.done; ) {
      const prompt = turn.value;
      // An interruption whose own question is no longer asked still happens, before the day's books are closed.
      const isLastChance = prompt.kind === "describe";
      const isWaiting = interruptionsDone < open.interruptions.length;
      if (isWaiting && !interrupt((at, step) => at === prompt.id || (isLastChance && step !== "end"))) return false;
      if (prompt.kind === "pause") {
        turn = procedure.next({ value: "" });
        continue;
      }
      const answer = answerTo(prompt);
      if (!answer) {
        run.prompt = prompt;
        run.at = run.hasBegun || isOutOfTurn ? prompt.id : null;
        return false;
      }
      // Procedures look back only to see whether something was asked, so that is all that a trial keeps.
      if (leg.trialLuck) leg.lines.push({ kind: "answer", step: prompt.step, prompt: prompt.id, text: "" });
      else record(prompt, answer, isOutOfTurn);
      turn = procedure.next(answer);
    }
    return true;
  }

  const procedure = procedureOf(leg);
  const hasEnded = interrupt((at) => at === null) && drive(procedure, false) && interrupt(() => true);
  if (!hasEnded) {
    // Edits made further on, before an earlier answer was changed, still show on the party.
    for (const waiting of open.interruptions.slice(interruptionsDone)) {
      if (waiting.kind === "edit") edit(waiting.edit, waiting.step);
    }
  }
  return run;
}
