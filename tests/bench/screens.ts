// Getting about the app between timings.
import { writeFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { makeBackup } from "../../src/store/backup.ts";
import type { Volume } from "../../src/store/shelf.ts";

/** It is in a note on Day 1, and nowhere else. */
export const RARE_WORD = "quillwort";

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
export const tabLink = (page: Page, name: string): Locator => page.getByRole("link", { name, exact: true });
export const hexMap = (page: Page): Locator => page.getByRole("img", { name: /^Hex map/ });

export async function zoomOut(page: Page, presses: number): Promise<void> {
  await button(page, "Zoom out").evaluate((zoom: HTMLElement, times) => {
    for (let press = 0; press < times; press++) zoom.click();
  }, presses);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await hexMap(page).and(page.locator("[aria-busy=false]")).waitFor();
}

export async function openTab(page: Page, name: string): Promise<void> {
  const title = page.locator("h1", { hasText: name });
  if (!(await title.isVisible())) await tabLink(page, name).tap();
  await title.waitFor();
}

export async function waitUntilSaved(page: Page): Promise<void> {
  await page.getByTestId("save-state").getByText("Saved").waitFor();
}

export async function waitUntilInstalled(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Presses the big button until a new day begins, when no decision can be waiting. */
export async function playToMorning(page: Page): Promise<void> {
  await openTab(page, "Day");
  await page.evaluate(async () => {
    const today = document.querySelector("h1")?.textContent.split(" ")[1];
    for (let presses = 0; document.querySelector("h1")?.textContent.split(" ")[1] === today; presses++) {
      if (presses > 200) throw new Error(`The big button never ends Day ${today}.`);
      document.querySelector<HTMLElement>("[data-testid=primary]")?.click();
      await new Promise(requestAnimationFrame);
    }
  });
  await waitUntilSaved(page);
}

export async function pickHex(page: Page, number: string): Promise<void> {
  await openTab(page, "Map");
  await button(page, "Find a hex").tap();
  await page.getByLabel("Hex number").fill(number);
  await button(page, "Find it").tap();
}

export async function noteRareWord(page: Page): Promise<void> {
  await openTab(page, "Journal");
  await page.getByRole("searchbox").fill("Day 1");
  await button(page, "Add a note to Day 1").tap();
  await page.getByRole("dialog").locator("textarea").fill(`They bought a sprig of ${RARE_WORD}.`);
  await page.getByRole("dialog").locator("[type=submit]").tap();
  await page.locator("article", { hasText: RARE_WORD }).waitFor();
}

/** Writes a campaign as a backup, and gives the steps that open it on a first launch. */
export function asBackup(file: string, volume: Volume): (page: Page) => Promise<void> {
  writeFileSync(file, makeBackup([volume], new Date()));
  return async (page) => {
    await page.evaluate(() => location.assign("#/import"));
    await page.getByLabel("File").setInputFiles(file);
    await button(page, "Import").tap();
  };
}
