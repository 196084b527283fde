import { expect, test } from "vitest";
import { expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

test("Taiga shows each search's chance, lets a result be ruled out, and plays on", async () => {
  const referee = await visit();
  await referee.startSample("Taiga");
  await referee.tap("Explored 0/10");
  await expectText(referee.sheet).toContain("18% = 8 in flat country + 10 pathfinder");
  const orientation = referee.sheet.getByRole("switch", { name: /^Orientation/ });
  await orientation.tap();
  await expectText(orientation).toContain("0%: ruled out");
  await referee.page.keyboard.press("Escape");

  await referee.tap(/^Search/);
  await referee.button(/^Waterway 15%/).waitFor();
  expect(await referee.button(/^Orientation/).isVisible()).toBe(false);
  await referee.tap("Undo");
  await referee.playTo(4);
  expect(await referee.day()).toBe(4);
});
