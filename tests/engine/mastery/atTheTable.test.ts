import { describe, expect, test } from "vitest";
import { loadRulebook } from "../../../src/content/registry";
import { beginStay, rollTheDay } from "../../../src/engine/day/moves";
import { makeSpan } from "../../../src/engine/parts/weather/sky";
import { forecastFor } from "../../../src/engine/parts/weather/weather";
import { newMember } from "../../../src/engine/party/party";
import { standingOf } from "../../../src/engine/systems/system";
import {
  aloud,
  gauge,
  hex,
  idOf,
  mapped,
  N,
  NE,
  NW,
  northward,
  option,
  patch,
  place,
  START,
  where,
} from "../hexes/land";
import {
  activity,
  clock,
  damageTo,
  GREY,
  MIDSUMMER,
  MIDWINTER,
  person,
  tableIn,
  trek,
  WET_MORNING,
  wilds,
} from "./wilds";

const ROAD = [northward("road")];
const FOG = { hasFog: true };
const frail = (name, now) => ({ ...person(name), hitPoints: { now, most: now } });
const under = async (parts, options) =>
  tableIn(wilds({ system: "bx", ...options }), await loadRulebook("bx", parts), { lost: 6, encounter: 6 });
const chips = ({ play, leg }) => standingOf(play.rulebook, leg.world).gauges.map(({ text }) => text);

describe("on a paper map", () => {
  const onPaper = (weather) => trek({ grid: { isOnPaper: true }, weather });
  const flank = (side) => `course.lost.ground.${idOf(hex(side))}`;
  const INTO_HILLS = { course: N, [`ground.${idOf(hex(N))}`]: "hills", "course.lost": 1 };

  test.each([
    ["woods on both flanks: no veer", { [flank(NW)]: "woods", [flank(NE)]: "woods" }, N],
    ["hills on the other flank: that way", { [flank(NW)]: "woods", [flank(NE)]: "hills" }, NE],
    ["hills on the rolled flank: that way", { [flank(NW)]: "hills" }, NW],
  ])("a 1 toward hills, with %s", (_, flanks, side) => {
    expect(where(onPaper().playTo("course2", { ...INTO_HILLS, ...flanks }))).toEqual(hex(side));
  });

  test("the neighbours in sight are taken only if the referee asks", () => {
    const table = onPaper();
    expect(table.prompt.id).toBe("course");
    table.give("course.around", "yes").give(`course.around.ground.${idOf(hex(N))}`, "woods");
    table.playTo("course", { [`course.around.ground.${idOf(hex(NE))}`]: "halt" });
    expect([mapped(table, hex(N)), mapped(table, hex(NE))]).toEqual(["Woods", null]);
    expect(aloud(table)).toContain("To the north, woods");
    expect(onPaper(FOG).play.now.asked.has("course.around")).toBe(false);
  });
});

describe("harm", () => {
  test("Roll the day waits before a march that would drop someone, and the day then says who fell", () => {
    const weather = { ...GREY, temperature: -3, wind: "gale" };
    const table = trek({ weather, lay: ROAD, members: [frail("Ann", 5), person("Bo")] }).make(rollTheDay);
    expect([table.prompt.id, clock(table)]).toEqual(["course", "6:00"]);
    table.playTo("course.harm");
    expect(table.prompt.warning).toContain("Ann would drop to 0 hit points.");
    expect(table.make(rollTheDay).prompt.id).toBe("course.harm");
    table.playTo("course2");
    expect(table.row("point")).toContain("Down to 0 hit points: Ann");
    expect(gauge(table, "fallen")).toBe("At 0 hit points: Ann");
  });

  test("an activity's tile gives its damage and its overrun", () => {
    // From 12:00 on an 8-hour day: 4 hours at C3, and 2 at C4.
    const table = trek({ date: MIDWINTER, weather: { temperature: -3 }, lay: ROAD });
    table.playTo("course2.here", { course: N, course2: "activity" });
    expect(option(table, "hunt").detail).toBe("6 h, 2 h past sunset, cold: 8 damage to everyone");
    table.playTo("course3", { "course2.here": "hunt", "course2.here.hour6.hunt": 6 });
    expect(table.row("point").filter((text) => text.startsWith("Cold"))).toEqual([
      "Cold until 12:00: 4 damage to everyone",
      "Cold until 18:00: 8 damage to everyone",
    ]);
    expect(table.row("course")).toEqual(["North", "12:00: Hunt"]);
  });

  test("a stay in camp waits, and the night's share is under End of day", () => {
    // With a fire and shelter, 12 hours at C1 and 12 at C2.
    const table = trek({ weather: { temperature: -3 } });
    table.make(beginStay, { place: "camp", daysLeft: 2, usesSupplies: true, makesChecks: false }).playTo("harm");
    expect([table.prompt.warning, gauge(table, "felt")]).toEqual([
      "Cold, today and tonight: 8 damage to everyone.",
      "Feels cold (C1) in camp",
    ]);
    table.toDusk();
    expect([table.row("point"), table.row("end")]).toEqual([
      ["Cold until 18:00: 2 damage to everyone"],
      ["Cold in the night: 6 damage to everyone"],
    ]);
  });

  test("a cold day's rest is warned of too", () => {
    const { prompt } = trek({ weather: { temperature: -3 } }).give("course", "rest");
    expect(prompt.warning).toBe("Cold, today and tonight: 8 damage to everyone.");
  });

  test("under another system Roll the day waits, and what is warned of is dealt", async () => {
    const table = (await under(["weather"], { weather: { temperature: -2 } })).playTo("harm", { course: N });
    expect(table.make(rollTheDay).prompt.warning).toBe("Cold, today and tonight: 8 damage to everyone.");
    expect(damageTo(table.toDusk())).toBe(8);
  });

  test("a forced march lasts until it is switched off", () => {
    const table = trek({ ground: "forest" }).day({ "course.forced": "yes", course: N });
    expect([table.asked("course.forced").suggested, gauge(table, "forced")]).toEqual(["yes", "Forced 12 h"]);
    expect(gauge(table.give("course.forced", "no"), "forced")).toBe("Not forcing; 12 h unrested");
  });

  test("a forced march's warning counts the rests from the heat", () => {
    // 16 hours at W4 are 11 of marching, which is short of the second wound at 15.
    const table = trek({ date: MIDSUMMER, ground: "mountains", weather: { temperature: 3, wind: "doldrum" } });
    expect(table.give("course.forced", "yes").prompt.warning).toBe(
      "Marching until 20:00 risks: forced march, 1 damage to all.",
    );
  });
});

test("someone who is separated is counted as missing, does no work, and can be searched for", () => {
  const table = trek({ members: [person("Ann"), person("Bo")] });
  const foraging = (id, faces) =>
    Object.fromEntries(faces.map((face, who) => [`${id}.here.hour4.forage.forage.${who + 1}`, face]));
  table.playTo("course2", {
    ...activity("forage"),
    ...foraging("course", [6, 6]),
    "course.here.hour4.forage.mishap": 1,
  });
  expect(gauge(table, "missing")).toMatch(/^Missing: (Ann|Bo)$/);
  table.playTo("course3", { ...activity("forage", null, 2), ...foraging("course2", [5]) });
  expect(table.row("point")).toContain("Foraging: 1 useful herb");
  table.playTo("course4", {
    ...activity("search", null, 3),
    "course3.here.hour1.search": 3,
    "course3.here.hour2.search": 2,
  });
  expect([gauge(table, "missing"), clock(table)]).toEqual([undefined, "16:00"]);
});

describe("circles", () => {
  test("are read aloud as any unfinished march is", () => {
    const told = (face) => trek({ ground: "forest" }).playTo("course2", { hours: "4", course: N, "course.lost": face });
    expect(aloud(told(6))).toBe(aloud(told(3)));
  });

  test("that the day has no room for are finished in the morning", () => {
    const table = trek({ ground: "forest" }).playTo("course3", {
      ...activity("wait", 8),
      course2: "activity",
      "course2.here.hours": "3",
    });
    table.toDusk({ course3: N, "course3.lost": 6 });
    expect(table.row("point")).toContain("18:00: 1 h in circles, and 3 h more when they go on");
    table.give("describe", "done").playTo("course2", { course: N });
    expect([table.row("point"), where(table)]).toEqual([["9:00: 3 h in circles"], START]);
  });

  test("in fog, the two dice are one roll in the Lost row", () => {
    const table = trek({ weather: FOG }).playTo("course2", { course: N, "course.lost": 35 });
    expect(table.row("lost")).toEqual(["They walk in circles"]);
  });
});

test("a cold camp has no fire in its text, and its visitors are heard and not seen", () => {
  const world = wilds({ gear: { hasFire: false } });
  const rows = [{ from: 1, to: 1, text: "Wolves", aloud: "Grey muzzles.", secret: "Until just now: asleep" }];
  world.tables["mastery.plains"] = { id: "mastery.plains", name: "In plains", dice: "1", rows };
  const faces = { partySurprise: 6, foeSurprise: 6, distance: 9, reaction: 7 };
  const script = Object.fromEntries(Object.entries(faces).map(([part, face]) => [`check26.${part}`, face]));
  const table = tableIn(world).toDusk({ course: "rest", check26: 1, ...script });
  expect(aloud(table)).toMatch(/You light no fire.*It is about 2 in the morning\. .*(hear|Something)/);
  expect(aloud(table)).not.toContain("muzzles");
  expect(table.leg.secrets.join()).not.toContain("asleep");
});

test("taking bearings says how long it takes", () => {
  const table = trek().playTo("course3", { course: N, "course.lost": 2, ...activity("compass", null, 2) });
  expect(option(table, "reorient").detail).toBe("4 h");
});

test("the header's clock goes on to the next dawn", () => {
  const table = trek().toDusk({ course: "rest" });
  expect([table.standing.time, table.give("describe", "done").standing.time]).toEqual(["dawn", "6:00"]);
});

test("under another system the counters say how to reach bushcraft, and that there is fog", async () => {
  const table = await under(["weather", "bushcraft"], { weather: FOG });
  expect(chips(table)).toEqual(expect.arrayContaining(["Bushcraft: choose Rest", "Mild, clear, morning fog"]));
  expect(option(table.playTo("work1", { course: "rest" }), "survey").detail).toContain("no sight (fog)");
});

test("a cliff gives both odds first, and one of a group falls unnamed", () => {
  const table = trek({ ground: "mountains", members: [newMember("all", "person", "Adventurers", 2)] });
  const pitches = Object.fromEntries([1, 2, 3].map((pitch) => [`check8.cliff.pitch${pitch}`, 1]));
  table.playTo("check8.cliff", { course: N, check8: [1], ...pitches });
  expect(["roped", "free"].map((how) => /\d in 6/.exec(option(table, how).detail)[0])).toEqual(["5 in 6", "2 in 6"]);
  expect(table.give("check8.cliff", "free").prompt.hint).toBe("Adventurers: safe on 1–2.");
  table.playTo("course2", { "check8.cliff.test1": [0], "check8.cliff.fall1": 5 });
  expect(aloud(table)).toContain("One of you comes off the rock.");
});

test("the horizon names the place where they stand, and keeps near and far apart", () => {
  const lay = [place(START, "village"), patch(hex(N), "woods"), patch(hex(...Array(9).fill(N)), "peaks")];
  const told = aloud(trek({ lay }));
  expect(told).toContain(" plains, at Somewhere, a village.");
  expect(told).toContain("To the north, woods; elsewhere, plains. You can make out peaks 54 miles north.");
});

test("figures are worded plainly", () => {
  expect([30, 90, 120].map(makeSpan)).toEqual(["30 min", "1 h 30", "2 h"]);
  expect(option(trek(), N).working).toBe("4 h: open ground");
  const table = trek({ ground: "swamp" }).playTo("course2", activity("water"));
  expect(table.row("point")).toEqual(["Water from a marsh: the skins are already full"]);
});

test("hours of rain that are set by hand stand in place of the cloud's", () => {
  const hours = (rainHours) => forecastFor(wilds({ weather: { ...WET_MORNING, rainHours } }), 1).hoursOfFall;
  expect([undefined, 0, 11].map(hours)).toEqual([6, 0, 11]);
});
