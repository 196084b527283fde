import { DIRECTIONS, directionTo, isSameHex, neighbour, turned } from "../../hex/hex";
import { draw, drawnAt, mapTruly, sightOf } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import { FLAGS, hasFlag } from "../../hex/ways";
import type { Astray } from "../../party/schema";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";

// Where the party is, where it believes it is, and what that does to its map. Changes work on a draft of the world.

function copyOf(hex: Hex | null): Hex {
  return { q: hex?.q ?? 0, r: hex?.r ?? 0 };
}

export function positionsOf(world: World): { at: Hex; believed: Hex } {
  const { position, believed } = partyOf(world);
  return { at: copyOf(position.hex), believed: copyOf(believed.hex) };
}

function astrayOf(world: World): Astray {
  const party = partyOf(world);
  party.astray ??= { isRealised: false, steps: [], misdrawn: [] };
  return party.astray;
}

/** Maps the party's hex, and what can be seen of the six around it. */
function lookAround(world: World, hex: Hex, seesAround: boolean): void {
  mapTruly(world, hex, "trodden");
  if (seesAround) for (const direction of DIRECTIONS) mapTruly(world, neighbour(hex, direction), "glimpsed");
}

/** A lost party draws what it sees in the wrong place. Ground that it has trodden it doesn't draw over. */
export function misdraw(world: World, seen: Hex, believed: Hex, isFromAfar: boolean): void {
  const was = drawnAt(world, believed);
  const sight = sightOf(world, seen, isFromAfar);
  if (hasFlag(was.ways, "trodden") || sight.ground === 0) return;
  astrayOf(world).misdrawn.push({ hex: believed, seen: { ...seen }, was });
  draw(world, believed, { ...sight, marker: was.marker ?? sight.marker });
}

/** The referee shows the party a hex as it truly is, or takes it off their map. Finding their bearings undoes neither. */
export function reveal(world: World, hex: Hex, isShown: boolean): void {
  const { astray } = partyOf(world);
  const first = astray?.misdrawn.find((each) => isSameHex(each.hex, hex));
  if (astray && first) {
    draw(world, hex, first.was);
    astray.misdrawn = astray.misdrawn.filter((each) => !isSameHex(each.hex, hex));
  }
  if (isShown && sightOf(world, hex, true).ground) mapTruly(world, hex, "told of");
  else draw(world, hex, { ground: 0, ways: isShown && world.campaign.picture ? FLAGS.pictured : 0, marker: null });
}

export function rubOutMistakes(world: World): void {
  for (const { hex, was } of partyOf(world).astray?.misdrawn.toReversed() ?? []) draw(world, hex, was);
}

/** The party learns where it truly is, rubs out its mistakes and maps the way that it really came. */
export function findBearings(world: World, seesAround: boolean = true): void {
  const party = partyOf(world);
  const { at } = positionsOf(world);
  rubOutMistakes(world);
  for (const { to } of party.astray?.steps ?? []) mapTruly(world, to, "trodden");
  party.astray = null;
  party.believed.hex = at;
  lookAround(world, at, seesAround);
}

/**
 * Moves the party to one hex while it believes that it has come to another, or to the same.
 * A system with its own rules of sight turns off `seesAround`.
 */
export function stepTo(world: World, to: Hex, believedTo: Hex, seesAround: boolean = true): void {
  const party = partyOf(world);
  const { at: from, believed: believedFrom } = positionsOf(world);
  party.position.hex = to;
  party.believed.hex = believedTo;
  if (isSameHex(to, believedTo) && !party.astray?.isRealised) {
    findBearings(world, seesAround);
    return;
  }
  astrayOf(world).steps.push({ from, to, believedFrom });
  misdraw(world, to, believedTo, false);
  if (!seesAround) return;
  // Its map must fill in just as it does on course, or the gaps would give the secret away.
  const error = (directionTo(from, to) ?? 0) - (directionTo(believedFrom, believedTo) ?? 0);
  for (const side of DIRECTIONS) {
    const blank = neighbour(believedTo, side);
    if (drawnAt(world, blank).ground === 0) misdraw(world, neighbour(to, turned(side, error)), blank, true);
  }
}

/** The last step taken while lost, if the party still stands at the end of it. */
export function stepToRetrace(world: World): Astray["steps"][number] | undefined {
  const last = partyOf(world).astray?.steps.at(-1);
  return isSameHex(last?.to, positionsOf(world).at) ? last : undefined;
}

export function stepBack(world: World): void {
  const party = partyOf(world);
  const step = party.astray?.steps.pop();
  if (!step) return;
  party.position.hex = { ...step.from };
  party.believed.hex = { ...step.believedFrom };
}

/** The referee's hand. Either position may be left as it is. */
export function placeByHand(world: World, at: Hex | null, believed: Hex | null): void {
  const party = partyOf(world);
  if (at) party.position.hex = { ...at };
  if (believed) party.believed.hex = { ...believed };
  party.journey.carried = null;
  if (isSameHex(party.position.hex, party.believed.hex)) findBearings(world);
  else astrayOf(world);
}
