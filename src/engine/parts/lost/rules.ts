import { rolledRule } from "../../rules/bands";
import { rule } from "../../rules/rule";

export const BEING_LOST = rule("lost.being", { isOpen: false, sides: 6, reorientsUpTo: 3 });

/** For a system with one lost roll a day. */
export const STRAYING = rule("lost.straying", { readsGroundAhead: false, realisesOnPass: true });

export const REALISING = rule("lost.realising", { knowsOldGround: true, asksTheWay: true, missesPlaces: true });

export const SIDES_TAKEN = [
  { from: 1, to: 3, text: "Left", sixths: -1 },
  { from: 4, to: 6, text: "Right", sixths: 1 },
];

export const ANY_WAY = [
  { from: 1, to: 1, text: "Right 60°", sixths: 1 },
  { from: 2, to: 2, text: "Right 120°", sixths: 2 },
  { from: 3, to: 4, text: "Straight back", sixths: 3 },
  { from: 5, to: 5, text: "Left 120°", sixths: -2 },
  { from: 6, to: 6, text: "Left 60°", sixths: -1 },
];

export const HOW_FAR = [
  { from: 1, to: 3, text: "60°", sixths: 1 },
  { from: 4, to: 6, text: "120°", sixths: 2 },
];

export const VEER_SIDE = rolledRule("lost.veerSide", "d6", SIDES_TAKEN);
export const VEER_SIZE = rolledRule("lost.veerSize", "d6", HOW_FAR);
export const VEER_ANY_WAY = rolledRule("lost.veerAnyWay", "d6", ANY_WAY);
