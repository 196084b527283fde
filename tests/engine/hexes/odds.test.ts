import { expect, test } from "vitest";
import { usualAnswer } from "../../../src/engine/day/moves";
import { FRESH_LEG, replay } from "../../../src/engine/day/runner";
import { expectShare, times } from "../sampling";
import { flag, land, N, place, RULEBOOKS, START } from "./land";

const DAYS = 600;

/** First days on the app's dice, each played only as far as `isWanted` holds of its questions. */
function simulate(world, name, course, isWanted) {
  return times(DAYS, (day) => {
    const seeded = { ...world, campaign: { ...world.campaign, seed: `${name} ${day}` } };
    return replay(seeded, RULEBOOKS[world.campaign.system], FRESH_LEG, (prompt, leg) => {
      if (prompt.id === "course") return { value: course };
      return isWanted(prompt) ? usualAnswer(prompt, leg) : undefined;
    });
  });
}

const anyOf = (checks, sides = 10) => 1 - (1 - 1 / sides) ** checks;
const SPECIAL = {
  river: { lay: [flag(START, "river")] },
  city: { lay: [place(START, "city")] },
  "sparse forest": { ground: { cover: "forest", population: "sparse" } },
  "dense forest": { ground: { cover: "forest", population: "dense" } },
};

test.each([
  ["odnd", "plains", 0, 1 / 6],
  ["odnd", "woods", 2 / 6, 2 / 6],
  ["odnd", "river", 1 / 6, 2 / 6],
  ["odnd", "swamp", 3 / 6, 3 / 6],
  ["odnd", "mountains", 2 / 6, 3 / 6],
  ["odnd", "desert", 3 / 6, 2 / 6],
  ["odnd", "city", 0, 1 / 6],
  ["adnd", "plains", 0.1, anyOf(3)],
  ["adnd", "scrub", 0.3, anyOf(4)],
  ["adnd", "forest", 0.7, anyOf(6)],
  ["adnd", "rough", 0.3, anyOf(3)],
  ["adnd", "desert", 0.4, anyOf(3)],
  ["adnd", "hills", 0.2, anyOf(3)],
  ["adnd", "mountains", 0.5, anyOf(2)],
  ["adnd", "marsh", 0.6, anyOf(6)],
  ["adnd", "sparse forest", 0.7, anyOf(6, 12)],
  ["adnd", "dense forest", 0.7, anyOf(6, 20)],
  ["bx", "plains", 1 / 6, 1 / 6],
  ["bx", "rough", 2 / 6, 2 / 6],
  ["bx", "hills", 2 / 6, 2 / 6],
  ["bx", "forest", 2 / 6, 2 / 6],
  ["bx", "mountains", 2 / 6, 3 / 6],
  ["bx", "desert", 3 / 6, 2 / 6],
  ["bx", "jungle", 3 / 6, 3 / 6],
  ["bx", "swamp", 3 / 6, 3 / 6],
  ["bx", "dense forest", 2 / 6, 1 / 6],
])("under %s, days in %s match the lost and encounter odds", (system, ground, lost, met) => {
  // Hexes this wide take more than a day, which spares the simulation from walking them.
  const world = land(system, { grid: { milesAHex: 100 }, ...(SPECIAL[ground] ?? { ground }) });
  const name = `${system} ${ground}`;
  const strayed = simulate(world, name, N, ({ id }) => id === "lost").map(({ prompt }) => prompt.id === "veer");
  if (lost === 0) expect(strayed).not.toContain(true);
  else expectShare(strayed, lost);
  const days = simulate(world, name, "rest", ({ group, kind }) => !group && kind !== "describe");
  expectShare(
    days.map(({ prompt }) => prompt.kind !== "describe"),
    met,
  );
});
