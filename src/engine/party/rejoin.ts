import { dayAt } from "../calendar/calendar";
import { beginStay, type Move, type Play, playOf, playOn } from "../day/moves";
import { FRESH_LEG, replay } from "../day/runner";
import type { Entry } from "../day/schema";
import { asParty, hasNotSetOut, settle } from "../day/settle";
import { USUAL_STAY } from "../day/stay";
import { mapChunksOf } from "../hex/chunks";
import { isSameHex } from "../hex/hex";
import { knownPrefix } from "../hex/land";
import { FLAGS } from "../hex/ways";
import { findBearings, rubOutMistakes } from "../parts/lost/bearings";
import { Refusal } from "../refusal";
import type { Rulebook } from "../systems/system";
import { rounded } from "../words/words";
import type { World } from "../world/schema";
import { changed, partyOf, todayOf } from "../world/world";
import type { Party, Stay } from "./schema";
import { playAs } from "./split";

/** A party with the edits of its open leg made. */
export function partyNow(world: World, rulebook: Rulebook, id: string): Party {
  return replay(asParty(world, id), rulebook).leg.party;
}

/** Why the playing party can't meet this one, whatever the date, if it can't. */
export function barsRejoining(world: World, rulebook: Rulebook, otherId: string): string | null {
  const both = [world.campaign.party, otherId].map((id) => replay(asParty(world, id), rulebook));
  const busy = both.find((run) => !hasNotSetOut(run));
  if (busy) return `${busy.leg.party.name} has begun its day. End that first.`;
  const [ours, theirs] = both.map(({ leg }) => leg.party.position);
  const isOnHexes = rulebook.system.ground === "hexes";
  const isTogether = isOnHexes ? isSameHex(ours?.hex, theirs?.hex) : ours?.region === theirs?.region;
  return isTogether
    ? null
    : `They are in different ${isOnHexes ? "hexes" : "regions"}. Travel there, or move one by hand on the Map.`;
}

/** Plays the earlier party's wait as a stay, and stops early if anything happens. */
export function waitFor(play: Play, otherId: string, place: Stay["place"]): Move {
  const { rulebook, usesOwnDice } = play;
  const [earlier, later] = [play.world.campaign.party, otherId]
    .map((id) => partyNow(play.world, rulebook, id))
    .sort((a, b) => a.minutes - b.minutes) as [Party, Party];
  const { world } = playAs(play.world, rulebook, earlier.id);
  const daysLeft = dayAt(later.minutes) - dayAt(earlier.minutes);
  return beginStay(playOf(world, rulebook, usesOwnDice), { place, daysLeft, ...USUAL_STAY[place] });
}

function summed<Item extends { id: string }>(ours: Item[], theirs: Item[], add: (a: Item, b: Item) => Item): Item[] {
  const merged = new Map(ours.map((item) => [item.id, item]));
  for (const item of theirs) {
    const same = merged.get(item.id);
    merged.set(item.id, same ? add(same, item) : item);
  }
  return [...merged.values()];
}

function earliest(ours: Record<string, number>, theirs: Record<string, number>): Record<string, number> {
  return Object.fromEntries(
    Object.entries({ ...theirs, ...ours }).map(([id, day]) => [id, Math.min(day, theirs[id] ?? day)]),
  );
}

/** The playing party's settings stand. A member's own state comes with the member, and the worse of each debt is kept. */
function mergedSystems(ours: Party, theirs: Party, { system }: Rulebook): Party["systems"] {
  const merged = { ...ours.systems };
  const newcomers = theirs.members.filter(({ id }) => !ours.members.some((member) => member.id === id));
  for (const [name, state] of Object.entries(theirs.systems)) {
    merged[name] = newcomers.some(({ id }) => name.endsWith(`.${id}`)) ? state : { ...state, ...merged[name] };
  }
  for (const debt of system.debts ?? []) {
    const [own, other] = [merged[system.id], theirs.systems[system.id]?.[debt]];
    if (own && other && Number(other) > Number(own[debt])) merged[system.id] = { ...own, [debt]: other };
  }
  return merged;
}

function united(ours: Party, theirs: Party, rulebook: Rulebook): Party {
  return {
    ...ours,
    minutes: Math.max(ours.minutes, theirs.minutes),
    daysSinceRest: Math.max(ours.daysSinceRest, theirs.daysSinceRest),
    members: summed(ours.members, theirs.members, (a, b) => ({ ...a, count: a.count + b.count })),
    supplies: summed(ours.supplies, theirs.supplies, (a, b) => ({
      ...a,
      amount: rounded(a.amount + b.amount),
      daysShort: Math.max(a.daysShort, b.daysShort),
    })),
    knows: {
      regions: earliest(ours.knows.regions, theirs.knows.regions),
      points: earliest(ours.knows.points, theirs.knows.points),
    },
    systems: mergedSystems(ours, theirs, rulebook),
  };
}

function mergedChunk(ours: World["known"][string], theirs: World["known"][string]): World["known"][string] {
  return {
    ground: ours.ground.map((ground, place) => ground || (theirs.ground[place] ?? 0)),
    ways: ours.ways.map((ways, place) => {
      const other = theirs.ways[place] ?? 0;
      return ours.ground[place] ? ways | (other & FLAGS.trodden) : other | (ways & FLAGS.pictured);
    }),
    markers: { ...theirs.markers, ...ours.markers },
  };
}

/** If either party knows where it is, both do. Two that are lost keep the playing one's reckoning. */
function compareMaps(world: World, ours: string, theirs: string): World {
  const areBothLost = [ours, theirs].every((id) => world.parties[id]?.astray);
  const corrected = (start: World, id: string): World =>
    changed(asParty(start, id), (draft) => {
      const { astray } = partyOf(draft);
      if (astray && !areBothLost) findBearings(draft, false);
      else if (id === theirs) rubOutMistakes(draft);
    });
  return corrected(corrected(world, theirs), ours);
}

/** The other party joins the playing one, on the same day and in the same place. */
export function rejoin(start: World, rulebook: Rulebook, otherId: string): Move {
  const bar = barsRejoining(start, rulebook, otherId);
  if (bar) throw new Refusal(bar);
  const ownId = start.campaign.party;
  const other = settle(asParty(start, otherId), rulebook);
  const own = settle(asParty(other.world, ownId), rulebook);
  const world = compareMaps(own.world, ownId, otherId);
  const [ours, theirs] = [partyOf(world), partyOf(asParty(world, otherId))];
  if (dayAt(ours.minutes) !== dayAt(theirs.minutes)) throw new Refusal("The earlier party has to wait for the later.");
  const joined = changed(world, (draft) => {
    draft.parties[ownId] = united(ours, theirs, rulebook);
    draft.campaign.formerParties = { ...world.campaign.formerParties, [otherId]: theirs.name };
    delete draft.parties[otherId];
    for (const [id, chunk] of mapChunksOf(world, otherId)) {
      const ownKey = knownPrefix(ownId) + id;

      draft.known[ownKey] = mergedChunk(world.known[ownKey] ?? chunk, chunk);
      delete draft.known[knownPrefix(otherId) + id];
    }
  });
  const text = `${theirs.name} joined ${ours.name}.`;
  const notes = [ownId, otherId].map((party): Entry => ({ kind: "note", party, day: todayOf(world), text }));
  return { closed: [...other.closed, ...own.closed], notes, world: playOn(joined, rulebook, FRESH_LEG).world };
}
