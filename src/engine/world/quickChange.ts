import type { Party } from "../party/schema";
import type { World } from "./schema";
import { partyOf } from "./world";

// The changes that every day makes many times over. Copying by hand takes a fraction of the time of `changed`.

/** The parts of a party that `partyChanged` copies, and that a recipe may therefore write to. */
export type PartyDraft = Omit<Party, "knows">;

export function withParty(world: World, party: Party): World {
  const parties = { ...world.parties };
  parties[party.id] = party;
  const next = { ...world };
  next.parties = parties;
  return next;
}

/** Hexes, traits, past steps and each system's state are shared with the original: replace them, and never write into them. */
export function partyChanged(world: World, recipe: (party: PartyDraft) => void): World {
  const party = movable(partyOf(world));
  party.members = party.members.map((member) => ({
    ...member,
    hitPoints: member.hitPoints && { ...member.hitPoints },
  }));
  party.supplies = party.supplies.map((supply) => ({ ...supply }));
  party.stay &&= { ...party.stay };
  party.systems = { ...party.systems };
  recipe(party);
  return withParty(world, party);
}

function movable(old: Party): Party {
  const party = { ...old };
  party.position = { ...old.position };
  party.believed = { ...old.believed };
  party.astray &&= { ...party.astray, steps: party.astray.steps.slice(), misdrawn: party.astray.misdrawn.slice() };
  party.journey = { ...old.journey };
  return party;
}

type Maps = World["known"];
type Chunk = Maps[string];

/** What each set of maps has been redrawn into. A replayed step gets the same object back, and so its cached routes. */
const redrawn: WeakMap<Maps, Maps[]> = new WeakMap();
const MOST_REMEMBERED: number = 7;

function areAlike(a: number[], b: number[]): boolean {
  if (a !== b) for (let place = 0; place < a.length; place++) if (a[place] !== b[place]) return false;
  return true;
}

function isAlike(a: Chunk | undefined, b: Chunk | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  const isMarkedAlike = a.markers === b.markers || JSON.stringify(a.markers) === JSON.stringify(b.markers);
  return areAlike(a.ground, b.ground) && areAlike(a.ways, b.ways) && isMarkedAlike;
}

/** For a recipe that moves the party and draws on its map, and writes to nothing else. */
export function whereaboutsChanged(world: World, recipe: (draft: World) => void): World {
  const old = world.known;
  const draft = withParty(world, movable(partyOf(world)));
  const fresh = { ...old };
  draft.known = fresh;
  recipe(draft);
  const drawn = Object.keys(fresh).filter((id) => fresh[id] !== old[id]);
  if (drawn.length === 0) draft.known = old;
  // The ways of being lost are too many to keep.
  else if (!partyOf(draft).astray) {
    const earlier = redrawn.get(old) ?? [];
    const same = earlier.find((maps) => Object.keys({ ...maps, ...fresh }).every((id) => isAlike(maps[id], fresh[id])));
    if (same) draft.known = same;
    else redrawn.set(old, [fresh, ...earlier].slice(0, MOST_REMEMBERED));
  }
  return draft;
}
