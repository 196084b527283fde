import { Refusal } from "../refusal";
import type { Rulebook } from "../systems/system";
import type { World } from "../world/schema";
import { changed, partyOf } from "../world/world";
import type { Leg } from "./leg";
import type { Move } from "./moves";
import { replayOf } from "./moves";
import type { Procedure } from "./prompt";
import { entryOf } from "./record";
import { openLegOf, type Replay, replay } from "./runner";
import type { OpenLeg } from "./schema";

function* nothing(): Procedure {}

export function asParty(world: World, party: string): World {
  return party === world.campaign.party ? world : { ...world, campaign: { ...world.campaign, party } };
}

/** The party has answered nothing yet on this leg, and is in the middle of no roll out of turn. */
export function hasNotSetOut({ hasBegun, at }: Replay): boolean {
  return !hasBegun && at === null;
}

export function isBetweenLegs(world: World, rulebook: Rulebook): boolean {
  return hasNotSetOut(replayOf(world, rulebook));
}

/** A leg with nothing played but the edits and rolls out of turn that were made before it began. */
export function beforeSettingOut(world: World, rulebook: Rulebook, open: OpenLeg = openLegOf(world)): Leg {
  return replay(world, rulebook, open, undefined, nothing).leg;
}

export function isBetweenDays(world: World, rulebook: Rulebook): boolean {
  return partyOf(world).legsToday === 0 && isBetweenLegs(world, rulebook);
}

/** Makes fact of the edits and rolls out of turn that were made before the leg began, and leaves no leg open. */
export function settle(world: World, rulebook: Rulebook): Move {
  if (!isBetweenLegs(world, rulebook)) throw new Refusal(`${partyOf(world).name} has begun its day. End that first.`);
  const leg = beforeSettingOut(world, rulebook);
  return {
    world: changed(leg.world, (draft) => delete draft.openLegs[draft.campaign.party]),
    closed: leg.lines.length > 0 ? [entryOf(leg)] : [],
  };
}
