import type { Leg } from "../../day/leg";
import { type Asking, chance, type Procedure } from "../../day/prompt";
import { makeHexNumber } from "../../hex/grid";
import { isSameHex } from "../../hex/hex";
import { hasTrodden, isSettlement, keyAt, partysMapOf } from "../../hex/land";
import { faceSpan, facesOn } from "../../rules/bands";
import { figuresOf } from "../../rules/rule";
import type { World } from "../../world/schema";
import { gridOf, partyOf } from "../../world/world";
import { findBearings, positionsOf } from "./bearings";
import { BEING_LOST, REALISING } from "./rules";

/** Puts a roll in the Lost row. One that follows another is rolled along with it. */
export function lostRoll(id: string, label: string, question: string, rule: string): Asking {
  return { id, step: "lost", label, question, rule, secret: true };
}

export function checkLost(sides: number, lostUpTo: number, ground: string, rule: string): Procedure<boolean> {
  return chance(sides, lostUpTo, ["Lost", "They keep their way"], {
    ...lostRoll("lost", "Lost", "Do they lose their way?", rule),
    hint: `${ground}: lost on ${faceSpan(1, lostUpTo)} on the d${sides}.`,
  });
}

export function isLostUnawares(world: World): boolean {
  return partyOf(world).astray?.isRealised === false;
}

export function realise(leg: Leg): void {
  const { astray } = leg.party;
  if (astray) leg.setParty({ astray: { ...astray, isRealised: true } });
}

/** What, in the hex just entered, would open a lost party's eyes. */
export function eyeOpener(world: World): "known ground" | "a settlement" | "a missing place" | null {
  if (!partyOf(world).astray) return null;
  const { at, believed } = positionsOf(world);
  const { knowsOldGround, asksTheWay, missesPlaces } = figuresOf(REALISING, world.campaign.houseRules);
  if (knowsOldGround && hasTrodden(world, at)) return "known ground";
  if (asksTheWay && isSettlement(keyAt(world, at)) && !keyAt(world, at)?.isHidden) return "a settlement";
  const expected = partysMapOf(world).marker(believed);
  const isMissing = expected?.site && expected.name !== keyAt(world, at)?.name && !isSameHex(at, believed);
  return missesPlaces && isMissing && isLostUnawares(world) ? "a missing place" : null;
}

export function* takeBearings(leg: Leg, id: string = "reorient"): Procedure<boolean> {
  const { sides, reorientsUpTo } = leg.figures(BEING_LOST);
  const isFound = yield* chance(sides, reorientsUpTo, ["They find their bearings", "Still lost"], {
    ...lostRoll(id, "Bearings", "Do they work out where they are?", BEING_LOST.id),
    hint: `They do on ${facesOn(reorientsUpTo, sides)}.`,
    secret: false,
  });
  if (isFound) leg.move(findBearings);
  return isFound;
}

/** For the referee alone. */
export function makeBearings(world: World): string {
  const { astray } = partyOf(world);
  if (!astray) return "Not lost";
  const { at, believed } = positionsOf(world);
  const [truly, supposedly] = [at, believed].map((hex) => makeHexNumber(gridOf(world), hex));
  return `Lost, and they ${astray.isRealised ? "know" : "don’t know"} it. They are in ${truly}, ${truly === supposedly ? "which is still where they reckon" : `and reckon it ${supposedly}`}.`;
}

export function confideBearings(leg: Leg): void {
  if (leg.party.astray && !leg.trialLuck) leg.confide(makeBearings(leg.world));
}
