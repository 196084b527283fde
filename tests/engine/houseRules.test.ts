import { describe, expect, test } from "vitest";
import { loadRulebook, SYSTEMS } from "../../src/content/registry";
import { DAY_REFERENCE } from "../../src/engine/day/reference";
import { luckOf, oneOf } from "../../src/engine/dice/luck";
import { strideOver } from "../../src/engine/hex/stride";
import { COMMON_GROUND, commonGround } from "../../src/engine/hex/terrain";
import { checkSetting } from "../../src/engine/rules/dial";
import { clausesOf, setFigure } from "../../src/engine/rules/reference";
import { travel as adnd } from "../../src/engine/systems/adnd/travel";
import { travel as bx } from "../../src/engine/systems/bx/travel";
import { travel as odnd } from "../../src/engine/systems/odnd/travel";
import { changed, partyOf } from "../../src/engine/world/world";
import { randomRules, settingsOf } from "../model/rules";

const WAYS = { odnd, adnd, bx };
const BROKEN_TEXT = /undefined|NaN|Infinity|[{}]|\b1–0\b|\b7–6\b/;

describe.each(SYSTEMS.map(({ id }) => id))("%s", async (id) => {
  const rulebook = await loadRulebook(id, ["points"]);
  const campaigns = await SYSTEMS.find((listing) => listing.id === id).campaigns();
  const lists = await Promise.all([rulebook.system, ...(rulebook.parts ?? [])].map((each) => each.reference()));
  const reference = [...lists.flat(), ...DAY_REFERENCE];
  const ruleIds = reference.map(({ rule }) => rule.id);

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
        for (const value of settingsOf(dial, luckOf("between")).filter((each) => each !== rule.figures[key])) {
          const houseRules = {};
          setFigure(houseRules, sheet, key, value);
          const reworded = clausesOf(sheet, houseRules).filter(({ text }) => !printed.includes(text));
          expect([...new Set(reworded.map(({ origin }) => origin))], `${rule.id}: ${key} ${value}`).toEqual(["house"]);
          expect(reworded.map(({ text }) => text).join(" ")).not.toMatch(BROKEN_TEXT);
        }
      }
    }
  });

  if (!WAYS[id]) return;
  test("under any settings, no step is endless or quicker than routes allow for", () => {
    const strides = Object.keys(COMMON_GROUND).flatMap((ground) =>
      [null, "track", "road"].flatMap((by) =>
        ["none", "open water", "ford"].map((crossing) => ({ ...strideOver(commonGround(ground)), by, crossing })),
      ),
    );
    const book = campaigns.sampleCampaign("pace");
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
