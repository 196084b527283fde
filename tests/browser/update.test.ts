import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DIST, serve } from "./harness.ts";
import { expectText, SCREENS, sharedPhone } from "./referee.ts";
import { fillTheDisk } from "./storage.ts";

const visit = sharedPhone();

function copyOfTheApp() {
  const dir = mkdtempSync(join(tmpdir(), "daymarch-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  cpSync(DIST, dir, { recursive: true });
  return dir;
}

const scriptsIn = (dir) => readdirSync(join(dir, "assets")).filter((name) => name.endsWith(".js"));

/** Builds the app over the old one, with every chunk under a new name. */
function release(outDir) {
  const build = { outDir, emptyOutDir: true, rolldownOptions: { output: { hashCharacters: "hex" } } };
  const script = `await (await import("vite")).build(${JSON.stringify({ logLevel: "error", build })})`;
  execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    env: { ...process.env, NODE_ENV: "production" },
  });
}

test("a new build waits to be asked for, opens at the same question, and works offline", async () => {
  const dir = copyOfTheApp();
  const site = await serve({ dir });
  onTestFinished(site.stop);
  const referee = await visit();
  const { page } = referee;
  await page.goto(site.url);
  await referee.startSample();
  await referee.readyOffline();
  await referee.tap("Roll the day");
  const today = await referee.steps.innerText();
  const running = () => page.evaluate(() => document.querySelector("script[src]").src.split("/").pop());
  let loads = 0;
  page.on("load", () => loads++);
  expect(await referee.button("Update").count()).toBe(0);

  release(dir);
  expect(scriptsIn(dir).filter((name) => scriptsIn(DIST).includes(name))).toEqual([]);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.getByText("A new version is ready").waitFor();
  await site.stop();
  // The old build keeps its own screens until the update is accepted.
  for (const route of ["calendar", "day"]) await referee.go(route);
  expect(scriptsIn(DIST)).toContain(await running());

  // Nor does it take with it a step that is only in memory.
  await fillTheDisk(page);
  await referee.tap("Undo", "Redo", "Update");
  await expectText(referee.main).toContain("The latest steps aren’t stored yet");
  await page.evaluate(() => window.mend());

  await Promise.all([page.waitForEvent("load"), referee.tap("Update")]);
  await expectText(referee.steps).toBe(today);
  expect(scriptsIn(dir)).toContain(await running());
  for (const [route] of SCREENS) {
    await referee.go(route);
    expect(await referee.alert.allInnerTexts(), route).toEqual([]);
  }
  expect([loads, await referee.button("Update").count()]).toEqual([1, 0]);
});

test("a download that breaks off is not called ready, and the app still plays", async () => {
  const dir = copyOfTheApp();
  rmSync(join(dir, "icon.svg"));
  const referee = await visit({ dir });
  await expectText(referee.main).toContain("Not available offline");
  await referee.startSample();
  await referee.playTo(2);
  await referee.saved();
});
