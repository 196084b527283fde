import { expect, test } from "vitest";
import { ASIDES, expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

async function onSmallPhone(system?: string) {
  const referee = await visit();
  await referee.page.setViewportSize({ width: 320, height: 568 });
  if (system) await referee.startSample(system);
  return referee;
}

/** Each is on the screen with no scrolling, and nothing lies over its top or bottom edge. */
async function expectInView(...locators) {
  const hidden = (elements) =>
    elements.flatMap((element) => {
      const { left, width, top, bottom } = element.getBoundingClientRect();
      const isSeen = [top + 8, bottom - 8].every((y) =>
        element.contains(document.elementFromPoint(left + width / 2, y)),
      );
      return isSeen ? [] : element.textContent;
    });
  for (const locator of locators) {
    await locator.first().waitFor();
    await expect.poll(() => locator.evaluateAll(hidden)).toEqual([]);
  }
}

async function meetOnRealDice() {
  const referee = await onSmallPhone("OD&D");
  await referee.turnOn("I roll my own dice");
  await referee.tap(ASIDES, "Encounter out of turn");
  // Four wererats, and nobody surprised.
  await referee.faces(5, 2, 4, 6, 6);
  await expectText(referee.steps).toContain("How far off?");
  return referee;
}

test("an encounter opens on its text, its question and Losses, and its four tiles can be changed", async () => {
  const referee = await meetOnRealDice();
  const { page, steps } = referee;
  await expectInView(steps.getByText("How far off?"), referee.button(/^\d+$/, steps));
  await referee.faces(24, 7);
  await expectInView(
    page.getByTestId("read-aloud").first(),
    steps.getByText("How does it end?"),
    referee.button(/^(Losses|Fought|Fled)$/),
  );
  const tiles = page.locator(".facts button");
  expect(await tiles.locator("small").allTextContents()).toEqual(["What", "Surprised", "Distance", "Reaction"]);
  await expectText(tiles.first()).toContain("Wererats (4)");
  await referee.tap("Surprised Nobody");
  await referee.tapInSheet("Change The others", "1–2 Surprised");
  await referee.button("Surprised The others").waitFor();

  await tiles.first().tap();
  await referee.button("Change How many", referee.sheet).waitFor();
  await referee.tapInSheet("Change What", /Dragons$/);
  await expectText(steps).toContain("Roll on Dragons");
});

test("a percentage takes one tap and is given no face, or the exact number under its question", async () => {
  const referee = await meetOnRealDice();
  const { steps } = referee;
  await referee.faces(24, 7);
  await referee.tap("Fled", /^1–\d+ Evaded$/, /^(Done|To come): Encounter/);
  await expectText(referee.sheet).toMatch(/Evaded\s+d100, own dice/);
  await referee.tapInSheet("Close");

  await referee.tap("Undo", "Exact number");
  await expectInView(steps.getByText("Do they evade?"), referee.button(/^(\d|OK)$/, steps));
  await referee.faces(2);
  await referee.tap("OK", /^(Done|To come): Encounter/);
  await expectText(referee.sheet).toMatch(/Evaded\s+d100: 2, own dice/);
});

test("every terrain is in view with the hex's settings, which are set first", async () => {
  const referee = await onSmallPhone();
  const { page, steps } = referee;
  await referee.go("new");
  await referee.tap("OD&D", "Begin", "North Unmapped");
  await expectInView(steps.getByText("What is in the next hex?"), page.locator(".ground"), referee.button("River No"));
  expect(await page.locator(".ground").count()).toBe(16);
  await referee.tap("River No");
  await referee.button("River Yes").waitFor();
});

test("the compass is one tap from the morning's text, and food is the first counter", async () => {
  const referee = await onSmallPhone("Wilderness Mastery");
  await expectInView(referee.button(/^Food \d+ days$/), referee.button("Compass"));
  await referee.tap("Compass");
  await expectInView(referee.page.locator(".rose button"));
});

test("a town stay fills the packs in the same step of undo, and a long stay below is warned of", async () => {
  const referee = await onSmallPhone();
  const { sheet } = referee;
  const food = referee.button(/^Food \d+ days?$/);
  await referee.go("new");
  await referee.tap("OD&D", "Begin", "Stay…");
  await referee.tapInSheet("Dungeon", "Days: 1", "1", "5", "OK");
  await expectText(sheet).toContain("food for only 14 days");
  await referee.tapInSheet("Town", "Dungeon", "Days: more", "Days: more", "Stay 3 days in the dungeon");
  await expectText(food).toBe("Food 11 days");

  await referee.tap("Stay…");
  await referee.tapInSheet("Town");
  await sheet.getByRole("switch", { name: "Use supplies" }).tap();
  await referee.tapInSheet("Days: more", "Stay 2 days in town");
  await expectText(food).toBe("Food 14 days");
  await referee.tap("Undo");
  await expectText(food).toBe("Food 11 days");
  expect(await referee.day()).toBe(4);

  await referee.tap("Stay…");
  await referee.tapInSheet("Town");
  await sheet.getByRole("switch", { name: "Fill the packs to 14 days" }).tap();
  await referee.tapInSheet("Stay 1 day in town");
  await referee.heading("Day 5").waitFor();
  await expectText(food).toBe("Food 11 days");
});

test("a notice keeps off the buttons and stays on its own tab", async () => {
  const referee = await onSmallPhone("Expedition");
  await referee.readyOffline();
  const notice = referee.page.getByRole("status").getByText(/^Undid/);
  await referee.primary.tap();
  await referee.tap("Undo");
  const [box, undo, big] = await Promise.all(
    [notice, referee.button("Undo"), referee.primary].map((each) => each.boundingBox()),
  );
  expect([box.y >= undo.y + undo.height - 2, box.y + box.height <= big.y]).toEqual([true, true]);
  await referee.tab("Party");
  expect(await notice.count()).toBe(0);
});

test("Taiga's land is cold, and is in view as soon as it is asked for", async () => {
  const referee = await onSmallPhone();
  await referee.go("new");
  await referee.tap("Taiga", "Generate a land");
  await expectInView(referee.page.locator(".land-preview canvas"));
  expect(await referee.button("Cold").getAttribute("aria-pressed")).toBe("true");
});
