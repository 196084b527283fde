import { describe, expect, test } from "vitest";
import { loadRulebook, SYSTEMS } from "../../src/content/registry";
import { afterLeg, rollTheDay, usualAnswer } from "../../src/engine/day/moves";
import { FRESH_LEG, replay } from "../../src/engine/day/runner";
import { obstacleOf, outlookOf } from "../../src/engine/forecast/outlook";
import { MOST_DAYS, trialsOf } from "../../src/engine/forecast/trial";
import { within } from "../../src/engine/hex/hex";
import { mapTruly } from "../../src/engine/hex/land";
import { partyOf } from "../../src/engine/world/world";
import { HOME, land as regions } from "./expedition/land";
import { land, N, north, northward, onlyFoe, patch, SE, START, tableAt } from "./hexes/land";
import { expectMean, expectShare, times } from "./sampling";
import { playOf } from "./table";

async function forecast(world, goal, count) {
  const play = trialsOf(world, await loadRulebook(world.campaign.system, world.campaign.parts), goal);
  return times(count, (trial) => play(`trial ${trial}`));
}

const FAIR = { temperature: 0, cloud: "clear", wind: "calm", hasFog: false, rainStarts: 0 };
const each = (trials, key) => trials.map((trial) => trial[key]);
const only = (trials, key) => [...new Set(each(trials, key))];
const mapped = (world) => {
  for (const hex of within(START, 12)) mapTruly(world, hex, "told of");
};
const rations = (amount) => (world) => {
  partyOf(world).supplies[0].amount = amount;
};
/** Under B/X, 24 miles a day and half again by road: two 18-mile hexes a day, with no lost roll. */
const road = ({ lay = [], ...more } = {}) =>
  land("bx", { grid: { milesAHex: 18 }, lay: [northward("road"), mapped, ...lay], ...more });

describe("on a road", () => {
  test("ten hexes take five days, with binomial encounters", async () => {
    const trials = await forecast(road(), { hex: north(10) }, 1500);
    expect([only(trials, "end"), only(trials, "days"), only(trials, "wasLost")]).toEqual([["done"], [5], [false]]);
    expectMean(each(trials, "encounters"), 5 / 6, Math.sqrt(5 * (1 / 6) * (5 / 6)));
    expectShare(
      each(trials, "encounters").map((count) => count === 0),
      (5 / 6) ** 5,
    );
  });

  test("house rules change the days and the encounters", async () => {
    const rules = { "bx.encounter": { clear: 3 }, "bx.rest": { daysOfTravel: 2 } };
    const trials = await forecast(road({ rules }), { hex: north(10) }, 400);
    // Two days on, one off, two on, one off, one on. A day of rest has its check too.
    expect(only(trials, "days")).toEqual([7]);
    expectMean(each(trials, "encounters"), 3.5, Math.sqrt(7 / 4));
  });

  test.each([
    [25, []],
    [24, ["food"]],
  ])("five people with %i rations for five days lack %j", async (amount, wants) => {
    for (const trial of await forecast(road({ lay: [rations(amount)] }), { hex: north(10) }, 5))
      expect(trial.wants).toEqual(wants);
  });

  test("foragers one ration short go hungry unless one of five 1-in-6 rolls finds food", async () => {
    const trials = await forecast(road({ lay: [rations(24)], state: { forages: true } }), { hex: north(10) }, 1000);
    expectShare(
      trials.map(({ wants }) => wants.includes("food")),
      (5 / 6) ** 5,
    );
  });

  test("a day already played stands, and is not counted", async () => {
    const { play } = tableAt(road({ lay: [onlyFoe()] })).toDusk({ course: N, encounter: 1 });
    const trials = await forecast(play.world, { hex: north(10) }, 600);
    expect(only(trials, "days")).toEqual([4]);
    expectMean(each(trials, "encounters"), 4 / 6, Math.sqrt(4 * (1 / 6) * (5 / 6)));
  });

  test("a day spent going the wrong way has to be made good", async () => {
    const { play } = tableAt(road()).toDusk({ course: SE });
    expect(Math.min(...each(await forecast(play.world, { hex: north(10) }, 50), "days"))).toBeGreaterThan(5);
  });
});

test("a day's march through B/X forest goes wrong 2 times in 6, and takes longer when it does", async () => {
  const trials = await forecast(land("bx", { ground: "forest", lay: [mapped] }), { hex: north(2) }, 1000);
  expectShare(each(trials, "wasLost"), 2 / 6);
  expect(
    only(
      trials.filter(({ wasLost }) => !wasLost),
      "days",
    ),
  ).toEqual([1]);
  expect(outlookOf(trials).nineInTen).toBeGreaterThan(1);
  expect(outlookOf(trials).ending("done")).toBeGreaterThan(0.99);
});

describe("under Expedition", () => {
  // With one watch a day and nobody lost, a day is one point roll. The deviations are upper bounds: half the range.
  test.each([
    ["small", 3.21875, 1.5],
    ["medium", 8.087, 3.5],
    ["large", 14.3933, 5.5],
  ])("a %s region takes %d point rolls on average", async (size, mean, deviation) => {
    const prepare = (world) => {
      world.campaign.houseRules = { "expedition.watches": { forTravel: 1 }, "expedition.lost": { lostUpTo: 0 } };
    };
    const trials = await forecast(regions({ size, prepare }), { region: HOME, explores: true }, 1000);
    expectMean(each(trials, "days"), mean, deviation);
  });

  test("a medium region is crossed by trail in four watches, with a 1-in-6 check each day", async () => {
    const trials = await forecast(regions(), { region: "yonder" }, 1000);
    expect([only(trials, "days"), only(trials, "wasLost")]).toEqual([[2], [false]]);
    expectMean(each(trials, "encounters"), 2 / 6, Math.sqrt(2 * (1 / 6) * (5 / 6)));
  });

  test("there is no way to a region with no link, and a hex is refused", async () => {
    const world = regions({ prepare: (world) => Object.assign(world, { links: {} }) });
    expect(only(await forecast(world, { region: "yonder" }, 3), "end")).toEqual(["no way"]);
    await expect(forecast(world, { hex: START }, 1)).rejects.toThrow("travels over regions");
  });
});

test("a Taiga hex is explored by ten days' happenstances", async () => {
  const world = (await SYSTEMS.find(({ id }) => id === "taiga").campaigns()).sampleCampaign("seed");
  expect(only(await forecast(world, { explores: partyOf(world).position.hex }, 20), "days")).toEqual([10]);
});

test.each([
  ["unknown ground", land("bx", { grid: { isOnPaper: true } })],
  ["no way", land("bx", { lay: [patch(north(10), "water"), mapped] })],
  ["too long", road({ state: { baseMove: 1 } })],
])("a trial can end with: %s", async (end, world) => {
  const trials = await forecast(world, { hex: north(10) }, 5);
  expect(only(trials, "end")).toEqual([end]);
  expect(Math.max(...each(trials, "days"))).toBeLessThanOrEqual(MOST_DAYS);
  expect(outlookOf(trials)).toMatchObject({ median: undefined, bars: [] });
});

test("weather that the referee has set stands: one day of killing heat drinks the skins dry", async () => {
  const thirstyUnder = async (temperature) => {
    const world = road();
    world.campaign.parts = ["weather"];
    for (let day = 1; day <= 5; day++) world.weather[day] = { ...FAIR, temperature: day === 3 ? temperature : 0 };
    partyOf(world).supplies[1].amount = 25;
    return outlookOf(await forecast(world, { hex: north(10) }, 20)).shortOf("water");
  };
  expect([await thirstyUnder(0), await thirstyUnder(4)]).toEqual([0, 1]);
});

function deepFrozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(deepFrozen);
  return value;
}

test.each(SYSTEMS)("$name: it writes nothing to the campaign, and doesn't use its dice", async (listing) => {
  const sample = (await listing.campaigns()).sampleCampaign("seed");
  const world = structuredClone(sample);
  if (listing.usesHexes) world.campaign.parts = ["weather", "bushcraft", "points"];
  const { position, journey } = partyOf(world);
  const goal = listing.usesHexes ? { hex: journey.destination } : { region: position.region, explores: true };
  const rulebook = await loadRulebook(listing.id, world.campaign.parts);
  // Today's weather is the one thing that the campaign's seed has already decided.
  world.weather[1] = FAIR;
  const nextDay = rollTheDay(playOf(structuredClone(world), rulebook));

  const trials = await forecast(deepFrozen(world), goal, 8);
  expect(each(trials, "end")).toContain("done");
  expect(await forecast({ ...world, campaign: { ...world.campaign, seed: "other" } }, goal, 8)).toEqual(trials);
  expect(rollTheDay(playOf(world, rulebook))).toEqual(nextDay);
});

test("the median and 9 in 10 count unfinished trials as longest, and the bars hold every finished one", () => {
  const trial = (days, end = "done") => ({ end, days, encounters: 0, wasLost: false, wants: [] });
  const twenty = times(20, (place) => trial(place + 1));
  expect(outlookOf(twenty)).toMatchObject({ median: 10, nineInTen: 18 });
  expect(outlookOf(twenty).bars).toEqual([
    ...times(6, (bar) => ({ from: 3 * bar + 1, to: 3 * bar + 3, share: 0.15 })),
    { from: 19, to: 20, share: 0.1 },
  ]);
  expect(outlookOf([...twenty, ...times(4, () => trial(1, "no way"))])).toMatchObject({
    median: 12,
    nineInTen: undefined,
  });
});

test("trials that all stop at unknown ground tell nothing, and one that finishes tells something", async () => {
  const stopped = await forecast(land("bx", { grid: { isOnPaper: true } }), { hex: north(10) }, 5);
  expect(obstacleOf(stopped)).toBe("unknown ground");
  expect(obstacleOf([...stopped, ...(await forecast(road(), { hex: north(2) }, 1))])).toBeUndefined();
});

test("under Wilderness Mastery, a party with one day's water looks for more on a longer road", async () => {
  const thirsty = (world) => Object.assign(partyOf(world).supplies[1], { amount: 5, isUsed: true });
  const world = land("mastery", { lay: [northward("road"), northward("river"), mapped, thirsty] });
  const trials = await forecast(world, { hex: north(12) }, 4);
  expect(Math.min(...each(trials, "days"))).toBeGreaterThan(2);
  expect(outlookOf(trials).shortOf("water")).toBeLessThan(0.5);
});

// A trial leaves out the words and the details of each encounter, which must make no difference to the figures.
test.each(["odnd", "adnd", "bx", "mastery", "taiga"])(
  "under %s, trials agree with days played in full",
  async (system) => {
    const rulebook = await loadRulebook(system);
    const start = road({ lay: [(world) => Object.assign(world.campaign, { system })] });
    Object.assign(partyOf(start).journey, { destination: north(6), course: "route" });
    const played = times(200, (run) => {
      let world = { ...start, campaign: { ...start.campaign, seed: `full ${run}` } };
      const journey = { days: 0, encounters: 0 };
      while (partyOf(world).journey.destination) {
        const { leg } = replay(world, rulebook, FRESH_LEG, usualAnswer);
        journey.days++;
        journey.encounters += leg.encounters;
        world = afterLeg(leg);
      }
      return journey;
    });
    const trials = await forecast(start, { hex: north(6) }, 2000);
    for (const figure of ["days", "encounters"]) {
      const mean = each(trials, figure).reduce((sum, value) => sum + value) / trials.length;
      const variance = each(trials, figure).reduce((sum, value) => sum + (value - mean) ** 2, 0) / trials.length;
      // Under some systems the days on a road never vary.
      expectMean(each(played, figure), mean, Math.sqrt(variance) || Number.EPSILON);
    }
  },
);
