import { type Move, playOn } from "../day/moves";
import { FRESH_LEG } from "../day/runner";
import { asParty, isBetweenDays, settle } from "../day/settle";
import { Refusal } from "../refusal";
import type { World } from "../world/schema";
import { changed, partyOf } from "../world/world";
import type { Rulebook } from "./system";

/** Why the rules can't be changed just now, if they can't. */
export function barsChange(world: World, rulebook: Rulebook): string | null {
  const busy = Object.values(world.parties).find(({ id }) => !isBetweenDays(asParty(world, id), rulebook));
  return busy ? `The rules change between days. ${busy.name} has begun its day: end it, or undo to its start.` : null;
}

/** Keeps the parties, map, date and journal. `layGround` gives the playing party somewhere to stand under the new rules. */
export function changeSystem(start: World, from: Rulebook, to: Rulebook, layGround: (world: World) => void): Move {
  const bar = barsChange(start, from);
  if (bar) throw new Refusal(bar);
  const closed: Move["closed"] = [];
  let world = start;
  for (const id of Object.keys(start.parties).sort()) {
    const settled = settle(asParty(world, id), from);
    closed.push(...settled.closed);
    world = changed(settled.world, (draft) => {
      const { journey } = partyOf(draft);
      // A course may be one that only the old rules have.
      journey.course = journey.destination ? "route" : "";
      if (from.system.ground !== to.system.ground) layGround(draft);
    });
  }
  const campaign = { ...world.campaign, party: start.campaign.party, system: to.system.id };
  return { closed, world: playOn({ ...world, campaign }, to, FRESH_LEG).world };
}
