// `npm run test:webkit`: the main journey in real WebKit. Each step goes on from the last.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../browser/harness.ts";
import { worldographerXml, wxx } from "../formats/mapFiles.ts";
import { parseBackup } from "../store/parseBackup.ts";
import { openWebKit, until } from "./driver.ts";

const site = await serve({ subPath: "repo" });
const scratch = mkdtempSync(join(tmpdir(), "daymarch-"));
const webkit = await openWebKit();
const { run, text, tap, sees } = webkit;
console.log(`WebKitGTK ${webkit.version}`);

after(async () => {
  await Promise.all([webkit.close(), site.stop()]);
  rmSync(scratch, { recursive: true });
});
afterEach(async () => assert.equal(await text("[role=alert]"), ""));

const go = (route) => run("location.hash = arguments[0]", `#/${route}`);
const day = async () => Number(/^Day (\d+)/.exec(await text("h1"))?.[1]);
const checklist = () => text(`[aria-label="Today's steps"]`);

async function playTo(last) {
  await sees(/^Day \d/, "h1");
  while ((await day()) < last) await webkit.click("//*[@data-testid='primary']");
  await sees(/^Saved/, "[data-testid=save-state]");
}

async function importFile(content, preview) {
  const path = join(scratch, `${Date.now()}.txt`);
  writeFileSync(path, content);
  await go("import");
  await webkit.choose(path);
  await sees(preview, "[data-testid=import-preview]");
  await tap("Import");
}

async function expectADrawnMap() {
  await tap("Map");
  const countColours = `
    const colours = new Set();
    for (const tile of document.querySelectorAll("[role=img][aria-busy=false] canvas")) {
      const pen = document.createElement("canvas").getContext("2d");
      pen.drawImage(tile, 0, 0);
      for (const pixel of new Uint32Array(pen.getImageData(0, 0, 150, 150).data.buffer)) colours.add(pixel);
    }
    return colours.size;`;
  await until("a map of many colours", async () => (await run(countColours)) > 50);
}

test("a sample plays", async () => {
  await webkit.open(site.url);
  await sees(/Ready offline/);
  await tap("Try a sample");
  await tap("Wilderness Mastery");
  await playTo(2);
});

test("with the server stopped, a reload in mid-day opens the same question, and play goes on", async () => {
  const morning = await checklist();
  await tap("Roll the day");
  await until("the rolls", async () => (await checklist()) !== morning);
  await sees(/^Saved/, "[data-testid=save-state]");
  const midDay = await checklist();
  await site.stop();
  await webkit.reload();
  await until("the same checklist", async () => (await checklist()) === midDay);
  await playTo(3);
});

test("the map is drawn", expectADrawnMap);

test("a forecast comes from the worker", async () => {
  await tap("Day");
  await tap("Menu");
  await tap("Forecast");
  await sees(/Half the time, within\s*\d+ days/);
  await go("dice");
});

test("a backup is made, and restores", async () => {
  // WebDriver has no downloads, so the file is taken on its way to one.
  await run(`
    URL.createObjectURL = (file) => void file.text().then((text) => (window.backup = text));
    HTMLAnchorElement.prototype.click = () => {};`);
  await go("backup");
  await sees(/never backed up/);
  await tap("Save backup");
  const backup = await until("the file", () => run("return window.backup"));
  assert.deepEqual(parseBackup(backup)[0].losses, []);
  await webkit.reload();
  await importFile(backup, /1 campaign/);
  await sees(/^Day 3/, "h1");
  await playTo(4);
});

test("a packed map is imported", async () => {
  await importFile(wxx(worldographerXml(5, 4)), /20 hexes/);
  await until("the import to end", async () => (await text("h1")) !== "Import");
  await expectADrawnMap();
});

test("a backup with a picture restores, and the picture is read back after a reload", async () => {
  await go("import");
  await webkit.choose(fileURLToPath(new URL("../fixtures/format-1/backup.txt", import.meta.url)));
  await sees(/The Long Road/);
  await tap("Import");
  await sees(/^Day 4/, "h1");
  await webkit.reload();
  await expectADrawnMap();
});
