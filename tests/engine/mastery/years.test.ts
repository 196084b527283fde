import fc from "fast-check";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { dateOf, morningOf } from "../../../src/engine/calendar/calendar";
import { answer, pressBigButton, rollOutOfTurn, rollTheDay } from "../../../src/engine/day/moves";
import { within } from "../../../src/engine/hex/hex";
import { bodyOf } from "../../../src/engine/parts/weather/exposure";
import { forecastFor } from "../../../src/engine/parts/weather/weather";
import { world as worldSchema } from "../../../src/engine/world/schema";
import { flag, idOf, patch, place, START } from "../hexes/land";
import { times } from "../sampling";
import { activity, checksMade, clock, damageTo, MASTERY, person, tableIn, wilds } from "./wilds";

vi.setConfig({ testTimeout: 60_000 });

const GROUNDS = ["plains", "woods", "forest", "swamp", "hills", "wooded hills", "mountains", "peaks"];
const anyDay = fc.record({
  seed: fc.nat(),
  day: fc.integer({ min: 1, max: 3 * 365 }),
  ground: fc.constantFrom(...GROUNDS),
  gear: fc.record({ hasFire: fc.boolean(), hasShelter: fc.boolean(), allHaveFurs: fc.boolean() }),
});

function worldOn({ seed, day = 1, ...options }) {
  const world = wilds({ ...options, weather: "natural" });
  world.campaign.seed = `${seed}`;
  world.parties.party.minutes = morningOf(day);
  return world;
}

const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns, endOnFailure: true });

test("over 30 years, each month's weather fills its season's range and never leaves it", () => {
  const seen = times(12, () => new Set());
  for (let seed = 0; seed < 10; seed++) {
    const world = worldOn({ seed });
    for (let day = 1; day <= 3 * 365; day++) {
      const { temperature, fall, falls } = forecastFor(world, day);
      seen[dateOf(world.campaign.calendar, day).month - 1].add(temperature);
      expect([fall, falls[1] <= day * 24 * 60]).toEqual([temperature <= -2 ? "snow" : "rain", true]);
    }
  }
  const [winter, between, summer] = ["-3 to 0", "-2 to 2", "0 to 3"];
  expect(seen.map((steps) => `${Math.min(...steps)} to ${Math.max(...steps)}`)).toEqual([
    winter,
    winter,
    between,
    between,
    between,
    summer,
    summer,
    summer,
    between,
    between,
    between,
    winter,
  ]);
});

test("looking ahead changes neither the weather nor the days that are played", () => {
  holds(6, anyDay, (options) => {
    const [looked, unlooked] = [worldOn(options), worldOn(options)];
    const backwards = times(365, (ahead) => forecastFor(looked, options.day + 364 - ahead));
    expect(looked).toEqual(unlooked);
    const [one, other] = [looked, unlooked].map((world) => {
      const table = tableIn(world);
      while (table.leg.day < options.day + 2) table.make(pressBigButton);
      return table;
    });
    expect(one.journal).toEqual(other.journal);
    expect(times(365, (ahead) => forecastFor(other.leg.world, options.day + ahead))).toEqual(backwards.reverse());
  });
});

test("an activity split in two crosses the same checks, and gives the same exposure, as one unbroken", () => {
  const splits = fc.constantFrom([1, 1], [1, 3], [2, 4], [6, 2], [4, 8], [6, 6]);
  const noGame = new Proxy({}, { has: (_, id) => id.endsWith(".hunt"), get: () => 6 });
  let [hurt, checks] = [0, 0];
  holds(50, anyDay, fc.constantFrom("wait", "hunt"), splits, (options, task, [first, second]) => {
    const [whole, split] = [
      ["course2", activity(task, first + second)],
      ["course3", { ...activity(task, first), ...activity(task, second, 2) }],
    ].map(([end, script]) => {
      const table = tableIn(worldOn(options), MASTERY, noGame).playTo(end, script);
      const body = bodyOf(table.leg.world, table.party.members[0]);
      const rolls = Object.keys(table.rolls).length;
      return { time: clock(table), checks: checksMade(table), rolls, damage: damageTo(table), body };
    });
    expect(split).toEqual(whole);
    hurt += whole.damage;
    checks += whole.checks.length;
  });
  expect(Math.min(hurt, checks)).toBeGreaterThan(20);
});

test("worse weather never lengthens sight", () => {
  const [CLOUDS, WINDS] = [
    ["clear", "cloudy", "mostly cloudy", "overcast"],
    ["doldrum", "calm", "windy", "gale"],
  ];
  const worse = (ladder, now, steps) => ladder[Math.min(3, ladder.indexOf(now) + steps)];
  const country = fc.array(fc.constantFrom(...GROUNDS, "plains", "plains"), { minLength: 91, maxLength: 91 });
  let shortened = 0;
  holds(
    150,
    anyDay,
    country,
    fc.nat(23),
    fc.nat(3),
    fc.nat(3),
    fc.boolean(),
    (options, grounds, hour, clouds, winds, fog) => {
      const world = worldOn({ ...options, lay: within(START, 5).map((hex, at) => patch(hex, grounds[at])) });
      world.parties.party.minutes = ((options.day - 1) * 24 + hour) * 60;
      const before = MASTERY.system.sight(world).map(idOf);
      const { temperature, cloud, wind, hasFog, rainStarts } = forecastFor(world, options.day);
      const sky = { cloud: worse(CLOUDS, cloud, clouds), wind: worse(WINDS, wind, winds), hasFog: hasFog || fog };
      const after = MASTERY.system.sight({ ...world, weather: { [options.day]: { temperature, rainStarts, ...sky } } });
      expect(before).toEqual(expect.arrayContaining(after.map(idOf)));
      shortened += Number(after.length < before.length);
    },
  );
  expect(shortened).toBeGreaterThan(20);
});

test("random play in any season and country always reaches the next morning, in a sound state", () => {
  const country = fc.array(fc.constantFrom(...GROUNDS, "water", "impassable"), { minLength: 19, maxLength: 19 });
  const taps = fc.array(fc.nat(9999), { minLength: 30, maxLength: 30 });
  const reached = new Set();
  holds(16, anyDay, country, taps, (options, grounds, numbers) => {
    const around = within(START, 2);
    const lay = [
      ...around.map((hex, at) => patch(hex, grounds[at])),
      ...around.filter((_, at) => at % 4 === 0).map((hex) => flag(hex, "river")),
      patch(START, options.ground),
      place(START, "lair"),
    ];
    const table = tableIn(worldOn({ ...options, lay, water: 3, members: [person("Ann"), person("Bo")] }));
    // Only with real dice does play stop at a lost roll or a check.
    table.play.usesOwnDice = numbers[0] % 2 === 0;
    for (const n of numbers) {
      const { prompt } = table;
      const open = prompt.options?.filter(({ barred }) => !barred) ?? [];
      const value = n % 3 === 0 && prompt.layout === "rose" ? "activity" : open[n % open.length]?.value;
      if (n % 23 === 1) table.make(rollOutOfTurn, "encounter");
      else if (value) table.make(answer, prompt, { value });
      else table.make(n % 2 ? pressBigButton : rollTheDay);
      reached.add(prompt.label);
    }
    const { day } = table.leg;
    for (let press = 0; press < 200 && table.leg.day === day; press++) table.make(pressBigButton);
    expect(table.leg.day).toBe(day + 1);
    expect(v.safeParse(worldSchema, table.play.world).issues).toBeUndefined();
    expect(table.journal.flatMap((leg) => [...leg.readAloud, ...leg.secrets]).join()).not.toMatch(
      /undefined|NaN|[{}]|\[\[/,
    );
  });
  expect([...reached]).toEqual(expect.arrayContaining(["Activity", "Lost", "Check", "Ended"]));
});
