import assert from "node:assert/strict";
import { pressBigButton } from "../../src/engine/day/moves";
import { asParty, isBetweenDays } from "../../src/engine/day/settle";
import { luckOf, oneOf, shuffled } from "../../src/engine/dice/luck";
import { playAs } from "../../src/engine/party/split";
import { playersView } from "../../src/engine/players/view";
import { Refusal } from "../../src/engine/refusal";
import { changed } from "../../src/engine/world/world";
import { UNDO_STEPS } from "../../src/store/openCampaign";
import { checkText } from "./checks";
import { flip, PLAYING } from "./playing";
import { changeTo, PREPARING } from "./preparing";
import { randomRules, rulesOf } from "./rules";
import { Sitting } from "./sitting";

const MOST_PRESSES_A_DAY = 400;
/** Playing on may never be refused. */
const NEVER_REFUSED = [
  "press",
  "rollTheDay",
  "travelOn",
  "wander",
  "answer",
  "answerAgain",
  "reroll",
  "outOfTurn",
  "stay",
];

/** What is done to the sitting itself, and not by a move. */
const HANDLING = {
  undo: [6, (sitting, luck) => sitting.travel("undo", luck(4))],
  undoAndRedo: [
    3,
    async (sitting, luck) => {
      await sitting.travel("undo", luck(6));
      await sitting.travel("redo", luck(8));
    },
  ],
  reload: [6, (sitting) => sitting.reload()],
  changeDice: [
    4,
    (sitting, luck) => {
      sitting.usesOwnDice = luck(3) === 1;
      return sitting.show();
    },
  ],
  showPlayers: [3, ({ play, states, done }) => checkText(playersView(play, states[done].written))],
};

const MOVES = { ...PLAYING, ...PREPARING };
export const ACTS = { ...MOVES, ...HANDLING };
const HAT = Object.entries(ACTS).flatMap(([name, [often]]) => Array(often * 2).fill(name));

/** Every other referee has a few habits. Faults that need two rare moves in one day come up far sooner for it. */
function hatOf(luck) {
  const habits = flip(luck) ? shuffled(Object.keys(ACTS), luck).slice(0, 12) : [];
  return [...HAT, ...habits.flatMap((name) => Array(150).fill(name))];
}

async function openingWorld(listing, seed, luck) {
  const campaigns = await listing.campaigns();
  const world = luck(4) > 1 ? campaigns.sampleCampaign(seed) : campaigns.newCampaign(seed, { people: luck(6) });
  if (flip(luck)) return world;
  const houseRules = randomRules((await rulesOf(world.campaign)).reference, luck, flip(luck) ? 1 : 4);
  return changed(world, ({ campaign }) => Object.assign(campaign, { houseRules }));
}

/** Plays one campaign at random. Gives the days that passed under the listed system, and the acts that took effect. */
export async function playCampaign(listing, seed, mostDays) {
  const luck = luckOf("model", listing.id, seed);
  const sitting = new Sitting();
  const hat = hatOf(luck);
  const acts = [];
  let days = 0;

  async function make(name, move) {
    const { play } = sitting;
    acts.push(name);
    let made = null;
    try {
      made = await move(play, luck);
    } catch (error) {
      if (!(error instanceof Refusal) || NEVER_REFUSED.includes(name)) throw error;
      checkText(error.message);
    }
    if (!made) return acts.pop();
    const passed = await sitting.commit(made);
    if (play.rulebook.system.id === listing.id) days += passed;
  }

  async function endTheDay() {
    const { day } = sitting.play.now.leg;
    for (let press = 0; sitting.play.now.leg.day === day; press++) {
      assert.ok(press < MOST_PRESSES_A_DAY, `The day has no end. It is asking ${sitting.play.now.prompt.id}`);
      await make("press", pressBigButton);
    }
  }

  const makeNamed = (name) => make(name, MOVES[name][1]);

  /** Parties split, join and change their rules only between days, which chance alone seldom brings about. */
  async function bringAllToMorning() {
    for (const id of Object.keys(sitting.play.world.parties).sort()) {
      const { world, rulebook } = sitting.play;
      if (isBetweenDays(asParty(world, id), rulebook)) continue;
      await make("switchParty", () => playAs(world, rulebook, id));
      await endTheDay();
    }
  }

  async function reunite() {
    if (Object.keys(sitting.play.world.parties).length < 2) return;
    await bringAllToMorning();
    for (const name of ["gather", "wait", "rejoin"]) await makeNamed(name);
  }

  try {
    await sitting.begin(await openingWorld(listing, `${seed}`, luck));
    const untried = shuffled(Object.keys(ACTS), luck);
    // All of it has to fit in the undo history.
    while (days < mostDays && acts.length < UNDO_STEPS - 2 * MOST_PRESSES_A_DAY) {
      const name = untried.pop() ?? oneOf(hat, luck);
      if (sitting.play.rulebook.system.id !== listing.id && luck(8) === 1) {
        await bringAllToMorning();
        await make("changeSystem", (play) => changeTo(play, listing));
      }
      if (luck(100) === 1) await endTheDay();
      if (["split", "changeSystem"].includes(name) && luck(4) > 1) await bringAllToMorning();
      if (name === "rejoin" && flip(luck)) await reunite();
      else if (name in MOVES) await makeNamed(name);
      else {
        acts.push(name);
        await HANDLING[name][1](sitting, luck);
      }
    }
    await endTheDay();
    for (const way of ["undo", "redo"]) {
      await sitting.reload();
      await sitting.checkJournal();
      sitting.checkBackup();
      await sitting.travel(way, Infinity);
    }
    return { days, acts };
  } catch (cause) {
    const place = `day ${sitting.play?.now.leg.day} of ${sitting.play?.rulebook.system.id}`;
    throw new Error(`On ${place}, after ${acts.slice(-6).join(", ")}: ${cause.message}`, { cause });
  } finally {
    await sitting.db.delete();
  }
}
