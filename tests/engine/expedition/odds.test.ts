import { test } from "vitest";
import { loadRulebook } from "../../../src/content/registry";
import { playOn, usualAnswer } from "../../../src/engine/day/moves";
import { FRESH_LEG, replay } from "../../../src/engine/day/runner";
import { expectMean, expectShare, times } from "../sampling";
import { land, TO_YONDER } from "./land";

const rulebook = await loadRulebook("expedition");

const seeded = (world, seed) => ({ ...world, campaign: { ...world.campaign, seed: `trial${seed}` } });
const has = (leg, prompt, text) => leg.lines.some((line) => line.prompt === prompt && line.text.startsWith(text));

/** The first day of many campaigns, on the app's dice. */
function firstDays(count, options, open) {
  const world = land({ size: "large", ...options });
  const untilDusk = (prompt, leg) => (prompt.kind === "describe" ? undefined : usualAnswer(prompt, leg));
  const start = { ...FRESH_LEG, answers: { course: { value: TO_YONDER.course } }, ...open };
  return times(count, (seed) => replay(seeded(world, seed), rulebook, start, untilDusk).leg);
}

test("off the paths, half of 3,000 days lose a watch (± 0.037)", { timeout: 60_000 }, () => {
  expectShare(
    firstDays(3000, { path: "none" }).map((leg) => has(leg, "lost", "Lost")),
    1 / 2,
  );
});

test.each([
  ["none", 8],
  ["trail", 6],
  ["road", 4],
])("path %s meets something on 1 in %i of 6,000 days (± 0.023 at most)", { timeout: 60_000 }, (path, sides) => {
  expectShare(
    firstDays(6000, { path }).map((leg) => has(leg, "encounter.ending", "")),
    1 / sides,
  );
});

test("each side is surprised in a third of 3,000 encounters, whatever the other does", { timeout: 60_000 }, () => {
  const legs = firstDays(3000, {}, { interruptions: [{ kind: "encounter", at: null, step: "course" }] });
  const party = legs.map((leg) => has(leg, "aside1.partySurprise", "Surprised"));
  const foe = legs.map((leg) => has(leg, "aside1.foeSurprise", "Surprised"));
  expectShare(party, 1 / 3);
  expectShare(foe, 1 / 3);
  expectShare(
    party.map((is, trial) => is && foe[trial]),
    1 / 9,
  );
});

/** Works out the rule exactly: each roll is a new shallow point, or else the next deep one. */
function momentsOfRolls(sides, deepLeft, seen = 0, rolls = 0) {
  if (deepLeft === 0) return [rolls, rolls ** 2];
  const repeat = seen > 0 ? momentsOfRolls(sides, deepLeft - 1, seen, rolls + 1) : [0, 0];
  const fresh = seen < sides ? momentsOfRolls(sides, deepLeft, seen + 1, rolls + 1) : [0, 0];
  return [0, 1].map((power) => (repeat[power] * seen + fresh[power] * (sides - seen)) / sides);
}

test.each([
  ["small", 3.21875, 4, 1],
  ["medium", 8.087, 8, 3],
  ["large", 14.3933, 12, 6],
])(
  "a %s region takes %d point rolls on average, over 600 (± 0.24 at most)",
  { timeout: 60_000 },
  (size, mean, sides, deep) => {
    const world = land({ size });
    const counts = times(600, (seed) => {
      let rolls = 0;
      playOn(seeded(world, seed), rulebook, FRESH_LEG, (prompt, leg) => {
        if (leg.events.includes("Fully explored: Home")) return undefined;
        if (prompt.kind === "roll" && prompt.step === "point") rolls++;
        return usualAnswer(prompt, leg);
      });
      return rolls;
    });
    const [exact, square] = momentsOfRolls(sides, deep);
    expectMean(counts, mean, Math.sqrt(square - exact ** 2));
  },
);
