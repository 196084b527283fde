import { type Procedure, roll, rollAmong } from "../../day/prompt";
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
export function* rollVeer(veers: string, rule: string): Procedure<number> {
  if (veers === "any way") {
    return (yield* rollAmong("d6", ANY_WAY, {
      ...lostRoll("veer", "Veer", "Which way do they veer?", rule),
      follows: true,
    })).sixths;
  }
  const side = yield* rollSide(rule);
  if (veers === "60°") return side;
  return (
    side *
    (yield* rollAmong("d6", HOW_FAR, { ...lostRoll("veerBy", "By", "How far do they veer?", rule), follows: true }))
      .sixths
  );
}

/** Gives −1 for left or 1 for right. */
function* rollSide(rule: string): Procedure<number> {
  const outcomes = [
    { from: 1, to: 3, text: "Left" },
    { from: 4, to: 6, text: "Right" },
  ];
  const face = yield* roll("d6", {
    ...lostRoll("veer", "Veer", "Which way do they veer?", rule),
    outcomes,
    follows: true,
  });
  return face <= 3 ? -1 : 1;
}
