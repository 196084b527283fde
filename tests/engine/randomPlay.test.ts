import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { loadRulebook, SYSTEMS } from "../../src/content/registry";
import { isDice } from "../../src/engine/day/answers";
import * as moves from "../../src/engine/day/moves";
import { resultsOf } from "../../src/engine/day/record";
import { openLegOf } from "../../src/engine/day/runner";
import { entry } from "../../src/engine/day/schema";
import { within } from "../../src/engine/hex/hex";
import { landOf } from "../../src/engine/hex/land";
import { newMember } from "../../src/engine/party/party";
import { world as worldSchema } from "../../src/engine/world/schema";
import { Table } from "./table";

const nth = (items, n) => items[n % items.length];
const promptsOf = ({ now }) => [now.prompt, ...now.asked.values()];

function choose(play, prompt, n) {
  if (prompt?.kind !== "choice") return moves.pressBigButton(play);
  return moves.answer(play, prompt, { value: nth(prompt.options, n).value });
}

/** Each is given a random number to choose with. */
const MOVES = {
  press: moves.pressBigButton,
  rollTheDay: moves.rollTheDay,
  travelOn: moves.travelOn,
  choose: (play, n) => choose(play, play.now.prompt, n),
  chooseAgain: (play, n) => choose(play, nth(promptsOf(play), n), n >> 4),
  reroll(play, n) {
    const prompt = nth(promptsOf(play).filter(isDice), n);
    return prompt ? moves.reroll(play, prompt) : moves.pressBigButton(play);
  },
  outOfTurn: (play, n) => moves.rollOutOfTurn(play, nth(["encounter", "reaction"], n)),
  stay: (play, n) =>
    moves.beginStay(play, {
      place: nth(["camp", "dungeon", "town"], n),
      daysLeft: 1 + (n % 4),
      usesSupplies: n % 5 > 0,
      makesChecks: n % 7 > 2,
    }),
  buyMules: (play, n) =>
    moves.editParty(play, {
      kind: "member",
      id: "more",
      change: { count: n % 5 },
      added: newMember("more", "animal", ""),
    }),
  dismiss: (play, n) =>
    moves.editParty(play, { kind: "dismiss", id: nth(play.now.leg.party.members, n)?.id ?? "nobody" }),
  setFood: (play, n) => moves.editParty(play, { kind: "supply", id: "food", change: { amount: n % 30 } }),
  relink: (play, n) =>
    moves.prepare(play, (world) => {
      const link = nth(Object.values(world.links), n);
      if (link) link.path = nth(["none", "trail", "road"], n >> 4);
    }),
};

const hexNear = ({ now }, n) => nth(within(now.leg.party.position.hex, 4), n);

const HEX_MOVES = {
  moveByHand(play, n) {
    const { world, party } = play.now.leg;
    const onTheMap = within(party.position.hex, 3).filter((hex) => landOf(world).ground(hex) !== 0);
    const at = nth(onTheMap, n);
    return moves.editParty(play, { kind: "hex", at, believed: nth([at, null], n >> 8) });
  },
  mislead: (play, n) => moves.editParty(play, { kind: "hex", at: null, believed: hexNear(play, n) }),
  setDestination: (play, n) =>
    moves.editParty(play, { kind: "destination", hex: n % 6 ? hexNear(play, n >> 4) : null }),
  tellOfHex: (play, n) => moves.editParty(play, { kind: "told", hex: hexNear(play, n) }),
  pickOnACounter(play, n) {
    const { system } = play.rulebook;
    const picks = system.standing(play.now.leg.world).gauges.flatMap((gauge) => gauge.picks ?? []);
    const { under = system.id, key, label, value, options } = nth(picks, n);
    const picked = options ? nth(options, n >> 4).value : !value;
    return moves.editParty(play, { kind: "state", system: under, key, label, value: picked });
  },
};

const pressesOf = (names) => fc.array(fc.tuple(fc.constantFrom(...names), fc.nat()), { minLength: 40, maxLength: 60 });

test.each(SYSTEMS)(
  "random play under $name always has a next move and a sound state",
  { timeout: 60_000 },
  async (listing) => {
    const [rulebook, campaigns] = await Promise.all([loadRulebook(listing.id), listing.campaigns()]);
    const possible = { ...MOVES, ...(listing.usesHexes && HEX_MOVES) };
    const presses = pressesOf(Object.keys(possible));
    const property = fc.property(fc.nat(), fc.boolean(), fc.boolean(), presses, (seed, isSample, usesOwnDice, made) => {
      const start = isSample ? campaigns.sampleCampaign(`${seed}`) : campaigns.newCampaign(`${seed}`, { people: 3 });
      const untouched = JSON.stringify(start);
      const table = new Table(start, rulebook);
      table.play = { ...table.play, usesOwnDice };
      for (const [name, n] of made) {
        table.make(possible[name], n);
        expect(v.safeParse(worldSchema, table.play.world).issues).toBeUndefined();
        expect(resultsOf(table.leg.lines)).toEqual(openLegOf(table.play.world).shown);
        if (listing.usesHexes) expect(landOf(table.leg.world).ground(table.party.position.hex)).not.toBe(0);
      }
      const { day } = table.leg;
      for (let press = 0; press < 200 && table.leg.day === day; press++) table.make(moves.pressBigButton);
      expect(table.leg.day).toBeGreaterThan(day);
      expect(v.safeParse(v.array(entry), table.journal).issues).toBeUndefined();
      expect([...new Set(table.journal.map((leg) => leg.day))]).toEqual(
        Array.from({ length: table.leg.day - 1 }, (_, n) => n + 1),
      );
      expect(table.journal.flatMap((leg) => [...leg.readAloud, ...leg.secrets]).join("\n")).not.toMatch(
        /undefined|NaN|[{}]|\[\[/,
      );
      expect(JSON.stringify(start)).toBe(untouched);
    });
    fc.assert(property, { seed: 1, endOnFailure: true, numRuns: listing.usesHexes ? 25 : 60 });
  },
);
