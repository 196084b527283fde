import axe from "axe-core";
import { afterAll, beforeAll, describe, onTestFinished, test } from "vitest";
import { openPhone, type Phone, type Site, serve } from "./harness.ts";
import { ASIDES, Referee, SCREENS } from "./referee.ts";
import { expectUsable } from "./usable.ts";

const sites: Site[] = [];
let phone: Phone;
let referee: Referee;

beforeAll(async () => {
  phone = await openPhone({ reducedMotion: "reduce" });
  referee = new Referee(phone.page);
});

afterAll(async () => {
  await phone.close();
  await Promise.all(sites.map((site) => site.stop()));
});

/** A new port is a first launch, so no test depends on what ran before it. */
async function launch() {
  const site = await serve();
  sites.push(site);
  await phone.page.goto(site.url);
  await phone.page.evaluate(axe.source);
}

/** On real dice, so that every run sees the same screens. */
async function startAfresh() {
  await launch();
  await referee.startSample();
  await referee.turnOn("I roll my own dice");
}

test("the welcome", async () => {
  await launch();
  await referee.button("Try a sample").waitFor();
  await expectUsable(referee);
});

test("a day on real dice", async () => {
  await startAfresh();
  for (const reach of [
    () => referee.primary.waitFor(),
    () => referee.primary.tap(),
    () => referee.lowestFacesUntil("How does it end?"),
    () => referee.tap("Fought"),
  ]) {
    await reach();
    await expectUsable(referee);
  }
});

describe("after an encounter", () => {
  beforeAll(async () => {
    await startAfresh();
    await referee.primary.tap();
    await referee.lowestFacesUntil("How does it end?");
    await referee.tap("Fought");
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
    onTestFinished(async () => {
      await referee.go("settings");
      await referee.page.getByRole("switch", { name: "Cover secrets", checked: true }).tap();
    });
    await expectUsable(referee);
  });

  test("the players' view", async () => {
    await referee.go("map");
    await referee.tap("Show players");
    onTestFinished(async () => {
      await referee.button("Referee: hold to leave").dispatchEvent("pointerdown");
      await referee.page.getByRole("navigation", { name: "Tabs" }).waitFor();
    });
    await referee.page.getByTestId("player-view").waitFor();
    await expectUsable(referee);
  });
});
