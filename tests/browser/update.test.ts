import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DIST } from "./harness.ts";
import { expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

function copyOfTheApp() {
  const dir = mkdtempSync(join(tmpdir(), "daymarch-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  cpSync(DIST, dir, { recursive: true });
  return dir;
}

test("a new version waits to be asked for, and the day goes on after it", async () => {
  const dir = copyOfTheApp();
  const referee = await visit({ dir });
  const { page } = referee;
  await referee.startSample();
  await referee.readyOffline();
  await referee.tap("Roll the day");
  const today = await referee.steps.innerText();
  let loads = 0;
  page.on("load", () => loads++);
  expect(await referee.button("Update").count()).toBe(0);

  appendFileSync(join(dir, "sw.js"), "\n// The next version");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.getByText("A new version is ready").waitFor();
  await Promise.all([page.waitForEvent("load"), referee.tap("Update")]);
  await expectText(referee.steps).toBe(today);
  await referee.readyOffline();
  await referee.tab("Journal");
  expect([loads, await referee.button("Update").count()]).toEqual([1, 0]);
});

test("a download that breaks off is not called ready, and the app still plays", async () => {
  const dir = copyOfTheApp();
  rmSync(join(dir, "icon-512.png"));
  const referee = await visit({ dir });
  await expectText(referee.main).toContain("Not available offline");
  await referee.startSample();
  await referee.playTo(2);
  await referee.saved();
});
