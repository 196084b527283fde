import { answer, editParty, type Move, type Play, pressBigButton, rollTheDay } from "../../../src/engine/day/moves.ts";
import { replay } from "../../../src/engine/day/runner.ts";
import type { Entry } from "../../../src/engine/day/schema.ts";
import { distance, isSameHex } from "../../../src/engine/hex/hex.ts";
import type { Hex } from "../../../src/engine/hex/schema.ts";
import type { PartyEdit } from "../../../src/engine/party/schema.ts";
import type { Rulebook } from "../../../src/engine/systems/system.ts";
import type { World } from "../../../src/engine/world/schema.ts";
import type { Chance } from "./chance.ts";

export const DAYS = 3650;
/** A journey that has taken this long is given up for another. */
const LONGEST_JOURNEY = 60;

function playOf(world: World, rulebook: Rulebook): Play {
  const now = replay(world, rulebook);
  if (!now.prompt) throw new Error("The open leg has no question left.");
  return { world, rulebook, now: { ...now, prompt: now.prompt }, usesOwnDice: false };
}

/** Takes the route when the party has wandered off it, and otherwise whatever the app suggests. */
function nextMove(play: Play): Move {
  const { prompt, leg } = play.now;
  if (prompt.kind !== "choice") return rollTheDay(play);
  const canRejoin = !leg.party.astray && prompt.options.some(({ value, barred }) => value === "route" && !barred);
  if (canRejoin && /^\d$/.test(prompt.suggested)) return answer(play, prompt, { value: "route" });
  return prompt.step === "course" && prompt.weight === "routine" ? rollTheDay(play) : pressBigButton(play);
}

/** Plays ten years from town to town, restocking at each. Every third journey is back to the first town. */
export function playYears(
  start: World,
  rulebook: Rulebook,
  towns: Hex[],
  chance: Chance,
): { world: World; journal: Entry[] } {
  const journal: Entry[] = [];
  let play = playOf(start, rulebook);
  const make = ({ world, closed }: Move): void => {
    journal.push(...closed);
    play = playOf(world, rulebook);
  };
  for (let journey = 1; play.now.leg.day <= DAYS; journey++) {
    const { day, party } = play.now.leg;
    const here = party.believed.hex as Hex;
    const others = towns.filter((town) => !isSameHex(town, here));
    const near = others.toSorted((a, b) => distance(a, here) - distance(b, here)).slice(0, 10);
    const goal = journey % 3 === 0 ? (others[0] as Hex) : chance.pick(near);
    const restocked = party.supplies.map(({ id }): PartyEdit => ({ kind: "supply", id, change: { amount: 500 } }));
    make(editParty(play, { kind: "destination", hex: goal }, ...restocked));
    const lastDay = Math.min(DAYS, day + LONGEST_JOURNEY);
    do make(nextMove(play));
    while (play.now.leg.day <= lastDay && !isSameHex(goal, play.now.leg.party.believed.hex));
  }
  return { world: play.world, journal };
}
