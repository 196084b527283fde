import { describe, expect, test } from "vitest";
import { addRegion } from "../../src/content/expedition/regions";
import { keyAt } from "../../src/engine/hex/land";
import { newMember } from "../../src/engine/party/party";
import { setFigure } from "../../src/engine/rules/reference";
import { REFERENCE as ODND } from "../../src/engine/systems/odnd/reference";
import * as regions from "./expedition/land";
import {
  facesOf,
  facesWhere,
  gauge,
  gotAway,
  hex,
  hexesMade,
  idOf,
  milesMade,
  N,
  NE,
  NW,
  north,
  northward,
  onlyFoe,
  patch,
  place,
  START,
  travel,
  where,
} from "./hexes/land";

const under = (id, figures, options = {}) => travel(id.split(".")[0], { ...options, rules: { [id]: figures } });
const bands = ({ prompt }) => [prompt.dice, ...prompt.outcomes.map(({ from, to, text }) => `${from}-${to} ${text}`)];

describe("a table’s bands cover every total of changed dice", () => {
  test.each([
    [{ dice: "d20", Negative: 8, Uncertain: 14 }, ["d20", "1-8 Negative", "9-14 Uncertain", "15-20 Positive"]],
    [{ dice: "d6" }, ["d6", "1-5 Negative", "6-6 Uncertain"]],
    [{ dice: "2d6+5" }, ["2d6+5", "7-8 Uncertain", "9-17 Positive"]],
    [{ Negative: 100 }, ["2d6", "2-12 Negative"]],
  ])("reaction with %j", (figures, table) => {
    expect(
      bands(
        under("odnd.reaction", figures, { lay: [onlyFoe()] }).playTo("encounter.reaction", {
          course: "rest",
          encounter: 6,
        }),
      ),
    ).toEqual(table);
  });

  test("a fortress’s size on a d6", () => {
    const table = under("adnd.fortressSize", { dice: "d6", Small: 3, Medium: 5 }).playTo("morning.size", {
      course: "rest",
      byDay: [0],
      "morning.holding": 1,
    });
    expect(bands(table)).toEqual(["d6", "1-3 Small", "4-5 Medium", "6-6 Large"]);
  });
});

describe("the size of a die", () => {
  const meeting = (system, rules) => travel(system, { rules, lay: [onlyFoe()] });

  // Five flee five wolves of a possible 100, at the same speed, on the plains in daylight.
  test.each([
    ["odnd", "encounter", { encounter: 6 }, 20, 6], // 30%
    ["bx", "encounter", { encounter: 1 }, 6, 3], // 50%
    ["adnd", "morning", { byDay: [0], "morning.light": "starlight", "morning.faster1": "neither" }, 10, 4], // 80 − 50 + 10 − 20 + 20
  ])("%s evades by the nearest number of faces", (system, id, script, sides, upTo) => {
    const table = meeting(system, { [`${system}.evasion`]: { die: `d${sides}` } })
      .playTo(`${id}.ending`, { course: "rest", ...script })
      .give(`${id}.ending`, "fled");
    expect(facesWhere(table, sides, gotAway)).toEqual(facesOf(upTo));
  });

  test.each([
    ["odnd", { Woods: 3 }],
    ["adnd", { forest: 3 }],
    ["bx", { forest: 3 }],
  ])("%s is lost on 3 in 8", (system, chance) => {
    const table = under(`${system}.lost`, { sides: 8, ...chance }, { ground: "forest" }).give("course", N);
    expect(facesWhere(table, 8, ({ prompt }) => prompt.id === "veer")).toEqual([1, 2, 3]);
  });

  test("Expedition is lost on 3 in 8", () => {
    const prepare = (world) => Object.assign(world.campaign.houseRules, { "expedition.lost": { sides: 8 } });
    const table = regions.tableIn({ prepare }).playTo("lost", { course: "explore" });
    expect(facesWhere(table, 8, ({ leg }) => leg.hasStrayed)).toEqual([1, 2, 3]);
  });

  test.each([
    ["odnd", [6, 7, 8]],
    ["bx", [1]],
  ])("%s checks for monsters on a d8", (system, faces) => {
    const table = under(`${system}.encounter`, { sides: 8 }).give("course", "rest");
    expect(facesWhere(table, 8, ({ prompt }) => prompt.id.startsWith("encounter."))).toEqual(faces);
  });

  test("AD&D meets something on 1–3", () => {
    expect(under("adnd.encounter", { upTo: 3 }).give("course", "rest").prompt.checks[0]).toMatchObject({
      from: 1,
      to: 3,
    });
  });

  test("surprise on a d8", () => {
    const table = meeting("bx", { surprise: { sides: 8 } }).playTo("encounter.partySurprise", {
      course: "rest",
      encounter: 1,
    });
    expect(bands(table)).toEqual(["d8", "1-2 Surprised", "3-8 Not surprised"]);
  });
});

describe("OD&D", () => {
  const CASTLE = `castle.${idOf(START)}`;
  const atTheGate = (rules, more) =>
    travel("odnd", { rules, lay: [place(START, "castle", more)] }).playTo(`${CASTLE}.holder`, {
      course: "rest",
      [CASTLE]: 1,
    });

  test("most castles are a Lord’s", () => {
    const table = atTheGate({ "odnd.holders": { dice: "d8", Lord: 5, Wizard: 7, Patriarch: 8 } });
    expect(bands(table)).toEqual(["d8", "1-5 Lord", "6-7 Wizard", "8-8 Patriarch"]);
  });

  test("a Patriarch keeps 2d6 temple dogs", () => {
    const table = atTheGate({ "odnd.guards5": { kind2: "temple dogs", number2: "2d6" } })
      .playTo(`${CASTLE}.guardCount`, { [`${CASTLE}.holder`]: 5, [`${CASTLE}.men`]: 3, [`${CASTLE}.guards`]: 2 })
      .give(`${CASTLE}.guardCount`, 11)
      .give(`${CASTLE}.assistant`, 100);
    expect(keyAt(table.leg.world, START).holder.garrison).toContain("Guards: temple dogs (11).");
  });

  test.each([" ", "x".repeat(41), 4])("%j is refused as a guard’s name", (name) => {
    const sheet = ODND.find(({ title }) => title === "Special guards: Lord");
    expect(() => setFigure({}, sheet, "kind1", name)).toThrow("“On a 1” must be a name of 1 to 40 characters.");
  });

  test("a holder is rolled afresh", () => {
    const holder = { title: "Lord", stance: "neutral", garrison: "", guards: "giants", guardCount: 1 };
    expect(atTheGate({ "odnd.castles": { keepsHolder: false } }, { holder }).prompt.dice).toBe("d6");
  });

  test.each([
    ["a raft pays 2 a hex", { byWater: 2 }, { ground: "water", state: { mount: "Raft" } }, 5],
    ["a large party loses 2", { largeLoses: 2 }, { people: 150 }, 1],
    ["a huge party loses 5", { hugeLoses: 5 }, { people: 1200, state: { mount: "Light horse" } }, 5],
  ])("%s", (_, figures, options, hexes) => {
    expect(hexesMade(under("odnd.movement", figures, options).toDusk({ course: N }))).toBe(hexes);
  });

  test("a lost party veers only 60°", () => {
    expect(
      where(under("odnd.lost", { veers: "60°" }, { ground: "forest" }).toDusk({ course: N, lost: 1, veer: 4 })),
    ).toEqual(hex(NE));
  });

  test("there is a midday check on land", () => {
    expect(Object.keys(under("odnd.encounter", { hasMiddayOnLand: true }).toDusk({ course: N }).rolls)).toEqual([
      "midday",
      "encounter",
    ]);
  });
});

test.each([
  ["adnd", "trustsGuide", { state: { hasGuide: true } }],
  ["adnd", "trustsMap", { state: { hasMap: true } }],
  ["adnd", "trustsPaths", { lay: [northward("road")] }],
  ["adnd", "trustsRivers", { lay: [northward("river")] }],
  ["bx", "trustsGuide", { state: { hasGuide: true } }],
  ["bx", "trustsPaths", { lay: [northward("road")] }],
])("%s has a lost roll only without %s", (system, exemption, options) => {
  const rolls = (isOn) => "lost" in under(`${system}.lost`, { [exemption]: isOn }, options).toDusk({ course: N }).rolls;
  expect([rolls(true), rolls(false)]).toEqual([false, true]);
});

test.each(["adnd", "bx"])("%s veers left on 1–5", (system) => {
  const table = travel(system, { rules: { "lost.veerSide": { Left: 5 } } }).toDusk({ course: N, lost: 1, veer: 5 });
  expect(table.leg.trail[1]).toBe(idOf(hex(NW)));
});

describe("AD&D", () => {
  // A heavy load makes 10 miles a day, so each mile is 10%.
  const forcing = (figures, others) => under("adnd.forcing", figures, { state: { mount: "Heavy load" }, others });

  test("tomorrow’s roll waits", () => {
    const rolls = (rollsAhead) =>
      "tomorrow" in under("adnd.lost", { rollsAhead }).toDusk({ course: N, lost: 1, veer: 1 }).rolls;
    expect([rolls(true), rolls(false)]).toEqual([true, false]);
  });

  test("a limit of 50% is reached at 50%, for 10 hours’ rest", () => {
    const table = forcing({ limit: 50 });
    expect(table.asked("forced").options.at(-1).value).toBe("50");
    expect(table.day({ forced: "50", course: N }).party.systems.adnd).toMatchObject({ hoursOwed: 10, isSpent: true });
  });

  test("a limit that is lowered under what has been forced leaves only rest", () => {
    const table = under("adnd.forcing", { limit: 20 }, { state: { forced: 60 } });
    expect([table.asked("forced").options.length, table.prompt.suggested]).toEqual([1, "rest"]);
  });

  test("at 20% an hour, forcing 30% takes 60% off the next day", () => {
    expect(milesMade(forcing({ hoursAMove: 5 }).day({ forced: "30", course: N }).day())).toBe(13 + 4);
  });

  test("each 10% past the limit costs two levels, and 30% of the beasts", () => {
    const table = forcing({ levelsATenth: 2, beastsRisk: 3 }, [newMember("mule", "animal", "Mule")])
      .day({ forced: "100", course: N })
      .playTo("beasts.mule.2", { pushed: "20", course: N, "beasts.mule.1": [] });
    expect([table.party.systems.adnd.levelsLost, table.prompt.checks[0].to]).toEqual([4, 6]);
  });

  test("the moon is bright all month", () => {
    const lightWith = (moonDays) =>
      under(
        "adnd.evasion",
        { moonDays },
        {
          lay: [
            onlyFoe(),
            (world) => {
              world.campaign.calendar = { ...world.campaign.calendar, firstFullMoon: 11 };
            },
          ],
        },
      )
        .playTo("midnight.ending", { course: "rest", byNight: [0] })
        .asked("midnight.light").suggested;
    expect([lightWith(4), lightWith(14)]).toEqual(["starlight", "bright moon"]);
  });
});

describe("B/X", () => {
  test.each([
    ["forced through forest", { ground: "forest" }, "yes", 24 * (1 + 1 / 2 - 1 / 3)],
    ["by road through swamp", { ground: "marsh", lay: [northward("road")] }, "no", 24],
    ["forced by road", { lay: [northward("road")] }, "yes", 48],
  ])("the factors add up, %s", (_, options, forced, miles) => {
    const table = under("bx.movement", { factorsAdd: true }, options).day({ forced, course: N });
    expect(milesMade(table)).toBeCloseTo(miles);
    expect(gauge(table, "pace")).toBe("24 miles a day");
  });

  // From desert, two hexes of plain take half the day, and the move ends in hills.
  test.each([
    ["start", { midday: "Desert" }],
    ["midway", { midday: "Clear" }],
    ["end", { encounter: "Hills" }],
    ["twice", { midday: "Clear", encounter: "Hills" }],
  ])("the check at %s", (when, grounds) => {
    const lay = [patch(START, "desert"), patch(north(3), "hills")];
    const table = under("bx.encounter", { when }, { lay }).toDusk({
      course: N,
      ...("midday" in grounds && { midday: 6 }),
    });
    const checks = Object.keys(table.rolls).filter((id) => id !== "lost");
    expect(Object.fromEntries(checks.map((id) => [id, table.asked(id).hint.split(":")[0]]))).toEqual(grounds);
  });
});

test.each([
  [false, "Crossed 2/8"],
  [true, "Crossed 4/8"],
])("Expedition, with progress kept on a new course %s", (keepsProgress, progress) => {
  const prepare = (world) => {
    world.campaign.houseRules["expedition.crossing"] = { keepsProgress };
    addRegion(world, {
      id: "other",
      name: "Other",
      size: "small",
      country: null,
      link: { to: regions.HOME, path: "trail" },
    });
  };
  const table = regions.tableIn({ size: "large", prepare }).day(regions.TO_YONDER).day({ course: "region:other" });
  expect(regions.gauge(table, "progress")).toBe(progress);
});
