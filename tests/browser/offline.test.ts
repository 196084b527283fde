import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openPhone, type Phone, serve } from "./harness.ts";
import { ASIDES, expectText, Referee, SCREENS } from "./referee.ts";

test("installed under a sub-path, it plays ten days with no server and resumes in mid-day", {
  timeout: 120_000,
}, async () => {
  const site = await serve({ subPath: "some/repo" });
  const profileDir = mkdtempSync(join(tmpdir(), "daymarch-"));
  const requests = [];
  const errors = [];
  let phone: Phone | undefined;
  onTestFinished(async () => {
    await phone?.close();
    await site.stop();
    rmSync(profileDir, { recursive: true, force: true, maxRetries: 3 });
  });
  async function launch() {
    await phone?.close();
    phone = await openPhone({ profileDir });
    phone.context.on("request", (request) => requests.push(request.url()));
    // The content security policy reports what it blocks here.
    phone.page.on(
      "console",
      (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()),
    );
    phone.page.on("pageerror", (error) => errors.push(error.message));
    await phone.page.goto(site.url);
    return new Referee(phone.page);
  }

  let referee = await launch();
  await referee.main.getByText("Ready offline").waitFor();
  const devtools = await phone.context.newCDPSession(phone.page);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await site.stop();
  await expect(fetch(site.url)).rejects.toThrow();

  referee = await launch();
  await referee.startSample();
  await referee.playTo(11);
  // Stop with one die rolled and another waiting, whatever the seed has made of the day.
  const rollIsOpen = async () => /^Roll /.test(await referee.primary.innerText());
  while (!(await rollIsOpen())) await referee.primary.tap();
  await referee.tap(ASIDES, "Reaction out of turn");
  const midDay = await referee.steps.innerText();
  const day = await referee.day();
  await referee.tap("Roll the day");
  const rolledOn = await referee.steps.innerText();
  expect(rolledOn).not.toBe(midDay);
  await referee.tap("Undo");
  await expectText(referee.steps).toBe(midDay);
  await referee.saved();

  referee = await launch();
  expect(await referee.day()).toBe(day);
  await expectText(referee.steps).toBe(midDay);
  await referee.tap("Roll the day");
  await expectText(referee.steps).toBe(rolledOn);

  for (const [route] of SCREENS) {
    await referee.go(route);
    expect(await referee.alert.allInnerTexts(), route).toEqual([]);
  }
  expect(requests).toContain(site.url);
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(errors).toEqual([]);
});
