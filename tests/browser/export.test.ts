import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

test("the journal and the map are exported in both editions, and a pack reaches another campaign", async () => {
  const referee = await visit();
  const { page } = referee;
  const saved = async (action, ...choices) => {
    await referee.tapInSheet(...choices);
    const [download] = await Promise.all([page.waitForEvent("download"), referee.tapInSheet(action)]);
    return readFileSync(await download.path());
  };
  await referee.startSample("B/X");
  await referee.playTo(2);
  await referee.chooseFile("d6 Omens\n1-3 Crows\n4-6 Smoke");
  await referee.tap("Import");
  await page.getByText("Added 1 table").waitFor();

  await referee.go("export");
  await referee.tap(/^Journal/);
  const told = `${await saved("Save the journal")}`;
  expect(told).toContain("## Day 1");
  expect(told).not.toContain("**Course.**");
  expect(`${await saved("Save the journal", "Referee’s")}`).toContain("**Course.**");
  await referee.tapInSheet("Close");

  await referee.tap(/^Map/);
  const [theirs, whole] = [await saved("Save the map"), await saved("Save the map", "Referee’s")];
  expect([theirs, whole].map((png) => png.toString("latin1", 1, 4))).toEqual(["PNG", "PNG"]);
  expect(theirs.equals(whole)).toBe(false);
  const hexCount = (text) => `${text}`.match(/^\d{4} /gm).length;
  expect(hexCount(await saved("Save the map", "Text Mapper"))).toBeGreaterThan(
    hexCount(await saved("Save the map", "Players’")),
  );
  await referee.tapInSheet("Close");

  await referee.tap(/^Pack/);
  const pack = `${await saved("Save the pack")}`;
  const other = await visit();
  await other.startSample("OD&D");
  await other.chooseFile(pack);
  await other.tap("Import");
  await other.heading("Tables").waitFor();
  await expectText(other.main).toContain("Omens");
});
