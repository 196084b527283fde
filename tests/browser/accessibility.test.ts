import axe from "axe-core";
import { afterAll, beforeAll, describe, test } from "vitest";
import { openPhone, type Phone, type Site, serve } from "./harness.ts";
import { ASIDES, Referee, SCREENS } from "./referee.ts";
import { expectUsable } from "./usable.ts";

let site: Site;
let phone: Phone;
let referee: Referee;

beforeAll(async () => {
  [site, phone] = await Promise.all([serve(), openPhone({ reducedMotion: "reduce" })]);
  referee = new Referee(phone.page);
  await phone.page.goto(site.url);
  await phone.page.evaluate(axe.source);
});

afterAll(async () => {
  await phone.close();
  await site.stop();
});

test("the welcome", async () => {
  await referee.button("Try a sample").waitFor();
  await expectUsable(referee);
});

describe("in the sample", () => {
  beforeAll(async () => {
    await referee.startSample();
    await referee.turnOn("I roll my own dice");
  });

  // One day on real dice, so that every run sees the same screens.
  test.each([
    ["the course", () => referee.primary.waitFor()],
    ["a roll with its faces", () => referee.primary.tap()],
    ["an encounter", () => referee.lowestFacesUntil("How does it end?")],
    ["the description", () => referee.tap("Fought")],
  ])("Day: %s", async (_, reach) => {
    await reach();
    await expectUsable(referee);
  });

  test.each(SCREENS.filter(([route]) => route !== "day"))("#/%s", async (route) => {
    await referee.go(route);
    await expectUsable(referee);
  });

  test.each([
    ["the menu", "day", ["Menu"]],
    ["where things stand", "day", ["Menu", "Where things stand"]],
    ["a stay", "day", ["Stay…"]],
    ["what can be done at any time", "day", [ASIDES]],
    ["a note", "day", [ASIDES, /^Note Or/]],
    ["a counter", "day", ["40 days left"]],
    ["a step", "day", [/^Done: Encounter/]],
    ["changing a roll", "day", [/^Done: Lost/, "Change Lost"]],
    ["losses", "day", [/^Done: Encounter/, "Enter losses"]],
    ["a region", "map", [/^Slackwater Forest/]],
    ["adding animals", "party", ["Add animals"]],
    ["a supply", "party", [/^Food \d/]],
    ["the keypad", "party", [/^Food: \d/]],
    ["the date", "calendar", ["Set today’s date"]],
    ["the months", "calendar", ["Name the months"]],
    ["splitting the party", "party", ["Split the party"]],
    ["exporting the journal", "export", [/^Journal/]],
    ["a change of rules", "rules/house", [/^Playing Expedition/]],
    ["a new region", "regions", ["New region"]],
    ["a point", "regions/patience-bay", [/^1\. Blue Seal/]],
    ["a table's row", "tables/patience-bay.encounters", [/^1 ?\. /]],
  ])("the sheet for %s", async (_, route, taps) => {
    await referee.go("settings");
    await referee.go(route);
    await referee.tap(...taps);
    await referee.sheet.waitFor();
    await expectUsable(referee);
  });

  test("Day with its secrets covered", async () => {
    await referee.turnOn("Cover secrets");
    await expectUsable(referee);
  });

  test("the players' view", async () => {
    await referee.go("map");
    await referee.tap("Show players");
    await referee.page.getByTestId("player-view").waitFor();
    await expectUsable(referee);
  });
});
