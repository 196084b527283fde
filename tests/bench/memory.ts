import { openPhone, serve } from "../browser/harness.ts";
import { button, waitUntilSaved } from "./screens.ts";

const DAYS = [1, 200, 400, 600, 800, 1000];

/** Plays the AD&D sample for 1,000 days in one sitting, and weighs the heap after a collection along the way. */
export async function weighMemory(): Promise<string> {
  const site = await serve();
  const { page, context, close } = await openPhone({ reducedMotion: "reduce" });
  try {
    await page.goto(site.url);
    await button(page, "Try a sample").tap();
    await page.getByRole("button", { name: /^AD&D/ }).tap();
    await page.getByTestId("primary").waitFor();
    const devtools = await context.newCDPSession(page);
    const heaps: string[] = [];
    for (const day of DAYS) {
      await page.evaluate(async (last) => {
        while (Number(document.querySelector("h1")?.textContent.split(" ")[1]) < last) {
          document.querySelector<HTMLElement>("[data-testid=primary]")?.click();
          await new Promise((resolve) => setTimeout(resolve));
        }
      }, day);
      await waitUntilSaved(page);
      await devtools.send("HeapProfiler.collectGarbage");
      heaps.push(`${((await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6).toFixed(1)} MB`);
    }
    return [
      ["Day", ...DAYS],
      ["---", ...DAYS.map(() => "--:")],
      ["Heap", ...heaps],
    ]
      .map((cells) => `| ${cells.join(" | ")} |`)
      .join("\n");
  } finally {
    await close();
    await site.stop();
  }
}
