import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openPhone, type Phone, type Site, serve } from "./harness.ts";
import { Referee, SCREENS } from "./referee.ts";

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

async function settled() {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
}

async function violations() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

function smallTargets() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...top.querySelectorAll("button, a[href], input, textarea, select, summary")].flatMap((target) => {
    if (!target.checkVisibility()) return [];
    const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
    const least = target.matches(".face") ? 44 : 48;
    const isSmall =
      Math.round(width) < least || Math.round(height) < (target.matches("[data-testid=primary]") ? 88 : least);
    return isSmall ? [`${target.ariaLabel ?? target.textContent}: ${Math.round(width)}×${Math.round(height)}`] : [];
  });
}

/** A phone widens the page to fit what overflows, so `innerWidth` would hide the fault. */
function overflowing(width) {
  const scrollers = [...document.querySelectorAll("header, main, nav, .scroller, .dock, dialog, .sheet-body")];
  return [
    ...(document.documentElement.scrollWidth > width ? ["the page"] : []),
    ...scrollers
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map((each) => `${each.localName}.${each.className}`),
  ];
}

async function expectUsable() {
  const { page } = referee;
  for (const [width, height, colorScheme] of [
    [320, 568, "dark"],
    [390, 844, "light"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.evaluate(settled);
    expect.soft(await page.evaluate(violations), `axe, ${colorScheme}`).toEqual([]);
    expect.soft(await page.evaluate(smallTargets), `small targets at ${width} px`).toEqual([]);
    expect.soft(await page.evaluate(overflowing, width), `overflow at ${width} px`).toEqual([]);
  }
}

test("the welcome", async () => {
  await referee.button("Try a sample").waitFor();
  await expectUsable();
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
    await expectUsable();
  });

  test.each(SCREENS.filter(([route]) => route !== "day"))("#/%s", async (route) => {
    await referee.go(route);
    await expectUsable();
  });

  test.each([
    ["the menu", "day", ["Menu"]],
    ["where things stand", "day", ["Menu", "Where things stand"]],
    ["a stay", "day", ["Stay…"]],
    ["a note", "day", ["Note"]],
    ["a counter", "day", ["40 days left"]],
    ["a step", "day", [/^Done: Encounter/]],
    ["changing a roll", "day", [/^Done: Lost/, "Change Lost"]],
    ["losses", "day", [/^Done: Encounter/, "Enter losses"]],
    ["a region", "map", [/^Slackwater Forest/]],
    ["adding animals", "party", ["Add animals"]],
    ["a supply", "party", [/^Food \d/]],
    ["the keypad", "party", [/^Food: \d/]],
    ["a new region", "regions", ["New region"]],
    ["a point", "regions/patience-bay", [/^1\. Blue Seal/]],
    ["a table's row", "tables/patience-bay.encounters", [/^1\. /]],
  ])("the sheet for %s", async (_, route, taps) => {
    await referee.go("settings");
    await referee.go(route);
    await referee.tap(...taps);
    await referee.sheet.waitFor();
    await expectUsable();
  });

  test("Day with its secrets covered", async () => {
    await referee.turnOn("Cover secrets");
    await expectUsable();
  });

  test("the players' view", async () => {
    await referee.go("map");
    await referee.tap("Show players");
    await referee.page.getByTestId("player-view").waitFor();
    await expectUsable();
  });
});
