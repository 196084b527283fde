import { chance, type Procedure, rollAmong } from "../../day/prompt";
import { lostRoll } from "./lost";

const ANY_WAY = [
  { from: 1, to: 1, text: "Right 60°", sixths: 1 },
  { from: 2, to: 2, text: "Right 120°", sixths: 2 },
  { from: 3, to: 4, text: "Straight back", sixths: 3 },
  { from: 5, to: 5, text: "Left 120°", sixths: -2 },
  { from: 6, to: 6, text: "Left 60°", sixths: -1 },
];

const HOW_FAR = [
  { from: 1, to: 3, text: "60°", sixths: 1 },
  { from: 4, to: 6, text: "120°", sixths: 2 },
];

/** Gives the error in sixths of a turn clockwise. */
export function* rollVeer(veers: string, rule: string, leftUpTo: number = 3): Procedure<number> {
  const asking = { ...lostRoll("veer", "Veer", "Which way do they veer?", rule), follows: true };
  if (veers === "any way") return (yield* rollAmong("d6", ANY_WAY, asking)).sixths;
  const side = (yield* chance(6, leftUpTo, ["Left", "Right"], asking)) ? -1 : 1;
  if (veers === "60°") return side;
  return (
    side *
    (yield* rollAmong("d6", HOW_FAR, { ...lostRoll("veerBy", "By", "How far do they veer?", rule), follows: true }))
      .sixths
  );
}
