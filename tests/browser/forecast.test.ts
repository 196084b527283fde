import { expect, test } from "vitest";
import { expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

test("a forecast streams in from a worker with no network, can be cancelled, and is a secret", async () => {
  const referee = await visit();
  const { page } = referee;
  await referee.startSample("Wilderness Mastery");
  await referee.readyOffline();
  await page.context().setOffline(true);
  const sheet = page.getByRole("dialog", { name: "Forecast" });

  await referee.tap("Menu", /^Forecast/);
  await expectText(sheet).toMatch(/Half the time, within\s*\d+ days/);
  expect(page.workers()).toHaveLength(1);
  await referee.tap("Cancel");
  await expectText(sheet.getByRole("status")).toMatch(/^Stopped after \d+ trials?/);
  await expect.poll(() => page.workers().length).toBe(0);

  await referee.tap(/Choose another/, /^Leave/);
  await expectText(sheet).toContain("Getting lost");
  await page.context().setOffline(false);

  await referee.go("settings");
  await referee.page.getByRole("switch", { name: /^Cover secrets/ }).tap();
  await referee.tap("Menu", /^Forecast/);
  await expectText(sheet).toContain("Referee only");
  await expectText(sheet).not.toContain("Reach");
  await expect.poll(() => page.workers().length).toBe(0);
});
