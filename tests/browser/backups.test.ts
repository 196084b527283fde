import { expect, test } from "vitest";
import { makeBackup } from "../../src/store/backup";
import { MILLISECONDS_A_DAY, relabel } from "../../src/store/shelf";
import { dumpOf, recordsIn } from "../store/dump.ts";
import { note, playTo, startSample } from "../store/phone.ts";
import { expectText, sharedPhone } from "./referee.ts";
import { launchOn, stored } from "./storage.ts";

const visit = sharedPhone();

const reminderIn = (page) => page.getByRole("region", { name: "Backup reminder" });

/** The reminder loads after the Day screen, in one file with the menu. */
async function lastBackupInMenu(referee) {
  await referee.tap("Menu");
  const words = await referee.sheet.getByRole("link", { name: /^Backup/ }).innerText();
  await referee.tapInSheet("Close");
  return words;
}

test("it reminds before the day that follows 14 without a backup, and shows when the last was made", async () => {
  const referee = await visit();
  const { page } = referee;
  const reminder = reminderIn(page);
  await launchOn(page, await dumpOf((await playTo(await startSample(), 14)).db));
  expect(await lastBackupInMenu(referee)).toContain("Never backed up");
  expect(await reminder.count()).toBe(0);
  await referee.playTo(15);
  await expectText(reminder).toContain("never backed up");
  await referee.primary.tap();
  await reminder.waitFor({ state: "detached" });
  await referee.tap("Undo");

  await reminder.getByRole("link", { name: "Back up" }).tap();
  await referee.tap("Save backup");
  const made = /ast backed up on .*\d{4}.*, at Day 15/;
  await expectText(referee.main).toMatch(made);
  await referee.go("day");
  expect(await lastBackupInMenu(referee)).toMatch(made);
  await page.reload();
  expect(await lastBackupInMenu(referee)).toMatch(made);
  expect(await reminder.count()).toBe(0);
});

test("on coming back it reminds of play since the last backup, until it is put off", async () => {
  const referee = await visit();
  const { page } = referee;
  const dump = await dumpOf((await playTo(await startSample(), 2)).db);
  const playedAt = Date.now() - 7 * MILLISECONDS_A_DAY;
  async function remindersIfBackedUp(at) {
    Object.assign(recordsIn(dump, "campaigns")[0], { playedAt, backedUp: { at, day: 1 } });
    await launchOn(page, dump);
    await lastBackupInMenu(referee);
    return reminderIn(page).count();
  }
  expect(await remindersIfBackedUp(playedAt + 1)).toBe(0);
  expect(await remindersIfBackedUp(playedAt - 1)).toBe(1);
  await referee.tap("Not now");
  await reminderIn(page).waitFor({ state: "detached" });
});

test("restoring and backing up show their progress, and what is restored counts as backed up", async () => {
  const referee = await visit();
  const { page } = referee;
  await page.evaluate(() => {
    window.underWay = new Set();
    new MutationObserver(() => {
      for (const { ariaLabel, value } of document.querySelectorAll("progress"))
        if (value > 0 && value < 1) window.underWay.add(ariaLabel);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const { world } = await startSample();
  const journal = Array.from({ length: 1000 }, (_, place) => note(`Note ${place}`));
  await referee.chooseFile(makeBackup([{ name: "Long", world: world.value, journal }], new Date(2020, 5, 15)));
  await expectText(page.getByTestId("import-preview")).toMatch(/Made on .*2020/);
  // An iPhone greys out the files whose endings it doesn't know.
  expect(await page.locator("input[type=file]").getAttribute("accept")).toBeNull();
  await referee.tap("Import");
  await referee.primary.waitFor();
  await referee.go("backup");
  await expectText(referee.main).toMatch(/last backed up on .*2020.*, at Day 1/);
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  expect(await page.evaluate(() => [...window.underWay])).toEqual(
    expect.arrayContaining(["Restoring", "Gathering the backup"]),
  );
});

test("a share sheet gets plain text, and one that is cancelled or refused makes no backup", async () => {
  const referee = await visit();
  const { page } = referee;
  await launchOn(page, await dumpOf((await startSample()).db));
  await page.evaluate(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type }] }) => {
      const fault = ["AbortError", "NotAllowedError"][window.shared.push(`${name} ${type}`) - 1];
      if (fault) throw new DOMException("", fault);
    };
  });
  await referee.go("backup");
  await referee.tap("Save backup");
  await page.waitForFunction(() => window.shared.length === 1 && !document.querySelector("[aria-busy=true]"));
  await referee.tap("Save backup");
  await expectText(referee.alert).toMatch(/share sheet didn’t open/);
  expect((await stored(page)).campaigns[0].backedUp).toBeUndefined();
  await referee.tap("Save backup");
  await expectText(referee.main).toContain("last backed up");
  expect(await page.evaluate(() => window.shared[2])).toMatch(/^daymarch-sample-[\d-]+\.txt text\/plain$/);
  await Promise.all([page.waitForEvent("download"), referee.tap("Download it instead")]);
});

test("a deleted campaign says how long it is kept, and a launch erases it only after that", async () => {
  const referee = await visit();
  const { db } = await startSample();
  for (const days of [29, 31]) {
    const { id } = await startSample(db);
    await relabel(db, id, { name: `Gone ${days} days`, deletedAt: Date.now() - days * MILLISECONDS_A_DAY });
  }
  const tomorrow = await referee.page.evaluate(
    (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" }),
    (await db.campaigns.filter(({ name }) => name === "Gone 29 days").first()).deletedAt + 30 * MILLISECONDS_A_DAY,
  );
  await launchOn(referee.page, await dumpOf(db), "campaigns");
  await expectText(referee.main).toContain(`kept until ${tomorrow}`);
  // Here it would be taken for undoing a deletion.
  expect(await referee.button("Undo").count()).toBe(0);
  await expect
    .poll(async () => (await stored(referee.page)).campaigns.map(({ name }) => name).sort())
    .toEqual(["Gone 29 days", "Sample"]);
});
