import assert from "node:assert/strict";
import * as v from "valibot";
import { resultsOf } from "../../src/engine/day/record";
import { openLegOf, replay } from "../../src/engine/day/runner";
import { entry } from "../../src/engine/day/schema";
import { asParty } from "../../src/engine/day/settle";
import { parseDice } from "../../src/engine/dice/notation";
import { totalsOf } from "../../src/engine/dice/totals";
import { landOf } from "../../src/engine/hex/land";
import { standingOf } from "../../src/engine/systems/system";
import { rangeFaults } from "../../src/engine/tables/check";
import { world as worldSchema } from "../../src/engine/world/schema";
import { todayOf } from "../../src/engine/world/world";

const BROKEN_TEXT = /undefined|NaN|Infinity|\bnull\b|\[object|[{}]|\[\[|\b1–0\b|\b7–6\b/;
const frozen = new WeakSet();

/** Any write to a world that has been stored then throws. */
export function freeze(value) {
  if (typeof value !== "object" || value === null || frozen.has(value)) return value;
  frozen.add(Object.freeze(value));
  if (typeof value[0] !== "number" || !Array.isArray(value)) for (const key in value) freeze(value[key]);
  return value;
}

export function checkText(shown) {
  if (typeof shown === "string") {
    if (BROKEN_TEXT.test(shown)) assert.fail(`Broken text: ${shown}`);
  } else if (typeof shown === "object") for (const key in shown) checkText(shown[key]);
  else assert.ok(!Number.isNaN(shown), "NaN is shown");
}

function checkShape(schema, value, name) {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (issue) assert.fail(`${name}.${v.getDotPath(issue)}: ${issue.message}`);
}

export function checkRows(changes) {
  for (const { kind, id, after } of changes) {
    const schema = worldSchema.entries[kind];
    if (after !== undefined) checkShape(kind === "campaign" ? schema : schema.value, after, `${kind}.${id}`);
  }
}

function checkRule({ rule }, ruleIds) {
  if (rule && !ruleIds.has(rule)) assert.fail(`There is no rule called ${rule}`);
}

export function checkEntries(written, ruleIds) {
  for (const each of written) {
    checkShape(entry, each, "entry");
    checkText(each);
    for (const line of each.lines ?? []) checkRule(line, ruleIds);
  }
}

/** No party goes back in time, or passes a day that the journal doesn't have. Gives the number of days passed. */
export function checkDays(before, after, closed) {
  let passed = 0;
  for (const party of Object.keys(before.parties).filter((id) => after.parties[id])) {
    const [first, last] = [before, after].map((world) => todayOf(asParty(world, party)));
    assert.ok(first <= last, "The date went back");
    for (let day = first; day < last; day++, passed++)
      assert.ok(
        closed.some((leg) => leg.party === party && leg.day === day),
        `Day ${day} is not in the journal`,
      );
  }
  return passed;
}

const checkedPrompts = new Set();

function checkOutcomes({ id, dice, outcomes }, { tables }) {
  const ranges = `${dice} ${outcomes.map(({ from, to }) => `${from}–${to}`)}`;
  if (checkedPrompts.has(ranges)) return;
  const takers = (total) => outcomes.filter(({ from, to }) => from <= total && total <= to).length;
  const isSound =
    outcomes.every(({ from, to }) => from <= to) && totalsOf(parseDice(dice)).every((n) => takers(n) === 1);
  if (isSound) return checkedPrompts.add(ranges);
  // The referee may save a table with gaps in it.
  const isTheirs = Object.values(tables).some((table) => rangeFaults(table).length > 0);
  assert.ok(isTheirs, `Not every total of ${id} has one outcome: ${ranges}`);
}

function checkPrompt(prompt, world, ruleIds) {
  if (prompt.kind === "describe") return;
  checkText(prompt);
  assert.ok(prompt.rule, `${prompt.id} names no rule`);
  checkRule(prompt, ruleIds);
  if (prompt.outcomes) checkOutcomes(prompt, world);
  if (prompt.kind !== "choice") return;
  const isOpen = prompt.options.some(({ value, barred }) => value === prompt.suggested && !barred);
  assert.ok(isOpen, `The suggestion for ${prompt.id} can’t be chosen`);
}

/** All that the Day screen draws. */
export function screenOf({ rulebook, now: { prompt, leg } }) {
  const { lines, readAloud, secrets } = leg;
  return { prompt, lines, readAloud, secrets, standing: standingOf(rulebook, leg.world) };
}

export function checkPlay(play, ruleIds) {
  const { world, rulebook, now } = play;
  checkText(screenOf(play));
  for (const prompt of [now.prompt, ...now.asked.values()]) checkPrompt(prompt, world, ruleIds);
  // A new campaign has shown nothing yet.
  if (world.openLegs[world.campaign.party]) assert.deepEqual(resultsOf(now.leg.lines), openLegOf(world).shown);
  for (const id of Object.keys(world.parties)) {
    const { prompt, leg } = id === world.campaign.party ? now : replay(asParty(world, id), rulebook);
    assert.ok(prompt, "A waiting party has no question left");
    const { hex, region } = leg.party.position;
    const isSomewhere = rulebook.system.ground === "hexes" ? landOf(leg.world).ground(hex) : leg.world.regions[region];
    assert.ok(isSomewhere, "A party is off the map");
  }
}
