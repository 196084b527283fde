import { expect, onTestFinished, test } from "vitest";
import { campaignOfEverything } from "../store/dump.ts";
import { serve } from "./harness.ts";
import { ASIDES, expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();
const MARKUP = "<img class=planted src=x>";
const WRITTEN_BY_HAND = ["name", "text", "aloud", "secret", "premise", "place"];

test("markup stays text, whether it is typed or comes in a file", async () => {
  const { volume } = await campaignOfEverything();
  const marked = JSON.stringify({ ...volume, picture: undefined }, (key, value) => {
    if (key === "picture") return undefined;
    return WRITTEN_BY_HAND.includes(key) && typeof value === "string" ? `${value} ${MARKUP}` : value;
  });
  const referee = await visit();
  const { page } = referee;
  await referee.restore([JSON.parse(marked)]);
  await referee.tap(ASIDES, /^Note Or/);
  await referee.sheet.getByLabel("Note", { exact: true }).fill(`Typed ${MARKUP}`);
  await referee.tap("Save the note");
  await expectText(referee.main).toContain(`Typed ${MARKUP}`);
  for (const route of ["party", "journal", "tables", "campaigns", "backup", "day"]) {
    await referee.go(route);
    await expectText(referee.main).toContain(MARKUP);
    expect(await page.locator(".planted").count(), route).toBe(0);
  }
});

test("the policy lets no inline script or style run, and nothing reach another origin", async () => {
  const other = await serve();
  onTestFinished(other.stop);
  const { page } = await visit();
  await page.evaluate((url) => {
    window.refused = new Set();
    addEventListener("securitypolicyviolation", (event) => window.refused.add(event.effectiveDirective));
    for (const [tag, textContent] of Object.entries({ script: "window.hasRun = true", style: "body { color: red }" }))
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    new Image().src = `${url}icon.svg`;
    fetch(url, { mode: "no-cors" }).catch(() => {});
  }, other.url);
  await expect
    .poll(() => page.evaluate(() => [...window.refused].sort()))
    .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-elem"]);
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
});
