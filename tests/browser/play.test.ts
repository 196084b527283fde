import { expect, test } from "vitest";
import { makeBackup } from "../../src/store/backup";
import { land } from "../engine/expedition/land";
import { ASIDES, expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

async function inTheSample() {
  const referee = await visit();
  await referee.startSample();
  return referee;
}

test("the first roll takes four taps", async () => {
  const referee = await inTheSample();
  await referee.primary.tap();
  await referee.primary.tap();
  expect(await referee.steps.getByRole("listitem").nth(1).textContent()).toMatch(/rolled [1-6]/);
});

test("a quiet day takes two taps, and Travel on is one step to undo", async () => {
  const referee = await visit();
  const prepare = (world) => Object.assign(world.campaign.houseRules, { "expedition.encounter": { trail: 10_000 } });
  await referee.chooseFile(
    makeBackup([{ name: "Quiet", world: land({ size: "large", prepare }), journal: [] }], new Date()),
  );
  await referee.tap("Import", /^Trail to Yonder/, "Roll the day", "End the day");

  await referee.tap("Roll the day");
  await expectText(referee.page.getByTestId("read-aloud")).toContain("Yonder");
  await referee.primary.tap();
  expect(await referee.day()).toBe(3);

  await referee.tap("Travel on");
  await expectText(referee.steps).toContain("Reached Yonder");
  expect(await referee.day()).toBe(4);
  await referee.tap("Undo");
  await expect.poll(() => referee.day()).toBe(3);
});

test("an encounter on real dice ends in a fight, with losses", async () => {
  const referee = await inTheSample();
  await referee.turnOn("I roll my own dice");
  await referee.tap(/^Trail to Ochre Gorge/);
  await referee.lowestFacesUntil("How does it end?");
  await expectText(referee.steps).toMatch(/Surprised\s+Both.*1 yard.*Attacks/s);
  await referee.tap("Losses");
  await referee.tapInSheet(
    "Isaura Finch’s hit points: less",
    "Isaura Finch’s hit points: less",
    "Porters: less",
    "Done",
  );
  await referee.tap("Fought", "End the day");

  await referee.tab("Party");
  await expectText(referee.button(/^Isaura Finch’s hit points: \d/)).toBe("7/9");
  // Six people packed 20 days' food, and five are left to eat.
  await expectText(referee.button(/^Food: \d/)).toBe("115");
  await referee.tab("Journal");
  await expectText(referee.main).toMatch(/d6: 1, own dice.*9 of 9 → 7 of 9.*Fought/s);
});

test("three days in a dungeon keep the clock and the packs right", async () => {
  const referee = await inTheSample();
  await referee.tap("Stay…");
  await referee.tapInSheet("Dungeon", "Days: more", "Days: more", "Stay 3 days in the dungeon");
  await referee.page.getByText("Days 1–3 passed").first().waitFor();
  expect(await referee.day()).toBe(4);
  await expectText(referee.main).toContain("37 days left");
  await referee.tab("Party");
  await expectText(referee.button(/^Food: \d/)).toBe("102");
  await expectText(referee.button(/^Lamp oil: \d/)).toBe("27");
});

test("four mules are added, and graze until they are given fodder", async () => {
  const referee = await visit();
  await referee.go("new");
  await referee.tap("Begin");
  await referee.tab("Party");
  await referee.tap("Add animals");
  await referee.tapInSheet("How many: more", "How many: more", "How many: more", "Add to the party");
  await expectText(referee.button(/^Mules: \d/)).toBe("4");
  await expectText(referee.main).toContain("Grazing");
  await referee.tap(/^Mules Grazing/);
  await referee.tapInSheet("Fodder each a day: more", "Fodder each a day: more", "Save");
  await expectText(referee.button(/^Fodder /)).toContain("Not enough");
  await referee.tap("Fill all to 14 days");
  await expectText(referee.button(/^Fodder: \d/)).toBe("56");
});

test("a note on an earlier day is found by search", async () => {
  const referee = await inTheSample();
  const { page } = referee;
  await referee.playTo(3);
  await referee.tab("Journal");
  await referee.tap("Add a note to Day 2");
  await referee.sheet.getByLabel("Note", { exact: true }).fill("Owes Zoë a xylophone");
  await referee.tap("Save the note");
  const days = () => page.getByRole("heading", { level: 2, name: /^Day/ }).allTextContents();
  await expect.poll(days).toHaveLength(3);
  await page.getByLabel("Search the journal").fill("XYLOPHONE zoe");
  await expect.poll(days).toEqual([expect.stringMatching(/^Day 2/)]);
  await referee.tap("Undo");
  await expectText(referee.main).toContain("No day matches");
});

test("an unsaved note is kept as a draft, through a reload", async () => {
  const referee = await inTheSample();
  const note = referee.sheet.getByLabel("Note", { exact: true });
  await referee.tap(ASIDES, /^Note Or/);
  await note.fill("Half a thought");
  await referee.tapInSheet("Close");
  await referee.saved();
  await referee.page.reload();
  await referee.tap(ASIDES, /^Note Or/);
  expect(await note.inputValue()).toBe("Half a thought");
});

test("a generated region is drawn on the map, and can be set out for", async () => {
  const referee = await inTheSample();
  await referee.go("regions");
  await referee.tap("New region");
  await referee.sheet.getByLabel("Name").fill("Tin Hills");
  await referee.tapInSheet("Large", "Road", "Generate the region");
  await referee.heading("Tin Hills").waitFor();
  expect(await referee.button(/^\d+\. /).count()).toBe(12 + 6);
  await referee.tab("Map");
  await referee.tap(/^Tin Hills/, /^Set course: Road to Tin Hills/);
  await expectText(referee.steps).toContain("On a road");
});

test("after days away, a card says where things stand", async () => {
  const referee = await inTheSample();
  const { page } = referee;
  const card = page.getByRole("region", { name: "Where things stand" });
  await referee.turnOn("I roll my own dice");
  await referee.tap("Stay…");
  await referee.tapInSheet("Town", ...Array(4).fill("Days: more"), "Stay 5 days in town");
  await referee.primary.tap();
  await referee.faces(1, 1);
  await referee.saved();
  await page.reload();
  expect([await referee.day(), await card.count()]).toEqual([6, 0]);

  await page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 7 * 24 * 60 * 60 * 1000;
  });
  await page.reload();
  for (const fact of [
    /Place\s+Slackwater Forest/i,
    /Aim\s+Explore/i,
    "Lost for a watch",
    "Food 20 days",
    "Found: Stranded ferry",
    "A Company runner",
  ]) {
    await expectText(card).toMatch(fact);
  }
  await referee.button("Put away", card).tap();
  await expect.poll(() => card.count()).toBe(0);
});

test("the journal fills its first page unasked, and gives earlier days on a press", async () => {
  const referee = await inTheSample();
  await referee.playTo(8);
  const today = await referee.day();
  await referee.tab("Journal");
  const days = referee.page.locator("article");
  await expect.poll(() => days.count()).toBe(6);
  await referee.tap("Earlier days");
  await expect.poll(() => days.count()).toBe(today);
});
