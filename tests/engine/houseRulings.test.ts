import { describe, expect, test } from "vitest";
import { addRegion, COUNTRIES } from "../../src/content/expedition/regions";
import { prepare as prepareWorld, rollOutOfTurn } from "../../src/engine/day/moves";
import { keyAt } from "../../src/engine/hex/land";
import { POINTS_REFERENCE } from "../../src/engine/parts/points/reference";
import { newMember } from "../../src/engine/party/party";
import * as regions from "./expedition/land";
import {
  evasionOf,
  facesWhere,
  flag,
  gauge,
  hex,
  hexesMade,
  idOf,
  milesMade,
  N,
  NE,
  north,
  northward,
  onlyFoe,
  option,
  place,
  S,
  SE,
  START,
  travel,
  where,
} from "./hexes/land";

const under = (id, figures, options = {}) => travel(id.split(".")[0], { ...options, rules: { [id]: figures } });
const shared = (system, id, figures, options = {}) => travel(system, { ...options, rules: { [id]: figures } });
const stateOf = ({ party, play }) => party.systems[play.rulebook.system.id];

describe("a day’s move", () => {
  const river = [flag(north(1), "river")];
  test.each([
    ["hills cost 3", "odnd.movement", { Hills: 3 }, { ground: "hills" }, 1],
    ["a river adds to the ground", "odnd.movement", { riverAddsToGround: true }, { lay: river }, 0.75],
    ["a large party keeps 2", "odnd.movement", { leastHexes: 2 }, { people: 1001 }, 2],
    [
      "fliers pay for mountains",
      "odnd.movement",
      { fliersIgnoreGround: false },
      { ground: "mountains", state: { mount: "Dragon" } },
      8,
    ],
    ["forest halves the miles", "bx.going", { forest: 2 }, { ground: "forest" }, 2],
    [
      "a road ignores swamp",
      "bx.movement",
      { roadIgnoresGround: true },
      { ground: "marsh", lay: [northward("road")] },
      6,
    ],
  ])("%s", (_, id, figures, options, hexes) => {
    expect(hexesMade(under(id, figures, options).toDusk({ course: N }))).toBe(hexes);
  });

  test.each([
    ["an average load makes 24", "adnd.normalMiles", { "Average load": 24 }, {}, 24],
    ["desert is rugged", "adnd.going", { desert: "rugged" }, { ground: "desert" }, 10],
    [
      "a road is two classes better",
      "adnd.movement",
      { roadImproves: 2 },
      { ground: "mountains", lay: [northward("road")] },
      20,
    ],
    ["each hundred costs 3", "adnd.movement", { milesAHundred: 3 }, { people: 201 }, 14],
    ["never under 95%", "adnd.movement", { leastPercent: 95 }, { people: 201 }, 19],
    [
      "a cart goes among trees",
      "adnd.movement",
      { woodsBarWheels: false },
      { ground: "woods", state: { mount: "Cart" } },
      25,
    ],
  ])("%s", (_, id, figures, options, miles) => {
    expect(milesMade(under(id, figures, options).toDusk({ course: N }))).toBe(miles);
  });

  test("no miles in a going bar the way", () => {
    const table = under("adnd.ruggedMiles", { "Average load": 0 }, { ground: "hills" });
    expect(option(table, N).barred).toMatch(/^An average load can’t cross hills without a road/);
  });

  test("without carrying over, spare miles are wasted, but a slow hex is still entered in the end", () => {
    const wasting = (options) => shared("adnd", "march.routes", { carriesOver: false }, options).day({ course: N });
    expect(milesMade(wasting())).toBe(18);
    expect(where(wasting({ ground: "mountains" }).day())).toEqual(north(1));
  });
});

describe("getting lost", () => {
  const IN_FOREST = { ground: "forest", grid: { milesAHex: 8 } };
  test("the roll can go by the ground ahead", () => {
    const lay = [place(START, "city")];
    const table = shared("odnd", "lost.straying", { readsGroundAhead: true }, { ground: "marsh", lay }).give(
      "course",
      N,
    );
    expect(facesWhere(table, 6, () => table.line("lost").text.startsWith("Lost"))).toEqual([1, 2, 3]);
  });

  test.each([true, false])("a passed roll tells them: %s", (realisesOnPass) => {
    const table = shared("bx", "lost.straying", { realisesOnPass }, IN_FOREST).day({ course: N, lost: 1, veer: 4 });
    expect(table.give("course", N).give("lost", 6).party.astray.isRealised).toBe(realisesOnPass);
  });

  test.each([true, false])("they know ground that they have trodden: %s", (knowsOldGround) => {
    const table = shared("bx", "lost.realising", { knowsOldGround }, { ground: "forest", grid: { milesAHex: 16 } }).day(
      {
        course: N,
      },
    );
    expect(table.toDusk({ course: SE, lost: 1, veer: 4 }).party.astray === null).toBe(knowsOldGround);
  });

  test.each([
    [0, false],
    [1, true],
  ])("with %i turns on a day lost, they can steer: %s", (turns, isAsked) => {
    const table = under("odnd.lost", { turns }, { ground: "forest", state: { mount: "Wagon or cart" } });
    table.toDusk({ steers: "yes", course: N, lost: 1, veer: 2 });
    expect(table.play.now.asked.has("way2")).toBe(isAsked);
  });

  test.each([true, false])("they ask the way: %s", (asksTheWay) => {
    const table = shared("bx", "lost.realising", { asksTheWay }, { ...IN_FOREST, lay: [place(hex(NE, NE), "town")] });
    expect(table.toDusk({ course: N, lost: 1, veer: 4 }).party.astray === null).toBe(asksTheWay);
  });

  test.each([
    ["bx.lost", IN_FOREST],
    ["adnd.plain", { grid: { milesAHex: 10 } }],
  ])("under %s they can veer any way", (id, options) => {
    expect(where(under(id, { veers: "any way" }, options).toDusk({ course: N, lost: 1, veer: 3 }))).toEqual(hex(S, S));
  });

  test.each([
    ["a town", { townsAreCities: false }, place(START, "town")],
    ["a river", { riversCount: false }, flag(START, "river")],
  ])("%s can count as its ground", (_, figures, there) => {
    const table = under("odnd.columns", figures, { ground: "desert", lay: [there] }).give("course", N);
    expect(table.prompt.hint).toBe("Desert: lost on 1–3 on the d6.");
  });
});

describe("encounters", () => {
  const met = { course: "rest", encounter: 1 };
  const both = { "encounter.partySurprise": 1, "encounter.foeSurprise": 2 };
  const lay = [onlyFoe()];

  test.each([
    ["bx", "reaction", { Attacks: 6 }, 6, "Reaction: attacks"],
    ["bx", "reaction", { Attacks: 6 }, 7, "Reaction: uncertain"],
    ["odnd", "odnd.reaction", { Uncertain: 10 }, 10, "Reaction: uncertain"],
    ["adnd", "adnd.reaction", { Attacks: 0 }, 1, "Reaction: hostile"],
  ])("%s reaction bands: %s %j, on %i", (system, id, figures, total, text) => {
    const table = shared(system, id, figures).make(rollOutOfTurn, "reaction").give("aside1.reaction", total);
    expect(table.line("aside1.reaction").text).toBe(text);
  });

  test("the bands hold within an encounter too", () => {
    const table = shared("bx", "reaction", { Attacks: 1 }, { lay }).playTo("encounter.ending", met);
    expect(table.line("encounter.reaction").text).toBe("Hostile");
  });

  test.each([
    ["neither", 50],
    ["party", 100],
    ["foe", 0],
  ])("both surprised, and the upper hand is with %s", (whenBoth, percent) => {
    const table = shared("bx", "surprise", { whenBoth }, { lay }).playTo("encounter.ending", { ...met, ...both });
    expect(table.prompt.hint).toContain(`If they flee: ${percent}% to evade.`);
  });

  test("both surprised can meet at the usual distance", () => {
    const table = under("bx.distance", { isShortWhenBoth: false }, { lay }).playTo("encounter.distance", {
      ...met,
      ...both,
    });
    expect(table.prompt.dice).toBe("4d6×10");
  });

  test.each([
    ["higher", 210],
    ["lower", 230],
    ["difference", 220],
  ])("faces 1 and 3 take off the %s", (bothTakeOff, yards) => {
    const rules = { "adnd.distance": { bothTakeOff }, "adnd.surprise": { surprisedUpTo: 3 } };
    const script = { course: "rest", byDay: [0], "morning.partySurprise": 1, "morning.foeSurprise": 3 };
    const table = travel("adnd", { rules, lay }).playTo("morning.ending", script);
    expect(table.line("morning.distance").text).toBe(`${yards} yards`);
  });

  test("a ground’s checks can be changed", () => {
    const table = under("adnd.plain", { morning: false, noon: true }).playTo("byDay", { course: "rest" });
    expect(table.prompt.checks.map(({ label }) => label)).toEqual(["noon", "evening"]);
  });

  test.each([
    ["bx.evasion2", { some: 65 }, 1, 65],
    ["bx.evasion1", { upTo: 5 }, 1, 90],
    ["odnd.evasion2", { few: 45 }, 6, 45],
  ])("five flee five under %s %j", (id, figures, encounter, percent) => {
    const table = under(id, figures, { lay }).playTo("encounter.ending", { course: "rest", encounter });
    expect(evasionOf(table.give("encounter.ending", "fled"))).toBe(percent);
  });

  test("a pursuer that is no faster can still catch them", () => {
    const script = { ...met, "encounter.ending": "fled", "encounter.evade": 100, "encounter.flees": 1 };
    const table = under("bx.evasion", { caughtBySlower: 20 }, { lay }).playTo("encounter.overtaken", script);
    expect(table.prompt.outcomes[0].to).toBe(20);
  });

  test("a hex fled can cost a day’s rest, with three dice", () => {
    const table = under("odnd.rest", { halfDaysAHex: 2, diceAfterChase: 3 }, { lay });
    const flight = { "encounter.ending": "fled", "encounter.evade": 100, "encounter.flees1": 1, "encounter.chase1": 6 };
    expect(stateOf(table.day({ course: "rest", encounter: 6, ...flight })).halfDaysOwed).toBe(2);
    expect(table.playTo("campCheck").prompt.checks).toHaveLength(3);
  });

  test("fliers can be spared the midday check", () => {
    const table = under("odnd.encounter", { hasMidday: false }, { state: { mount: "Dragon" } }).toDusk({ course: N });
    expect(Object.keys(table.rolls)).toEqual(["encounter"]);
  });

  test("a castle can be checked only from where the move ends", () => {
    const table = under("odnd.castles", { onlyAtDusk: true }, { lay: [place(north(1), "castle")] });
    expect(table.playTo(`castle.${idOf(north(1))}`, { course: N }).prompt.hint).toMatch(/2 hexes away: on 1 on a d6/);
  });

  test.each([true, false])("a fortress stays on the map: %s", (staysOnMap) => {
    const rules = {
      "adnd.holdings": { staysOnMap },
      "adnd.fortressSize": { Small: 90 },
      "adnd.heldSmall": { Empty: 90 },
    };
    const script = { course: "rest", byDay: [0], "morning.holding": 1, "morning.size": 90, "morning.held": 90 };
    const table = travel("adnd", { rules }).toDusk(script);
    expect(table.row("encounter")).toContain("Small fortress, empty");
    expect(keyAt(table.leg.world, START)?.site === "castle").toBe(staysOnMap);
  });
});

describe("rest", () => {
  const SPENT = { hoursOwed: 30, isSpent: true };
  test("forcing 30% at 2 hours each takes 60% off the next day", () => {
    const table = under("adnd.forcing", { lightHours: 2 }).day({ forced: "30", course: N }).day();
    expect(milesMade(table)).toBe(26 + 8);
  });

  test("pushing on can be forbidden", () => {
    expect(under("adnd.forcing", { mayPushOn: false }, { state: SPENT }).play.now.asked.has("pushed")).toBe(false);
  });

  test("beasts can roll once, at the chance reached", () => {
    const table = under(
      "adnd.forcing",
      { beastsRollOnce: true },
      { state: SPENT, others: [newMember("mule", "animal", "Mule", 1)] },
    );
    expect(table.playTo("beasts.mule.3", { pushed: "30", course: N }).prompt.checks[0].to).toBe(3);
  });

  test.each([
    [{}, { levelsLost: 5 }, 5],
    [{ levelsReturnTogether: false }, { levelsLost: 5 }, 2],
    [{}, { ...SPENT, levelsLost: 3 }, 3],
    [{ restIsOnTop: false }, { ...SPENT, levelsLost: 3 }, 0],
  ])("a day’s rest under %j, from %j, leaves %i levels lost", (figures, state, left) => {
    expect(stateOf(under("adnd.forcing", figures, { state }).day({ course: "rest" })).levelsLost).toBe(left);
  });

  test("a forced march can need no rest", () => {
    expect(gauge(under("bx.rest", { followsForcing: false }).day({ forced: "yes", course: N }), "rest")).toBe(
      "Rest in 5 days",
    );
  });

  test("a hunt can have its own odds and yield, and count as rest", () => {
    const table = under("bx.food", { huntsUpTo: 4, huntFeeds: "2d8", huntIsRest: true }).day({ course: N });
    table.day({ course: "hunt", food: 4, rations: 16 });
    expect(table.journal[1].lines.map(({ text }) => text)).toContain("Hunting finds 16 rations");
    expect(table.party.daysSinceRest).toBe(0);
  });
});

describe("Expedition", () => {
  const { TO_YONDER } = regions;
  const inRegions = (id, figures, options) =>
    regions.tableIn({ ...options, prepare: (world) => Object.assign(world.campaign.houseRules, { [id]: figures }) });
  const points = ({ rolls }) => Object.keys(rolls).filter((id) => id.startsWith("point"));

  test.each([
    [{ exploresEachWatch: false }, "none", { course: "explore", point1: 1 }, ["point1"]],
    [{ crossesEachWatch: true }, "none", { ...TO_YONDER, pointOnTheWay2: 2 }, ["pointOnTheWay", "pointOnTheWay2"]],
    [{ pathsHavePoints: true }, "trail", TO_YONDER, ["pointOnTheWay"]],
  ])("points under %j", (figures, path, script, rolled) => {
    expect(points(inRegions("expedition.modes", figures, { path }).toDusk(script))).toEqual(rolled);
  });

  test("a trailblaze can leave no trail", () => {
    const table = inRegions("expedition.modes", { leavesTrail: false }, { size: "small", path: "none" });
    table.day(TO_YONDER).day({ pointOnTheWay: 2 });
    expect(table.party.position.region).toBe("yonder");
    expect(Object.values(table.leg.world.links).map(({ path }) => path)).toEqual(["none"]);
  });

  test("being lost can cost both watches", () => {
    const table = inRegions("expedition.lost", { watchesLost: 2 }).toDusk({ course: "explore", lost: 1 });
    expect(points(table)).toEqual([]);
  });

  test("an encounter can be on 1–2, and checked at rest", () => {
    const table = inRegions("expedition.encounter", { upTo: 2, checksAtRest: true });
    table.playTo("encounter", { watch1: "rest", watch2: "rest" });
    expect(facesWhere(table, 8, () => table.line("encounter").text !== "Nothing")).toEqual([1, 2]);
  });

  test.each([
    [false, "d4"],
    [true, "d8"],
  ])("a road and then exploring: by the last watch %s, a %s", (goesByLastWatch, dice) => {
    const table = inRegions("expedition.encounter", { goesByLastWatch }, { size: "small", path: "road" });
    expect(table.playTo("encounter", { ...TO_YONDER, course2: "explore", point2: 1 }).prompt.dice).toBe(dice);
  });

  test("the face can pick the deep point", () => {
    const table = inRegions("points.roll", { deepInOrder: false }).toDusk({ course: "explore", point1: 2, point2: 2 });
    expect(table.line("point2").text).toBe("Deep: Deep point 2");
  });

  test("with no deep point left, a repeat can lead to a new shallow one", () => {
    const table = inRegions("points.roll", { revisits: false }, { size: "small" });
    table.day({ course: "explore", point1: 3, point2: 3 }).toDusk({ course: "explore", point1: 3, point2: 4 });
    expect(table.line("point1").text).toBe("Shallow point 1");
  });

  test.each(["least", "most"])("every kind of country can fill a region with the %s points allowed", (bound) => {
    const { dials } = POINTS_REFERENCE[0];
    const [smallShallow, smallDeep] = [dials.smallShallow[bound], dials.smallDeep[bound]];
    for (const country of COUNTRIES) {
      const prepare = (world) => {
        world.campaign.houseRules["points.counts"] = { smallShallow, smallDeep };
        addRegion(world, { id: "new", name: "New", size: "small", country, link: null });
      };
      const { shallow, deep } = regions.land({ prepare }).regions.new;
      expect([shallow.length, deep.length]).toEqual([smallShallow, smallDeep]);
    }
  });

  test.each([
    [true, 1],
    [false, 4],
  ])("turning back after one watch, retracing %s, takes %i", (retraces, watches) => {
    const table = inRegions("expedition.crossing", { retraces, small: 4, medium: 1 });
    table.make(prepareWorld, (world) =>
      addRegion(world, { id: "far", name: "Far", size: "small", country: null, link: { to: "yonder", path: "trail" } }),
    );
    table.day({ ...TO_YONDER, course2: "region:far" });
    expect(option(table, `region:${regions.HOME}`).working).toMatch(new RegExp(`^${watches} watch`));
  });
});
