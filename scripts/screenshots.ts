// Draws docs/screens.png from the built app: `npm run screenshots`.

import { writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { SYSTEMS } from "../src/content/registry.ts";
import { makeBackup } from "../src/store/backup.ts";
import { openPhone, serve } from "../tests/browser/harness.ts";
import { smallPng } from "./smallPng";

const FILE = "docs/screens.png";
const PHONE = { width: 390, height: 844 };
const PICTURE = { width: 1200, height: 836 };
const COLOURS = 256;
const MOST_PRESSES = 100;
const MOST_DAYS = 20;

interface Shot {
  system: string;
  /** Fixes the dice, so that the picture changes only when the app does. */
  seed: string;
  colorScheme: "light" | "dark";
  /** Takes the sample from its first morning to the moment shown. */
  play(page: Page): Promise<void>;
}

const SHOTS: Shot[] = [
  {
    system: "expedition",
    seed: "screens",
    colorScheme: "light",
    async play(page) {
      const fold = page.getByRole("button", { name: "Rolled it yourself?" });
      await endTheDay(page);
      for (let roll = 0; roll < 2; roll++) {
        await page.getByTestId("primary").tap();
        await pressUntil(page, () => fold.isVisible());
      }
      await fold.tap();
      await page.locator(".faces").scrollIntoViewIfNeeded();
    },
  },
  {
    system: "bx",
    seed: "screens",
    colorScheme: "dark",
    async play(page) {
      await endTheDay(page);
      await pressUntil(page, () => page.locator(".rose").isVisible());
    },
  },
  {
    system: "adnd",
    seed: "screens",
    colorScheme: "light",
    async play(page) {
      for (let day = 1; day <= MOST_DAYS; day++) {
        await endTheDay(page);
        await page.getByRole("link", { name: "Map", exact: true }).tap();
        const bearings = (await page.getByRole("img", { name: /^Hex map/ }).getAttribute("aria-label")) ?? "";
        if (new Set(bearings.match(/\d{4}/g)).size > 1) return;
        await page.getByRole("link", { name: "Day", exact: true }).tap();
        await page.getByTestId("primary").waitFor();
      }
      throw new Error("The party never got lost. Try another seed.");
    },
  },
];

async function pressUntil(page: Page, isThere: () => Promise<boolean>): Promise<void> {
  for (let presses = 0; !(await isThere()); presses++) {
    if (presses === MOST_PRESSES) throw new Error("The big button never led to the screen wanted. Try another seed.");
    await page.getByTestId("primary").tap();
  }
}

async function endTheDay(page: Page): Promise<void> {
  const today = await page.locator("h1").innerText();
  await pressUntil(page, async () => (await page.locator("h1").innerText()) !== today);
}

/** By way of a backup, since "Try a sample" draws a seed of its own. */
async function openSample(page: Page, { system, seed }: Shot): Promise<void> {
  const campaigns = await SYSTEMS.find(({ id }) => id === system)?.campaigns();
  if (!campaigns) throw new Error(`There is no system called "${system}".`);
  const volume = { name: campaigns.SAMPLE_NAME, world: campaigns.sampleCampaign(seed), journal: [] };
  const buffer = Buffer.from(makeBackup([volume], new Date()));
  await page.getByLabel("File").setInputFiles({ name: "sample.txt", mimeType: "text/plain", buffer });
  await page.getByRole("button", { name: "Import", exact: true }).tap();
  await page.getByTestId("primary").waitFor();
}

async function take(shot: Shot, url: string): Promise<Buffer> {
  const { page, close } = await openPhone({ ...PHONE, colorScheme: shot.colorScheme, reducedMotion: "reduce" });
  try {
    await page.goto(`${url}#/import`);
    await openSample(page, shot);
    await shot.play(page);
    // Long enough for any notice to fade.
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.waitForTimeout(4000);
    return await page.screenshot();
  } finally {
    await close();
  }
}

async function compose(screens: Buffer[]): Promise<Buffer> {
  const { page, close } = await openPhone(PICTURE);
  try {
    await page.setContent(`
      <meta name="viewport" content="width=device-width">
      <style>
        body { position: fixed; inset: 0; margin: 0; display: flex; justify-content: space-between; align-items: center }
        img { width: 376px; border: 7px solid #4a463d; border-radius: 26px; background: #4a463d }
      </style>
      ${screens.map((screen) => `<img src="data:image/png;base64,${screen.toString("base64")}">`).join("")}`);
    return smallPng(await page.screenshot({ omitBackground: true, scale: "css" }), COLOURS);
  } finally {
    await close();
  }
}

const site = await serve();
try {
  const screens: Buffer[] = [];
  for (const shot of SHOTS) screens.push(await take(shot, site.url));
  const picture = await compose(screens);
  writeFileSync(FILE, picture);
  console.log(`${FILE}: ${Math.round(picture.length / 1000)} kB`);
} finally {
  await site.stop();
}
