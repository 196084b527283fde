import { expect, test } from "vitest";
import { expectText, sharedPhone } from "./referee";

const visit = sharedPhone();

test("a pasted 2d6 table is assigned to forests, and its monster is met in play", async () => {
  const referee = await visit();
  const { page, main, sheet, steps } = referee;
  await referee.startSample("B/X");
  await referee.go("tables");
  await referee.tap("Paste tables");
  await sheet.getByLabel("Text").fill("Under the boughs\n2–6 Moss hag\n7 2d4 bark wights\n9-12 Moss hag");
  await expectText(sheet).toMatch(/guessed from the rows: 2d6.*No row covers 8/s);
  await referee.tapInSheet("Add to my tables");
  await referee.heading("Under the boughs").waitFor();
  await expectText(main).toMatch(/Bark wights\s+How many: 2d4\s+16\.7%/);

  await referee.tap(/^Assign/);
  const assigned = () => referee.button(/^Remove /, sheet).count();
  await sheet.getByRole("switch", { name: /^Everywhere/ }).tap();
  await expect.poll(assigned).toBe(17);
  await sheet.getByRole("switch", { name: /^Everywhere/, checked: true }).tap();
  await expect.poll(assigned).toBe(0);
  await referee.tapInSheet("Woods", "Forest", "Close");
  await referee.go("tables");
  await page.getByRole("searchbox").fill("wight");
  await expectText(main.getByRole("link", { name: /^Under the boughs/ })).toMatch(/Woods · Forest\s+Bark wights/);

  await referee.turnOn("I roll my own dice");
  await referee.tap(/^South Woods/);
  // Not lost, an encounter, and 7 on the table.
  await referee.faces(6, 1, 7);
  await expectText(steps).toContain("Bark wights");
});
