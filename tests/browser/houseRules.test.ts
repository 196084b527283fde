import { expect, test } from "vitest";
import { expectText, sharedPhone } from "./referee";

const visit = sharedPhone();

test("one campaign goes through all six systems, with its party, date and journal", async () => {
  const referee = await visit();
  await referee.startSample("Expedition");
  for (const [played, system] of ["OD&D", "AD&D", "Wilderness Mastery", "Taiga", "B/X", "Expedition"].entries()) {
    await referee.playTo(played + 2);
    await referee.go("rules/house");
    await referee.tap(/^Playing/);
    await referee.tapInSheet(system, `Change to ${system}`);
    await referee.heading(new RegExp(`^Day ${played + 2}\\b`)).waitFor();
  }
  await referee.saved();
  await referee.page.reload();
  await referee.tap("Undo");
  await referee.go("rules/house");
  await referee.button(/^Playing B\/X/).waitFor();
  const [{ world, journal }] = await referee.campaigns();
  expect([...new Set(journal.map(({ system }) => system))]).toEqual([
    "expedition",
    "odnd",
    "adnd",
    "mastery",
    "taiga",
    "bx",
  ]);
  expect(Object.keys(world.parties)).toEqual(["party"]);
});

test("a changed lost chance shows in the working, is marked, and can be restored", async () => {
  const referee = await visit();
  await referee.go("new");
  await referee.tap("B/X", "Begin");
  await referee.primary.tap();
  await referee.tap("Plains");
  await expectText(referee.steps).toMatch(/lost on 1\b(?!–)/i);
  await referee.tap("The rule for this step");
  await referee.sheet.getByText("Change this rule").tap();
  await referee.tapInSheet(/^Clear.*: more/i, /^Clear.*: more/i);
  await expectText(referee.sheet).toMatch(/House rule; usually 1/);
  await referee.tapInSheet("Close");
  await expectText(referee.steps).toMatch(/lost on 1–3/i);
  await referee.tap("The house rule for this step");
  await referee.sheet.getByText("1 house rule here").tap();
  await referee.tapInSheet("Restore the usual rule", "Close");
  await expectText(referee.steps).toMatch(/lost on 1\b(?!–)/i);
});

test("the rules can be searched", async () => {
  const referee = await visit();
  await referee.startSample("OD&D");
  await referee.go("rules");
  await referee.page.getByRole("searchbox").fill("JOUST");
  await expect
    .poll(() => referee.main.getByRole("heading", { level: 2 }).allInnerTexts())
    .toEqual([expect.stringMatching(/castle/i)]);
});

test("a party splits, each part has its own day, and they rejoin", async () => {
  const referee = await visit();
  await referee.startSample("B/X");
  await referee.tab("Party");
  await referee.tap("Split the party");
  await referee.sheet.getByRole("switch").first().tap();
  await referee.sheet.getByLabel("Name").fill("Scouts");
  await referee.tapInSheet("Split the party");
  await referee.tap(/^Scouts/, "Play this party", /^Stay/);
  await referee.tapInSheet("Town", "Days: more", "Stay 2 days in town");
  await referee.heading("Day 3").waitFor();
  await referee.tab("Party");
  await referee.tap(/Day 1,/);
  await referee.tapInSheet("Town", "Wait 2 days, and rejoin");
  const [{ world }] = await referee.campaigns();
  expect(Object.values(world.parties).map(({ name }) => name)).toEqual(["Scouts"]);
});
