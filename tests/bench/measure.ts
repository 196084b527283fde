import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { openPhone, serve } from "../browser/harness.ts";
import type { Campaign, Tap } from "./scenarios.ts";

export const SLOWDOWN = 4;
export const LAUNCH = "Installed launch";
const TAPS_A_LAUNCH = 6;

declare const probe: { launch: Promise<number>; tap: Promise<number | null>; watchTap(selector: string): void };

/** An app installed on a phone of its own, and the milliseconds measured so far under each name. */
export interface Subject {
  name: string;
  url: string;
  profileDir: string;
  taps: Tap[];
  times: Map<string, number[]>;
}

/** Visits the app in `dir` once, opens the campaign, and stops the server for good. */
export async function install(dir: string, campaign: Campaign, taps: Tap[], profileDir: string): Promise<Subject> {
  const site = await serve({ dir });
  const { page, close } = await openPhone({ profileDir });
  try {
    await page.goto(site.url);
    await campaign.open(page);
    await page.getByTestId("save-state").getByText("Saved").waitFor();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  } finally {
    await close();
    await site.stop();
  }
  const times = new Map<string, number[]>([LAUNCH, ...taps.map((tap) => tap.name)].map((name) => [name, []]));
  return { name: campaign.name, url: site.url, profileDir, taps, times };
}

/** Starts the browser afresh, and times one launch and a few of each tap. */
export async function measure({ url, profileDir, taps, times }: Subject): Promise<void> {
  const { context, page, close } = await openPhone({ profileDir });
  try {
    await page.addInitScript({ path: fileURLToPath(new URL("probe.js", import.meta.url)) });
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    // The browser's own start-up is not the app's.
    await page.waitForTimeout(1000);

    await page.goto(url, { waitUntil: "commit" });
    // Playwright's own waiting would run in the page, and slow the launch that is being timed.
    await page.waitForTimeout(1500);
    await page.getByTestId("primary").waitFor();
    times.get(LAUNCH)?.push(await page.evaluate(() => probe.launch));

    for (const tap of taps) {
      for (let count = 0; count < TAPS_A_LAUNCH; count++) {
        const time = await timeTap(page, tap);
        if (time !== null) times.get(tap.name)?.push(time);
      }
    }
  } finally {
    await close();
  }
}

async function timeTap(page: Page, { reach, target, result }: Tap): Promise<number | null> {
  await reach?.(page);
  // A person's pace: the last tap's saving and animation are over.
  await page.waitForTimeout(350);
  await target(page).scrollIntoViewIfNeeded();
  const box = await target(page).boundingBox();
  if (!box) throw new Error(`${target(page)} is not on screen.`);
  await page.evaluate((selector) => probe.watchTap(selector), result);
  // A bare touch: a locator's tap does checks of its own inside the event.
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  return page.evaluate(() => probe.tap);
}
