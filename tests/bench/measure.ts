import type { Page } from "playwright-core";
import { openPhone, serve } from "../browser/harness.ts";
import type { Scenario } from "./scenarios.ts";
import { waitUntilInstalled, waitUntilSaved } from "./screens.ts";
import { Stopwatch } from "./stopwatch.ts";

export const LAUNCH = "Installed launch";

/** An app installed on a phone of its own, and the milliseconds measured so far under each name. */
export interface Subject {
  name: string;
  grownFrom?: string;
  url: string;
  profileDir: string;
  scenarios: Scenario[];
  times: Map<string, number[]>;
}

/** Visits the app in `dir` once, sets it up, and stops the server for good. Gives the address to launch. */
export async function install(dir: string, profileDir: string, setUp?: (page: Page) => Promise<void>): Promise<string> {
  const site = await serve({ dir });
  const { page, close } = await openPhone({ profileDir });
  try {
    page.setDefaultTimeout(90_000);
    await page.goto(site.url);
    await setUp?.(page);
    await waitUntilSaved(page);
    await waitUntilInstalled(page);
    return site.url;
  } finally {
    await close();
    await site.stop();
  }
}

/** Starts the browser afresh, and times one launch and then each scenario. */
export async function measure({ url, profileDir, scenarios, times }: Subject): Promise<void> {
  const note = (name: string, time: number | null): void => {
    times.set(name, [...(times.get(name) ?? []), ...(time === null ? [] : [time])]);
  };
  const { page, close } = await openPhone({ profileDir, guardsTaps: true });
  try {
    const watch = await Stopwatch.on(page);
    // The browser's own start-up is not the app's.
    await page.waitForTimeout(700);
    note(LAUNCH, await watch.launch(url));
    for (const { name, repeats = 1, time } of scenarios) {
      for (let count = 0; count < repeats; count++) note(name, await time(watch));
    }
  } finally {
    await close();
  }
}
