import { expect, test } from "vitest";
import { INCIDENTS } from "../../src/content/mastery/incidents";
import { COMMON_GROUND } from "../../src/engine/hex/terrain";
import { faultsOf } from "../engine/faultsOf";
import { N } from "../engine/hexes/land";
import { MASTERY, person, trek } from "../engine/mastery/wilds";

const { tables } = MASTERY;

test("no table has a gap or calls one that is missing", () => {
  const faultsIn = (table) =>
    faultsOf(
      table,
      tables.filter((other) => other !== table),
    );
  expect(tables.flatMap(faultsIn)).toEqual([]);
});

test.each(Object.keys(COMMON_GROUND))(
  "%s has a list of eight, with the incident only in the rows for day",
  (ground) => {
    const { dice, outcomes } = trek({ ground }).playTo("check8.what", { course: "rest", check8: 1 }).prompt;
    expect([dice, outcomes.length]).toEqual(["d8", 8]);
    expect(outcomes.filter(({ text }) => /incident/.test(text)).map(({ from }) => from)).toEqual([1]);
  },
);

test("there are at least 30 different incidents, each with words for the players and for the referee", () => {
  expect(new Set(INCIDENTS.map(([name]) => name)).size).toBeGreaterThanOrEqual(30);
  expect(INCIDENTS.filter(([, , aloud, secret]) => !aloud || !secret)).toEqual([]);
});

test("every incident can happen somewhere", () => {
  const STORM = { cloud: "overcast", wind: "gale", rainStarts: 6 };
  const members = [person("Ann"), { ...person("Mule"), kind: "animal" }];
  const days = [
    [4, STORM, N],
    [7, { temperature: 2 }, N],
    [10, { temperature: -2 }, "rest"],
    [10, { ...STORM, temperature: -2 }, N],
  ];
  const offered = ["swamp", "hills", "mountains", "desert"].flatMap((ground) =>
    days.flatMap(([month, weather, course]) => {
      const table = trek({ ground, date: [month, 1], weather, members }).playTo("check8", {
        course,
      });
      table.give("check8", table.prompt.kind === "checks" ? [0] : 1).give("check8.what", 1);
      return table.prompt.outcomes.map(({ text }) => text);
    }),
  );
  expect(INCIDENTS.map(([name]) => name).filter((name) => !offered.includes(name))).toEqual([]);
});
