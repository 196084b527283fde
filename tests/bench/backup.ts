import { statSync } from "node:fs";
import { openPhone, serve } from "../browser/harness.ts";
import { DAY_SCREEN } from "./scenarios.ts";
import { button, waitUntilInstalled } from "./screens.ts";
import { Stopwatch } from "./stopwatch.ts";

const total = (...parts: (number | null)[]): number[] => [parts.reduce<number>((sum, part) => sum + (part ?? NaN), 0)];

/** Restores a backup to an empty phone and saves it again. Each takes two steps, whose waits are added together. */
export async function timeBackup(path: string): Promise<[string, number[]][]> {
  const site = await serve();
  const { page, close } = await openPhone();
  try {
    const watch = await Stopwatch.on(page);
    await page.goto(`${site.url}#/import`);
    await waitUntilInstalled(page);
    const preview = { selector: "[data-testid=import-preview]", pattern: /Day \d/ };
    const read = await watch.input(() => page.getByLabel("File").setInputFiles(path), preview);
    const stored = await watch.tap(button(page, "Import"), DAY_SCREEN);

    const listed = { selector: "form small", pattern: /backed up/ };
    const gathered = await watch.input(() => page.evaluate(() => location.assign("#/backup")), listed);
    const [saved] = await Promise.all([
      watch.tap(button(page, "Save backup"), { selector: "body", pattern: /Backup made/ }),
      page.waitForEvent("download", { timeout: 120_000 }),
    ]);
    const size = `${(statSync(path).size / 1e6).toFixed(1)} MB`;
    return [
      [`Save a backup of ${size}`, total(gathered, saved)],
      [`Restore a backup of ${size}`, total(read, stored)],
    ];
  } finally {
    await close();
    await site.stop();
  }
}
