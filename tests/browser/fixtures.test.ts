import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectText, sharedPhone } from "./referee.ts";
import { launchOn } from "./storage.ts";

const visit = sharedPhone();
const FIXTURES = new URL("../fixtures/", import.meta.url);

test.each(readdirSync(FIXTURES))("a backup and a database of %s open with nothing lost", async (format) => {
  const read = (name) => readFileSync(new URL(`${format}/${name}.txt`, FIXTURES), "utf8");
  const [original] = JSON.parse(read("backup")).campaigns;
  expect([original.picture, original.world.tables.omens, original.world.parties.scouts]).not.toContain(undefined);
  expect([original.world.campaign.houseRules, original.world.openLegs.party.answers]).not.toContainEqual({});
  const referee = await visit();
  async function expectItWhole() {
    await expectText(referee.steps).toContain(read("open-question"));
    expect([await referee.day(), await referee.alert.count()]).toEqual([4, 0]);
    expect(await referee.campaigns()).toMatchObject([original]);
    await referee.go("day");
    await referee.playTo(5);
    await referee.saved();
  }

  await referee.chooseFile(read("backup"));
  await referee.page.getByTestId("import-preview").waitFor();
  expect(await referee.alert.allInnerTexts()).toEqual([]);
  await referee.tap("Import");
  await expectItWhole();

  await launchOn(referee.page, JSON.parse(read("database")));
  await referee.tap("Undo");
  await expect.poll(() => referee.button("Redo").getAttribute("title")).toBe("Redo a note");
  await referee.tap("Redo");
  await expectItWhole();
});
