import { type Move, playOn } from "../day/moves";
import { FRESH_LEG, openLegOf } from "../day/runner";
import type { Entry } from "../day/schema";
import { asParty, settle } from "../day/settle";
import { mapChunksOf } from "../hex/chunks";
import { knownPrefix } from "../hex/land";
import { Refusal } from "../refusal";
import type { Rulebook } from "../systems/system";
import { rounded } from "../words/words";
import type { World } from "../world/schema";
import { changed, partyOf, todayOf } from "../world/world";
import { nameOf } from "./party";
import type { Member, Party } from "./schema";
import { headCount, neededADay } from "./supplies";

export interface Parting {
  id: string;
  name: string;
  /** How many of each member go. */
  going: Record<string, number>;
}

export function playAs(world: World, rulebook: Rulebook, party: string): Move {
  const theirs = asParty(world, party);
  return playOn(theirs, rulebook, openLegOf(theirs));
}

/** Each side takes the same number of days' supplies. What is not used up by the head is shared by the head. */
function divided(party: Party, { id, name, going }: Parting): [staying: Party, leaving: Party] {
  const taking = (countOf: (member: Member) => number): Member[] =>
    party.members.map((member) => ({ ...member, count: countOf(member) })).filter(({ count }) => count > 0);
  const leavers = taking((member) => Math.min(member.count, going[member.id] ?? 0));
  const stayers = taking((member) => member.count - (going[member.id] ?? 0));
  if (headCount(leavers, "person") === 0) throw new Refusal("Tick at least one person to go.");
  if (headCount(stayers, "person") === 0) throw new Refusal("At least one person has to stay.");
  const taken = party.supplies.map((supply) => {
    const [theirs = 0, ours = 0] = [leavers, stayers].map((members) => neededADay({ ...supply, perDay: 0 }, members));
    const share =
      theirs + ours > 0 ? theirs / (theirs + ours) : headCount(leavers, "person") / headCount(party.members, "person");
    return { ...supply, amount: Math.floor(rounded(supply.amount * share)) };
  });
  const kept = party.supplies.map((supply, place) => ({
    ...supply,
    amount: rounded(supply.amount - (taken[place]?.amount ?? 0)),
  }));
  return [
    { ...party, members: stayers, supplies: kept },
    { ...party, id, name, members: leavers, supplies: taken, stay: null },
  ];
}

/** The new party starts with the date, the place and all that the old one knows. Play goes on with the old one. */
export function splitParty(start: World, rulebook: Rulebook, parting: Parting): Move {
  const { world, closed } = settle(start, rulebook);
  const party = partyOf(world);
  if (Object.values(world.parties).some(({ name }) => name.toLowerCase() === parting.name.toLowerCase()))
    throw new Refusal(`There is already a party called “${parting.name}”.`);
  const [staying, leaving] = divided(party, parting);
  const split = changed(world, (draft) => {
    draft.parties[staying.id] = staying;
    draft.parties[leaving.id] = leaving;
    const origins = { ...party.origins, [leaving.id]: { from: party.id, day: todayOf(world), legs: party.legsToday } };
    for (const [id, each] of Object.entries(draft.parties)) draft.parties[id] = { ...each, origins };
    for (const [id, chunk] of mapChunksOf(world, party.id)) draft.known[knownPrefix(leaving.id) + id] = chunk;
  });
  const who = leaving.members.map((member) =>
    member.count > 1 ? `${nameOf(member)} (${member.count})` : nameOf(member),
  );
  const text = `${leaving.name} parted from ${staying.name}: ${who.join(", ")}.`;
  const notes = [staying, leaving].map(({ id }): Entry => ({ kind: "note", party: id, day: todayOf(world), text }));
  return { closed, notes, world: playOn(split, rulebook, FRESH_LEG).world };
}
