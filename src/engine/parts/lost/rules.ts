import { rule } from "../../rules/rule";

export const BEING_LOST = rule("lost.being", { isOpen: false, reorientsUpTo: 3 });

export const STRAYING = rule("lost.straying", {
  readsGroundAhead: false,
  realisesOnPass: true,
  knowsOldGround: true,
  asksTheWay: true,
  missesPlaces: true,
});
