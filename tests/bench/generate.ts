import type { Scenario } from "./scenarios.ts";
import { button } from "./screens.ts";

/** From the tap on the size to the painted preview, with a fresh seed each time. It leaves the campaign as it was. */
export const GENERATE: Scenario = {
  name: "Generate a land of 200×200",
  async time(watch) {
    const { page } = watch;
    await page.evaluate(() => location.assign("#/new"));
    await button(page, "OD&D").tap();
    await button(page, "Generate a land").tap();
    const time = await watch.tap(button(page, "200×200"), { selector: ".land-preview", pattern: /1200 miles/ });
    await page.goBack();
    return time;
  },
};
