import { describe, expect, test } from "vitest";
import { facesOf, facesWhere, flag, gauge, hex, N, where } from "../hexes/land";
import { activity, clock, damageTo, person, trek, WET_MORNING } from "./wilds";

describe("a river", () => {
  const atRiver = ({ lay = [], ...options } = {}) => trek({ ...options, lay: [flag(hex(N), "river"), ...lay] });
  const fallsIn = (table) => table.leg.events.includes("Someone fell in the river");
  const MUD = { yesterday: { cloud: "overcast" } };

  // They reach it at 10:00, or at 11:00 through mud.
  test.each([
    ["dry", {}, 2, "12:00"],
    ["mud", MUD, 3, "14:00"],
    ["rain", { weather: WET_MORNING }, 3, "13:00"],
    ["mud and rain", { ...MUD, weather: WET_MORNING }, 4, "15:00"],
  ])("in %s weather", (_, options, slipsUpTo, shallowsFound) => {
    const table = atRiver(options).playTo("course.river.slip", { course: N, "course.river": "here" });
    expect(facesWhere(table, 6, fallsIn)).toEqual(facesOf(slipsUpTo));

    const next = slipsUpTo > 2 ? "course.river.slip" : "course2";
    const careful = atRiver(options).playTo(next, { course: N, "course.river": "shallows" });
    expect(clock(careful)).toBe(shallowsFound);
    if (slipsUpTo > 2) expect(facesWhere(careful, 6, fallsIn)).toEqual(facesOf(slipsUpTo - 2));
  });

  test("soaks whoever falls in", () => {
    const table = atRiver().playTo("course2", { course: N, "course.river.slip": 1 });
    expect(gauge(table, "felt")).toBe("Feels cold (C1)");
  });

  test.each(["ford", "bridge"])("is crossed at a %s with no delay and no roll", (kind) => {
    const table = atRiver({ lay: [flag(hex(N), kind)] }).playTo("course2", { course: N });
    expect([where(table), clock(table)]).toEqual([hex(N), "10:00"]);
  });
});

describe("a cliff", () => {
  const CLIFF = "check8.cliff";
  const PITCHES = { check8: [1], [`${CLIFF}.pitch1`]: 1, [`${CLIFF}.pitch2`]: 4, [`${CLIFF}.pitch3`]: 2 };
  const atCliff = (options, script = { course: N }) =>
    trek({ ground: "mountains", ...options }).playTo(CLIFF, { ...script, ...PITCHES });
  const SAFELY = { [CLIFF]: "roped", [`${CLIFF}.test1`]: [], [`${CLIFF}.test2`]: [] };

  test("a pitch is picked from the six lengths that the die can give", () => {
    const { outcomes } = atCliff().asked(`${CLIFF}.pitch1`);
    expect(outcomes.map(({ text }) => text)).toEqual([20, 40, 60, 80, 100, 120].map((feet) => `${feet} feet`));
  });

  test("known answer: dice 1, 4 and 2 make 140 feet, tested at 20 and 100", () => {
    const table = atCliff().playTo("course2", SAFELY);
    expect(table.row("encounter")).toContain("A cliff of 140 feet, tested at 20 and 100");
    expect([1, 2].map((each) => table.asked(`${CLIFF}.test${each}`).label)).toEqual(["At 20 feet", "At 100 feet"]);
  });

  test("is met on 1–2 of a further d6, in mountains only", () => {
    const check = (ground) => trek({ ground }).playTo("check8", { course: N }).prompt;
    expect(check("mountains").checks[1]).toMatchObject({ sides: 6, from: 1, to: 2 });
    expect(check("hills").kind).toBe("roll");
  });

  test.each([
    ["climbed on a crossing gains 2 hours", { course: N }, SAFELY, "14:00"],
    ["gone round on a crossing costs nothing", { course: N }, { [CLIFF]: "round" }, "16:00"],
    ["climbed on an ascent costs nothing", activity("ascend"), SAFELY, "10:00"],
    ["gone round on an ascent costs 2 hours", activity("ascend"), { [CLIFF]: "round" }, "12:00"],
  ])("%s", (_, going, script, time) => expect(clock(atCliff({}, going).playTo("course2", script))).toBe(time));

  test.each([
    ["with pitons", "roped", {}, {}, 5],
    ["free", "free", {}, {}, 2],
    ["free, as a thief", "free", { isThief: true }, {}, 5],
    ["free, with a pick", "free", { hasPick: true }, {}, 3],
    ["free, with Thews of +2", "free", { thews: 2 }, {}, 4],
    ["in heavy armour", "roped", { hasHeavyArmour: true }, {}, 4],
    ["in rain", "roped", {}, { weather: WET_MORNING }, 4],
    ["on a snow cap", "roped", {}, { ground: "peaks" }, 4],
    [
      "on a snow cap, in falling snow",
      "roped",
      {},
      { ground: "peaks", weather: { ...WET_MORNING, temperature: -2 } },
      3,
    ],
  ])("the chance to climb %s", (_, how, traits, options, inSix) => {
    const { prompt } = atCliff({ ...options, members: [person("Ann", traits)] }).give(CLIFF, how);
    expect(prompt.checks).toMatchObject([{ sides: 6, from: inSix + 1, to: 6 }]);
  });

  test.each([
    ["roped", "7d6"],
    ["free", "10d6"],
  ])("a fall at 100 feet, %s, does %s and ends the attempt", (how, dice) => {
    const table = atCliff().playTo(`${CLIFF}.fall1`, { ...SAFELY, [CLIFF]: how, [`${CLIFF}.test2`]: [0] });
    expect(table.prompt.dice).toBe(dice);
    table.playTo("course2", { [`${CLIFF}.fall1`]: 30 });
    expect([damageTo(table), clock(table)]).toEqual([30, "16:00"]);
  });
});
