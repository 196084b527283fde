import { expect, test } from "vitest";
import { expectText, sharedPhone, TABS } from "./referee.ts";

// Outside scripts drive the app by these names.

const visit = sharedPhone();

test("first launch, the tabs, Day and Map", async () => {
  const referee = await visit();
  await referee.startSample();
  const rows = await referee.steps.getByRole("listitem").allTextContents();
  expect(rows).toEqual(
    ["Course", "Lost", "Point", "Encounter", "Describe", "End of day"].map((name) => expect.stringContaining(name)),
  );
  const morning = await referee.steps.innerText();
  await referee.tap("Roll the day");
  const rolled = await referee.steps.innerText();
  expect(rolled).not.toBe(morning);
  await referee.tap("Undo");
  await expectText(referee.steps).toBe(morning);
  await referee.tap("Redo");
  await expectText(referee.steps).toBe(rolled);
  await referee.playTo(3);
  await referee.saved();

  for (const tab of TABS) await referee.tab(tab);
  await referee.page.goto(referee.page.url().split("#")[0]);
  expect(await referee.day()).toBe(3);
  await referee.tab("Map");
  await referee.tap("Show players");
  await expectText(referee.page.getByTestId("player-view")).toContain("Slackwater Forest");
});

test("Dice", async () => {
  const referee = await visit();
  await referee.go("dice");
  for (const sides of [4, 6, 8, 10, 12, 20, 100]) {
    await referee.tap(`d${sides}`);
    const result = referee.page.getByTestId("dice-result");
    await expectText(result.locator("..")).toMatch(new RegExp(`^d${sides}\\s`));
    expect(Number(await result.innerText())).toSatisfy((face) => Number.isInteger(face) && face >= 1 && face <= sides);
  }
});

test("a backup carries a campaign in mid-day to another phone", async () => {
  const old = await visit();
  await old.startSample();
  await old.playTo(3);
  await old.tap("Roll the day");
  const today = await old.steps.innerText();
  const backup = await old.saveBackup();

  const fresh = await visit();
  await fresh.chooseFile(backup);
  await expectText(fresh.page.getByTestId("import-preview")).toMatch(/1 campaign.*The Stopped River.*Day 3/s);
  await fresh.tap("Import");
  await expectText(fresh.steps).toBe(today);
  expect(await fresh.campaigns()).toEqual(JSON.parse(backup).campaigns);
});
