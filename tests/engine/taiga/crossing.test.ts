import { describe, expect, test } from "vitest";
import { loadRulebook } from "../../../src/content/registry.ts";
import { campaigns } from "../../../src/content/taiga/campaigns.ts";
import { isSetting } from "../../../src/engine/day/answers.ts";
import { beginStay, pressBigButton } from "../../../src/engine/day/moves.ts";
import { aloud, believed, gauge, hex, N, NE, NW, north, START, where } from "../hexes/land.ts";
import { Table } from "../table.ts";
import { chanceOf, FLAT, finds, GROUNDS, inMonth, resting, taiga } from "./land.ts";

const dry = (world) =>
  Object.assign(
    world.parties.party.supplies.find(({ id }) => id === "water"),
    { amount: 1 },
  );

/** Tool use in each relief, which does nothing to a crossing. */
const TOOLS = [81, 84, 89, 93, 97];

test.each([2, 3, 4, 6, 8].map((actions, column) => [GROUNDS[column], actions, TOOLS[column]]))(
  "%s takes %i actions",
  (ground, actions, face) => {
    const table = taiga({ ground });
    for (let action = 1; action <= actions; action++) {
      expect(where(table)).toEqual(START);
      if (action % 2) table.playTo("course2", { course: N });
      else table.day({ happenstance: face });
    }
    expect(where(table)).toEqual(north(1));
  },
);

const FIVE_SIDES = { "taiga.happenstance": { sides: 5 } };

// A third each. On a d5, 3 in 5 of the three faces left can't be shared out, so the afternoon has its own die.
test.each([
  [2, undefined, "morning"],
  [3, undefined, "afternoon"],
  [4, undefined, "afternoon"],
  [5, undefined, "evening"],
  [3, 3, "afternoon", FIVE_SIDES],
  [3, 4, "evening", FIVE_SIDES],
])("timing dice %i and %s give one happenstance, in the %s", (first, second, when, rules) => {
  const table = taiga({ rules }).playTo("happenstance", {
    course: N,
    "course.when": first,
    ...(second && { "course2.when": second }),
  });
  expect(table.prompt.hint).toContain(when);
  table.toDusk({ happenstance: FLAT.tools });
  expect(table.leg.lines.filter(({ label }) => label === "Happenstance")).toHaveLength(1);
});

test("“next hex” takes a party over early and leaves its bonuses behind, but doesn't move a camp", () => {
  const table = taiga().day(resting(FLAT.water)).day(resting(FLAT.next));
  expect([where(table), chanceOf(table, "waterway")]).toEqual([START, 33]);
  table.playTo("course2", { course: N, "course.when": 1, happenstance: FLAT.next });
  expect([where(table), chanceOf(table, "waterway")]).toEqual([north(1), 15]);
  expect([finds(table).results, finds(table, north(1)).results]).toEqual([3, 0]);
});

test.each([
  [1, NW],
  [2, NE],
  [3, N],
])("without orientation, a %i on leaving", (face, truly) => {
  const table = taiga().toDusk({ course: N, "course2.lost": face, happenstance: FLAT.tools });
  expect([where(table), believed(table)]).toEqual([hex(truly), north(1)]);
  expect(aloud(table)).not.toMatch(/east|west|\d{4}/);
});

test("orientation spares the roll, and puts a lost party right", () => {
  const sure = taiga().toDusk({ course: N, "course.when": 1, happenstance: FLAT.orientation });
  expect(sure.row("lost")).toEqual(["They have their orientation"]);
  expect(believed(taiga().toDusk({ course: N, "course2.lost": 2, happenstance: FLAT.orientation }))).toEqual(hex(NE));
});

test("a search is kept up until it succeeds, and then the course is taken up again", () => {
  const table = taiga({ ground: "peaks" }).playTo("course2", { course: N });
  table.day({ course2: "search", "course2.for": "shelter", "course2.search": 5, happenstance: 97 });
  table.playTo("course2", { "course.search": 4 });
  expect(table.prompt.suggested).toBe(N);
});

describe("the second action", () => {
  const marching = (script) =>
    taiga({ steers: false, ground: "hills" }).toDusk({ course: N, happenstance: 89, ...script });

  test("of a quiet march is not asked for", () => {
    const table = marching();
    const taps = [...table.play.now.asked.values()].filter((prompt) => !isSetting(prompt)).map(({ id }) => id);
    expect([taps, gauge(table, "pace"), gauge(table, "finds")]).toEqual([
      ["course", "course.when", "happenstance"],
      "Crossed 2/4",
      "Explored 1/10: tool use",
    ]);
  });

  test.each([
    ["after a happenstance", { "course.when": 1 }],
    ["if the referee wants it", { steers: "yes" }],
  ])("is asked for %s", (_, script) => {
    expect(marching(script).asked("course2").question).toBe("Their second action?");
  });
});

test("the march is told before what happens on it, and once", () => {
  const { readAloud } = taiga().toDusk({ course: N, "course.when": 1, happenstance: FLAT.trail }).leg;
  expect(readAloud.map((passage) => / north\./.test(passage))).toEqual([true, false, false, false]);
});

test("with the skins low, the big button spends one action a day on the likeliest water", () => {
  const table = taiga({ lay: [(world) => Object.assign(world.parties.party.journey, { course: N }), dry] });
  table.playTo("course2", { "course.search": 100 });
  expect([table.row("course")[0], table.prompt.suggested]).toEqual(["Search for waterway", N]);
  expect(taiga({ ground: "peaks", lay: [dry] }).prompt.suggested).not.toBe("search");
});

test("a search shows the usual things, and folds the rest", () => {
  const { options } = taiga({ ground: "low hills", lay: [inMonth(7)] }).give("course", "search").prompt;
  expect(options.flatMap(({ value, foldedUnder }) => (foldedUnder ? [] : value)).sort()).toEqual([
    "fishing pond",
    "forage",
    "fresh water",
    "game",
    "orientation",
    "shelter",
    "waterway",
  ]);
});

test("on a paper map the next hex is asked for", () => {
  const table = taiga({ grid: { isOnPaper: true } }).playTo("ground.20,59", { course: N });
  expect(chanceOf(table.give("ground.20,59", "peaks"), "hazard")).toBe(17);
});

test.each([
  ["camp", true, "happenstance"],
  ["town", false, "course"],
])("a stay in %s", (place, makesChecks, asked) => {
  const table = taiga();
  table.play = { ...table.play, usesOwnDice: true };
  expect(table.make(beginStay, { place, daysLeft: 2, usesSupplies: true, makesChecks }).prompt.id).toBe(asked);
});

test("the big button alone takes the sample to its goal, with every part on, and every prompt names a rule", {
  timeout: 60_000,
}, async () => {
  const rulebook = await loadRulebook("taiga", ["weather", "bushcraft", "points"]);
  const rules = (await rulebook.system.reference()).map(({ rule }) => rule.id);
  for (const seed of ["a", "b", "c", "d", "e", "f"]) {
    const table = new Table(campaigns.sampleCampaign(seed), rulebook);
    while (table.party.journey.destination && table.leg.day < 60) {
      const { kind, id, rule } = table.prompt;
      if (kind !== "describe" && /^(course|happenstance)(?!.*\.met\.)/.test(id)) expect(rules, id).toContain(rule);
      table.make(pressBigButton);
    }
    expect(table.leg.events.join(), seed).toContain("Arrived: Saint Onni’s");
  }
});

test.each([
  ["over", hex(NE)],
  ["keep", START],
])("“next hex” brings a searching party to an edge, where it may choose “%s”", (over, at) => {
  const fruitless = { course: "search", "course.search": 100, "course2.search": 100 };
  const table = taiga().toDusk({
    ...fruitless,
    happenstance: FLAT.next,
    "happenstance.way": 2,
    "happenstance.over": over,
  });
  expect(where(table)).toEqual(at);
});

test("a guide spares the lost roll", () => {
  const table = taiga({ state: { hasGuide: true } }).toDusk({ course: N, happenstance: FLAT.tools });
  expect([where(table), table.row("lost")]).toEqual([north(1), ["They have a guide"]]);
});

test("headway is counted in actions, so the dial for spare movement isn't offered", async () => {
  const dials = (await taiga().play.rulebook.system.reference()).flatMap(({ dials }) => Object.keys(dials));
  expect(dials).toContain("isOpen");
  expect(dials).not.toContain("carriesOver");
});
