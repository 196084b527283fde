import type { Party } from "../party/schema";
import type { World } from "./schema";
import { partyOf } from "./world";

// The changes that every day makes many times over. Copying by hand takes a fraction of the time of `changed`.

/** The parts of a party that `partyChanged` copies, and that a recipe may therefore write to. */
export type PartyDraft = Omit<Party, "knows">;

export function withParty(world: World, party: Party): World {
  return { ...world, parties: { ...world.parties, [party.id]: party } };
}

/** Hexes, traits, past steps and each system's state are shared with the original: replace them, and never write into them. */
export function partyChanged(world: World, recipe: (party: PartyDraft) => void): World {
  const old = partyOf(world);
  const party: Party = {
    ...old,
    members: old.members.map((member) => ({ ...member, hitPoints: member.hitPoints && { ...member.hitPoints } })),
    supplies: old.supplies.map((supply) => ({ ...supply })),
    stay: old.stay && { ...old.stay },
    position: { ...old.position },
    believed: { ...old.believed },
    astray: old.astray && { ...old.astray, steps: [...old.astray.steps], misdrawn: [...old.astray.misdrawn] },
    journey: { ...old.journey },
    systems: { ...old.systems },
  };
  recipe(party);
  return withParty(world, party);
}

type Maps = World["known"];
type Chunk = Maps[string];

/** What each set of maps has been redrawn into. A replayed step gets the same object back, and so its cached routes. */
const redrawn: WeakMap<Maps, Maps[]> = new WeakMap();
const MOST_REMEMBERED: number = 7;

function isAlike(a: Chunk | undefined, b: Chunk | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  for (let place = 0; place < a.ground.length; place++)
    if (a.ground[place] !== b.ground[place] || a.ways[place] !== b.ways[place]) return false;
  return JSON.stringify(a.markers) === JSON.stringify(b.markers);
}

/** For a recipe that moves the party and draws on its map, and writes to nothing else. */
export function whereaboutsChanged(world: World, recipe: (draft: World) => void): World {
  const old = world.known;
  const copies: Maps = {};
  const copyOnReading = (_: Maps, id: string): Chunk | undefined => {
    const chunk = old[id];
    if (chunk) copies[id] ??= { ground: chunk.ground.slice(), ways: chunk.ways.slice(), markers: { ...chunk.markers } };
    return copies[id];
  };
  const draft = partyChanged(world, () => {});
  draft.known = new Proxy(copies, { get: copyOnReading });
  recipe(draft);

  const drawn = Object.entries(copies).filter(([id, chunk]) => !isAlike(chunk, old[id]));
  if (drawn.length === 0) return { ...draft, known: old };
  const fresh = { ...old, ...Object.fromEntries(drawn) };
  const earlier = redrawn.get(old) ?? [];
  const same = earlier.find((maps) => Object.keys({ ...maps, ...fresh }).every((id) => isAlike(maps[id], fresh[id])));
  // The ways of being lost are too many to keep.
  if (!same && !partyOf(draft).astray) redrawn.set(old, [fresh, ...earlier].slice(0, MOST_REMEMBERED));
  return { ...draft, known: same ?? fresh };
}
