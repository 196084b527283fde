import { expect, test } from "vitest";
import { COMMON_CALENDAR } from "../../src/engine/calendar/calendar";
import { makeJournal } from "../../src/formats/out/journal";
import { readTables } from "../../src/formats/tables/read";
import { IN_FOREST, N, travel } from "../engine/hexes/land";

const { options, strays } = IN_FOREST.bx;
const lostDay = travel("bx", options).day({ course: N, ...strays }).journal;
const note = (text) => ({ kind: "note", party: "party", day: 1, text });
const written = (entries, edition) => makeJournal("Tales", COMMON_CALENDAR, entries, edition);

test("the referee's edition has the dice, secrets and notes", () => {
  const text = written([...lostDay, note("Orla is the traitor")], "referee");
  expect(text).toMatch(/^# Tales\n\n## Day 1 · 1 May · Hex 2068\n\n> /);
  expect(text).toMatch(/- \*\*Lost\.\*\* .*\(d6: 1, own dice\)/);
  expect(text).toContain("**Referee only.**");
  expect(text).toContain("**Note.** Orla is the traitor");
});

test("the players' edition of a lost day is that of a day on course", () => {
  const onCourse = travel("bx", options).day({ course: N }).journal;
  const text = written([...lostDay, note("Orla is the traitor")], "players");
  expect(text).toBe(written(onCourse, "players"));
  expect(text).toContain(lostDay[0].readAloud[0]);
});

test.each([
  "<script>alert(1)</script>",
  "![x](http://example.invalid/x.png)",
  "# Heading",
  "*a*\n\n# b",
  "- item",
  "1. item",
  "`code`",
])("%j stays text", (typed) => {
  const body = written([{ ...lostDay[0], readAloud: [typed] }], "players")
    .split("\n\n")
    .slice(2)
    .join("\n\n");
  const markup = body.replace(/\\./g, "").replaceAll("<br>", "").trimEnd();
  expect(markup).not.toMatch(/[<[*`\n]|^(#|-|\d\.) /);
});

test("only the referee's edition heads a lost day with the true hex", () => {
  const grid = { top: "flat", shifted: "even", milesAHex: 8 };
  const heading = (edition) => makeJournal("Tales", COMMON_CALENDAR, lostDay, edition, grid).split("\n")[2];
  expect(heading("referee")).toBe("## Day 1 · 1 May · Hex 2068, they believe; truly hex 2269");
  expect(heading("players")).toBe("## Day 1 · 1 May · Hex 2068");
});

test.each(["referee", "players"])("the %s edition is not taken for tables", async (edition) => {
  await expect(readTables(written(lostDay, edition))).rejects.toThrow(/a journal that Daymarch exported/);
});
