import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { loadRulebook, SYSTEMS } from "../../src/content/registry";
import * as moves from "../../src/engine/day/moves";
import { DAY_REFERENCE } from "../../src/engine/day/reference";
import { entry } from "../../src/engine/day/schema";
import { luckOf } from "../../src/engine/dice/luck";
import { parseDice, rangeOf } from "../../src/engine/dice/notation";
import { within } from "../../src/engine/hex/hex";
import { strideOver } from "../../src/engine/hex/stride";
import { COMMON_GROUND, commonGround } from "../../src/engine/hex/terrain";
import { checkSetting } from "../../src/engine/rules/dial";
import { clausesOf, setFigure } from "../../src/engine/rules/reference";
import { travel as adnd } from "../../src/engine/systems/adnd/travel";
import { travel as bx } from "../../src/engine/systems/bx/travel";
import { travel as odnd } from "../../src/engine/systems/odnd/travel";
import { world as worldSchema } from "../../src/engine/world/schema";
import { changed, partyOf } from "../../src/engine/world/world";
import { Table } from "./table";

const WAYS = { odnd, adnd, bx };
const BROKEN_TEXT = /undefined|NaN|Infinity|[{}]|\b1–0\b|\b7–6\b/;

const oneOf = (items, luck) => items[luck(items.length) - 1];

/** Both bounds, and a setting between them. */
function settingsOf(dial, luck = luckOf("between")) {
  if (dial.kind === "switch") return [false, true];
  if (dial.kind === "choice") return Object.keys(dial.options);
  const { least, most, step = 1 } = dial;
  if (dial.kind === "dice") return [`${least}`, `${most}`, "2d4"];
  return [least, most, least + step * luck(Math.floor((most - least) / step))];
}

/** Sets about one figure in `rarity`. */
function randomRules(reference, luck, rarity) {
  const houseRules = {};
  for (const sheet of reference) {
    for (const [key, dial] of Object.entries(sheet.dials))
      if (luck(rarity) === 1) setFigure(houseRules, sheet, key, oneOf(settingsOf(dial, luck), luck));
  }
  return houseRules;
}

function randomMove(play, luck) {
  const { prompt, asked, leg } = play.now;
  const { system } = play.rulebook;
  const { hex } = leg.party.position;
  const face = luck(20);
  const choice = face <= 3 ? oneOf([prompt, ...asked.values()], luck) : face <= 10 && prompt;
  if (choice && choice.kind === "choice") {
    const open = choice.options.filter(({ barred }) => !barred);
    return moves.answer(play, choice, { value: oneOf(open, luck).value });
  }
  if (face === 11) return moves.rollOutOfTurn(play, oneOf(["encounter", "reaction"], luck));
  if (face === 12 && luck(3) === 1)
    return moves.beginStay(play, { place: "camp", daysLeft: 1, usesSupplies: true, makesChecks: true });
  if (face === 13 && hex) return moves.editParty(play, { kind: "destination", hex: oneOf(within(hex, 4), luck) });
  if (face === 14 && hex) {
    const { key, label, value, options } = oneOf(
      system.standing(leg.world).gauges.find(({ picks }) => picks).picks,
      luck,
    );
    const picked = options ? oneOf(options, luck).value : !value;
    return moves.editParty(play, { kind: "state", system: system.id, key, label, value: picked });
  }
  return moves.pressBigButton(play);
}

/** The totals of a roll that no outcome, or more than one, would take. */
function strayTotals({ dice, outcomes }) {
  const [lowest, highest] = rangeOf(parseDice(dice));
  const totals = Array.from({ length: highest - lowest + 1 }, (_, place) => lowest + place);
  return totals.filter((total) => outcomes.filter(({ from, to }) => from <= total && total <= to).length !== 1);
}

describe.each(SYSTEMS.map(({ id }) => id))("%s", async (id) => {
  const rulebook = await loadRulebook(id, ["points"]);
  const campaigns = await SYSTEMS.find((listing) => listing.id === id).campaigns();
  const lists = await Promise.all([rulebook.system, ...(rulebook.parts ?? [])].map((each) => each.reference()));
  const reference = [...lists.flat(), ...DAY_REFERENCE];
  const ruleIds = reference.map(({ rule }) => rule.id);
  const campaignUnder = (seed, houseRules, isSample = true) =>
    changed(isSample ? campaigns.sampleCampaign(seed) : campaigns.newCampaign(seed, { people: 3 }), (world) => {
      world.campaign.houseRules = houseRules;
    });

  test("no two rules share a name or a title", () => {
    expect(new Set(ruleIds).size).toBe(reference.length);
    expect(new Set(reference.map(({ title }) => title)).size).toBe(reference.length);
  });

  test("each figure has a dial that takes the book’s value, and any other setting shows as a house rule", () => {
    for (const sheet of reference) {
      const { rule, dials } = sheet;
      expect(Object.keys(dials).sort(), rule.id).toEqual(Object.keys(rule.figures).sort());
      const printed = clausesOf(sheet, {}).map(({ text }) => text);
      expect(printed.join(" ")).not.toMatch(BROKEN_TEXT);
      for (const [key, dial] of Object.entries(dials)) {
        checkSetting(dial, rule.figures[key]);
        for (const value of settingsOf(dial).filter((each) => each !== rule.figures[key])) {
          const houseRules = {};
          setFigure(houseRules, sheet, key, value);
          const reworded = clausesOf(sheet, houseRules).filter(({ text }) => !printed.includes(text));
          expect([...new Set(reworded.map(({ origin }) => origin))], `${rule.id}: ${key} ${value}`).toEqual(["house"]);
          expect(reworded.map(({ text }) => text).join(" ")).not.toMatch(BROKEN_TEXT);
        }
      }
    }
  });

  test("under any settings, play goes on, every prompt names a known rule and every roll has an outcome", {
    timeout: 120_000,
  }, () => {
    for (let run = 0; run < 16; run++) {
      const luck = luckOf(id, run);
      const houseRules = run < 3 ? {} : randomRules(reference, luck, run % 3 ? 1 : 4);
      const table = new Table(campaignUnder(`${run}`, houseRules, run % 4 > 0), rulebook);
      const checked = new Set();
      const make = (move) => {
        table.make(move, luck);
        for (const prompt of [table.prompt, ...table.play.now.asked.values()]) {
          const name = `${table.leg.day} ${prompt.id}`;
          if (prompt.kind === "describe" || checked.has(name)) continue;
          checked.add(name);
          expect(ruleIds, `run ${run}, day ${name}`).toContain(prompt.rule);
          expect(`${prompt.question} ${prompt.hint ?? ""}`).not.toMatch(BROKEN_TEXT);
          if (!prompt.outcomes) continue;
          expect(strayTotals(prompt), `run ${run}, day ${name}`).toEqual([]);
          expect(prompt.outcomes.filter(({ from, to }) => from > to)).toEqual([]);
        }
      };
      for (let press = 0; press < 80; press++) make(randomMove);
      const { day } = table.leg;
      for (let press = 0; press < 400 && table.leg.day === day; press++) make((play) => moves.pressBigButton(play));
      expect(table.leg.day, `run ${run}`).toBeGreaterThan(day);
      expect(v.safeParse(worldSchema, table.play.world).issues).toBeUndefined();
      expect(v.safeParse(v.array(entry), table.journal).issues).toBeUndefined();
      const lines = table.journal.flatMap((leg) => leg.lines);
      expect(lines.filter(({ rule }) => rule && !ruleIds.includes(rule))).toEqual([]);
      const told = table.journal.flatMap((leg) => [...leg.readAloud, ...leg.secrets]);
      expect([...told, ...lines.map(({ text, working = "" }) => text + working)].join("\n")).not.toMatch(BROKEN_TEXT);
    }
  });

  if (!WAYS[id]) return;
  test("under any settings, no step is endless or quicker than routes allow for", () => {
    const strides = Object.keys(COMMON_GROUND).flatMap((ground) =>
      [null, "track", "road"].flatMap((by) =>
        ["none", "open water", "ford"].map((crossing) => ({ ...strideOver(commonGround(ground)), by, crossing })),
      ),
    );
    const book = campaignUnder("pace", {});
    const [{ key, options }] = rulebook.system.standing(book).gauges.find(({ picks }) => picks).picks;
    for (let run = 0; run < 300; run++) {
      const luck = luckOf("pace", run);
      const world = changed(book, (draft) => {
        draft.campaign.houseRules = randomRules(reference, luck, 2);
        partyOf(draft).systems[id] = { [key]: oneOf(options, luck).value, isFlying: luck(3) === 1 };
      });
      const { going, leastDays } = WAYS[id].pace(world);
      const days = strides.flatMap((stride) => going(stride).days ?? []);
      expect(leastDays).toBeGreaterThan(0);
      expect(Math.min(...days)).toBeGreaterThanOrEqual(leastDays - 1e-9);
      expect(Math.max(...days)).toBeLessThan(Infinity);
    }
  });
});
