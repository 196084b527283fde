import { rule } from "../../rules/rule";

export const BEING_LOST = rule("lost.being", { isOpen: false, reorientsUpTo: 3 });

/** For a system with one lost roll a day. */
export const STRAYING = rule("lost.straying", { readsGroundAhead: false, realisesOnPass: true });

export const REALISING = rule("lost.realising", { knowsOldGround: true, asksTheWay: true, missesPlaces: true });
