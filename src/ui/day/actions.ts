import { type Signal, signal } from "@preact/signals";
import { isDice } from "../../engine/day/answers";
import * as moves from "../../engine/day/moves";
import type { Prompt } from "../../engine/day/prompt";
import type { Answer } from "../../engine/day/schema";
import type { Hex } from "../../engine/hex/schema";
import type { PartyEdit, Stay } from "../../engine/party/schema";
import { span } from "../../engine/words/words";
import { announce } from "../app/notices";
import { currentPlay, makeMove } from "../app/session";
import { areSecretsCovered } from "../controls/Secret";
import { shieldTheTap } from "./tapShield";

// Each press of a button on the Day screen, with its name in the undo history.

/** Real dice that have been entered for the open question, and wait for the big button. */
export const entered: Signal<{ action: string; confirm(): void } | null> = signal(null);

function nameOf(prompt: Prompt): string {
  const { day } = currentPlay().now.leg;
  if (prompt.kind === "describe") return `ending Day ${day}`;
  return `Day ${day}’s ${prompt.label.toLowerCase()}${isDice(prompt) ? " roll" : ""}`;
}

/** Says so when days have gone by unseen. */
function passTime(label: string, move: (play: moves.Play) => moves.Move): void {
  const { leg, prompt } = currentPlay().now;
  const firstUnseen = prompt.kind === "describe" ? leg.day + 1 : leg.day;
  shieldTheTap();
  if (!makeMove(label, move)) return;
  const lastUnseen = currentPlay().now.leg.day - 1;
  const days = lastUnseen - firstUnseen + 1;
  if (days <= 0) return;
  const [why] = areSecretsCovered() ? [] : currentPlay().now.leg.events;
  announce(`${days > 1 ? "Days" : "Day"} ${span(firstUnseen, lastUnseen)} passed${why ? `. ${why}` : ""}`);
}

function rattle(): void {
  navigator.vibrate?.(12);
}

export function pressBigButton(): void {
  const { prompt } = currentPlay().now;
  if (entered.value) {
    entered.value.confirm();
    return;
  }
  if (isDice(prompt)) rattle();
  passTime(nameOf(prompt), moves.pressBigButton);
}

export function giveAnswer(prompt: Prompt, answer: Answer): void {
  passTime(nameOf(prompt), (play) => moves.answer(play, prompt, answer));
}

export function reroll(prompt: Prompt): void {
  rattle();
  makeMove(`the ${prompt.label.toLowerCase()} reroll`, (play) => moves.reroll(play, prompt));
}

function unlessDeciding(label: string, move: (play: moves.Play) => moves.Move): void {
  const { prompt } = currentPlay().now;
  if (entered.value) announce("Confirm the dice that you entered first");
  else if (moves.waitsForDecision(prompt)) announce(`Decide this first: ${prompt.question}`);
  else passTime(label, move);
}

export function rollTheDay(): void {
  unlessDeciding("Roll the day", moves.rollTheDay);
}

export function travelOn(): void {
  const { prompt } = currentPlay().now;
  if (prompt.kind === "choice" && prompt.isGuess) announce("Choose a course first");
  else unlessDeciding("Travel on", moves.travelOn);
}

export function passStayUnmolested(): void {
  passTime("the rest of the stay", moves.passStayUnmolested);
}

export function beginStay(stay: Stay): void {
  passTime("the stay", (play) => moves.beginStay(play, stay));
}

export function rollOutOfTurn(kind: "encounter" | "reaction"): void {
  rattle();
  shieldTheTap();
  makeMove(`the ${kind} out of turn`, (play) => moves.rollOutOfTurn(play, kind));
}

export function editParty(label: string, ...edits: PartyEdit[]): void {
  makeMove(label, (play) => moves.editParty(play, ...edits));
}

export function setDestination(hex: Hex): void {
  const { hasBegun } = currentPlay().now;
  editParty("setting the destination", { kind: "destination", hex });
  if (hasBegun && currentPlay().now.prompt.step !== "course") announce("They will make for it from their next course");
}
