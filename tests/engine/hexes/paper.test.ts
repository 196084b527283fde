import { describe, expect, test } from "vitest";
import { campaignsUnder } from "../../../src/content/wilds/campaigns";
import { landOf } from "../../../src/engine/hex/land";
import { parseGround, terrainName } from "../../../src/engine/hex/terrain";
import { hasRiverThrough, hasSide } from "../../../src/engine/hex/ways";
import {
  believed,
  hex,
  hexesMade,
  IN_FOREST,
  idOf,
  mapped,
  N,
  NE,
  north,
  onlyFoe,
  option,
  tableAt,
  travel,
  where,
} from "./land";

const ground = (at) => `ground.${idOf(at)}`;
const onPaper = (system, options) => travel(system, { ...options, grid: { ...options?.grid, isOnPaper: true } });
function truly({ leg }, at) {
  const code = landOf(leg.world).ground(at);
  return code ? terrainName(parseGround(code)) : null;
}

describe.each(["odnd", "adnd", "bx"])("under %s", (system) => {
  const { options, strays } = IN_FOREST[system];

  test("a campaign starts from one hex, laid out as the paper is", () => {
    const paper = { start: "0407", top: "pointy", shifted: "odd", milesAHex: 24, ground: "hills" };
    const table = tableAt(campaignsUnder(system).newCampaign("seed", { people: 3, paper }));
    expect([table.standing.place, truly(table, where(table))]).toEqual(["Hex 0407", "Hills"]);
    expect(table.leg.world.campaign.grid).toEqual({ top: "pointy", shifted: "odd", milesAHex: 24, isOnPaper: true });
    expect(option(table, "2")).toMatchObject({ label: "East", petal: { name: "Unmapped" } });
  });

  test("each new hex is asked for as it is reached, and only once", () => {
    const table = onPaper(system, options).day({
      course: N,
      [ground(north(1))]: "same",
      [ground(north(2))]: "wooded hills",
    });
    expect([1, 2, 3].map((hexes) => truly(table, north(hexes)))).toEqual(["Forest", "Wooded hills", null]);
    expect(mapped(table, north(2))).toBe("Wooded hills");
    expect([...table.toDusk({ course: "3" }).play.now.asked.keys()].filter((id) => id.startsWith("ground"))).toEqual(
      [],
    );
  });

  test("a lost party's ground is tapped in where it truly is", () => {
    const table = onPaper(system, options).toDusk({ course: N, ...strays, [ground(hex(NE, NE))]: "wooded hills" });
    expect([truly(table, hex(NE, NE)), truly(table, north(2))]).toEqual(["Wooded hills", null]);
    expect([believed(table), mapped(table, north(2))]).toEqual([north(2), "Wooded hills"]);
    expect(table.asked(ground(hex(NE))).isHintSecret).toBe(true);
  });
});

const FIRST = ground(north(1));

test("woods all day is one tap, and lasts only the day", () => {
  const table = onPaper("odnd", { state: { mount: "Light horse" } })
    .give("course", N)
    .give(FIRST, "woods");
  expect(option(table, "allDay").label).toBe("Woods all day");
  expect(option(table, "same")).toMatchObject({ label: "Woods", look: "woods" });
  table.give(ground(north(2)), "allDay");
  expect([table.prompt.id, where(table), truly(table, north(5))]).toEqual(["encounter", north(5), "Woods"]);
  table
    .day()
    .playTo(ground(north(6)))
    .give(ground(north(6)), "same");
  expect(table.prompt.id).toBe(ground(north(7)));
});

test("the journal gives each hex once, and a working only where it changes", () => {
  const [{ lines }] = onPaper("odnd").day({ course: N }).journal;
  expect(lines.filter(({ prompt }) => prompt?.startsWith("ground"))).toEqual([]);
  expect(lines.filter(({ label }) => label?.startsWith("Hex ")).map(({ working }) => Boolean(working))).toEqual([
    true,
    false,
    false,
  ]);
});

test("the edge of the sheet is asked about, even on a day of plains, and the big button then turns aside", () => {
  const table = tableAt(campaignsUnder("bx").newCampaign("seed", { people: 3, paper: { start: "1003" } }));
  table.give("course", N).give("lost", 6).give(table.prompt.id, "allDay");
  expect(table.prompt).toMatchObject({ question: "This is the edge of the map", suggested: "halt" });
  expect(table.prompt.hint).toMatch(/^Hex 1000.*00 and −01/);
  expect(table.give(table.prompt.id, "halt").standing.place).toBe("Hex 1001");
  expect(option(table, N).petal.name).toBe("Map’s edge");
  expect(option(table, table.prompt.suggested).petal.name).not.toBe("Map’s edge");
});

test("in a chase the ground is asked for, and they can't stop short", () => {
  const table = onPaper("bx", { lay: [onlyFoe()] })
    .playTo("encounter.flees", {
      course: "rest",
      encounter: 1,
      "encounter.ending": "fled",
      "encounter.evade": 100,
    })
    .give("encounter.flees", 6);
  expect(table.prompt.question).toBe("They flee north-west. What is there?");
  expect([option(table, "halt"), option(table, "allDay")]).toEqual([undefined, undefined]);
});

test("a road tapped in is priced as one, and runs on by default", () => {
  const table = onPaper("odnd").toDusk({ course: N, [`${FIRST}.by`]: "road", [FIRST]: "woods" });
  expect([hexesMade(table), hasSide(landOf(table.leg.world).ways(north(2)), "road", 0)]).toEqual([3, true]);
});

test("a river tapped in must be crossed", () => {
  const table = onPaper("odnd").toDusk({ course: N, [`${FIRST}.river`]: "yes" });
  expect([hexesMade(table), hasRiverThrough(landOf(table.leg.world).ways(north(1)))]).toEqual([1, true]);
});

test("the ground can be rolled, and every face gives some", () => {
  const table = onPaper("odnd", { ground: "desert" }).playTo(FIRST, { course: N }).give(FIRST, "roll");
  const rolled = Array.from({ length: 20 }, (_, face) => {
    table.give(`${FIRST}.roll`, face + 1);
    return truly(table, north(1));
  });
  expect(rolled).not.toContain(null);
  expect(new Set(rolled).size).toBeGreaterThan(4);
  expect(rolled[0]).toBe("Desert");
});
