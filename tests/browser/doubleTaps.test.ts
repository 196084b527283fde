import { expect, onTestFinished, test } from "vitest";
import { campaignsUnder } from "../../src/content/wilds/campaigns";
import { makeBackup } from "../../src/store/backup";
import { openPhone, serve } from "./harness.ts";
import { Referee } from "./referee.ts";
import { stored } from "./storage.ts";

test.each(["touch", "mouse"])("a double tap by %s does one thing", async (device) => {
  const site = await serve();
  const { page, close } = await openPhone({ guardsTaps: true, reducedMotion: "reduce" });
  onTestFinished(() => close().then(site.stop));
  const referee = new Referee(page);
  await page.goto(site.url);
  await page.evaluate(() =>
    addEventListener("click", ({ target }) => window.pressed?.push(target.closest("button, a")?.textContent), true),
  );
  // A busy machine may be late with the second press, so a timer that a finger would have beaten waits for it.
  await page.evaluate(() => {
    const start = setTimeout;
    window.setTimeout = (action, delay) =>
      start(delay >= 200 ? () => Promise.resolve(window.secondPress).then(action) : action, delay);
  });
  const devtools = await page.context().newCDPSession(page);
  const press = (x, y, clickCount) =>
    Promise.all(
      device === "touch"
        ? [
            devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] }),
            devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
          ]
        : ["mousePressed", "mouseReleased"].map((type) =>
            devtools.send("Input.dispatchMouseEvent", { type, x, y, clickCount, button: "left" }),
          ),
    );
  // A new campaign counts as one step, as does each write to a campaign.
  const steps = async () => (await stored(page)).campaigns.reduce((sum, { revision }) => sum + 1 + revision, 0);
  async function doubleTap(target) {
    await target.click({ trial: true });
    const [before, name, box] = [await steps(), await target.textContent(), await target.boundingBox()];
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await page.evaluate(() => {
      window.pressed = [];
      window.secondPress = new Promise((resolve) => (window.afterSecondPress = resolve));
    });
    // The second press keeps its time however busy the page is, as a finger does.
    await Promise.all([press(x, y, 1), new Promise((wait) => setTimeout(wait, 90)).then(() => press(x + 3, y - 3, 2))]);
    // A touch's click comes after the touch itself is acknowledged.
    await page.evaluate(() => new Promise(requestAnimationFrame).then(window.afterSecondPress));
    await page.locator(".tap-shield").last().waitFor({ state: "detached" });
    await referee.heading(/^Day \d/).waitFor();
    await referee.saved();
    expect((await page.evaluate(() => window.pressed)).filter(Boolean)).toEqual([name]);
    expect(await steps(), name).toBe(before + 1);
  }

  await referee.go("new");
  await referee.tap("B/X");
  await doubleTap(referee.button("Begin"));
  await doubleTap(referee.button(/^South/, referee.steps).first());
  await doubleTap(referee.primary);

  const world = campaignsUnder("bx").sampleCampaign("seed");
  await referee.chooseFile(makeBackup([{ name: "Sample", world, journal: [] }], new Date()));
  await doubleTap(referee.button("Import"));
  for (const name of ["Roll the day", "Travel on"]) {
    await doubleTap(referee.button(name));
    await referee.tap("Undo");
    await referee.saved();
  }
  await referee.tap("Stay…");
  await doubleTap(referee.button(/^Stay 1 day/));
  await referee.tap("Undo");

  await referee.turnOn("I roll my own dice");
  const face = referee.button("6", referee.steps);
  await referee.tap("Note, encounter or reaction", "Reaction out of turn");
  await referee.saved();
  await doubleTap(face);
});
