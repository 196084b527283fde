import { expect, test } from "vitest";
import { campaignOfEverything, PICTURE } from "../store/dump.ts";
import { expectText, Referee, sharedPhone } from "./referee.ts";
import { breakStorage, fillTheDisk, launchOn, stored } from "./storage.ts";

const visit = sharedPhone();
const { dump } = await campaignOfEverything();

const storedDays = async (page) => (await stored(page)).campaigns.map(({ day }) => day).sort();

test("with no IndexedDB, the first screen says so", async () => {
  const referee = await visit();
  await referee.page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await referee.page.reload();
  await expectText(referee.alert).toMatch(/gives Daymarch no storage/);
  await referee.tap("Try a sample");
  await referee.heading("Which rules?").waitFor();
  await expectText(referee.alert).toMatch(/gives Daymarch no storage/);
});

test("a full disk is told at once, play and backups go on, and the steps are stored when there is room", async () => {
  const referee = await visit();
  const { page } = referee;
  await launchOn(page, dump);
  await referee.saved();
  await fillTheDisk(page);
  await referee.primary.tap();
  await expectText(referee.alert).toMatch(/storage is full/);
  await referee.playTo(5);
  const [fromMemory] = await referee.campaigns();
  expect(fromMemory.journal.filter(({ kind }) => kind === "leg").map(({ day }) => day)).toEqual([1, 2, 3, 4]);
  // The Backup screen tries to store too, and the app must catch up without it.
  await expectText(referee.main).toContain("last backed up");
  await referee.go("day");
  expect(await storedDays(page)).toEqual([4]);

  await page.evaluate(() => window.mend());
  await referee.saved();
  await page.reload();
  expect(await referee.campaigns()).toEqual([fromMemory]);
});

test("with the connection lost, a backup still holds the world and the picture, and says what it lacks", async () => {
  const referee = await visit();
  const { page } = referee;
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      const request = get.call(this, key);
      if (this.name === "pictures") request.addEventListener("success", () => (window.hasPicture = true));
      return request;
    };
  });
  await launchOn(page, dump);
  await page.waitForFunction(() => window.hasPicture);
  await breakStorage(page, "IDBTransaction", "objectStore", "UnknownError");
  await referee.playTo(5);
  await expectText(page.getByTestId("save-state")).toBe("Not stored");
  const backup = await referee.saveBackup();
  const [{ picture, journal }] = JSON.parse(backup).campaigns;
  expect([picture, journal.at(-1).day]).toEqual([PICTURE.toString("base64"), 4]);
  await expectText(referee.main).toMatch(/stored journal of “The Long Road” can’t be read/);
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  expect(await referee.main.innerText()).toMatch(/never backed up.*daymarch-the-long-road-partial-/s);
  await referee.chooseFile(backup);
  await expectText(referee.main).toMatch(/holds only the latest of the journal/);
});

test("storage that stops answering is told, a backup doesn't wait for it, and the steps land when it wakes", async () => {
  const referee = await visit();
  const { page } = referee;

  await launchOn(page, dump);
  await referee.saved();
  // A transaction that never ends holds up every other.
  await page.evaluate(async () => {
    const [{ name }] = await indexedDB.databases();
    const db = await new Promise(
      (resolve) => (indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result)),
    );
    const store = db.transaction([...db.objectStoreNames], "readwrite").objectStore("campaigns");
    const hold = () => window.isAwake || store.count().addEventListener("success", hold);
    hold();
    const wait = setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms >= 10_000 ? 500 : ms);
  });
  await referee.playTo(5);

  await expectText(referee.alert).toMatch(/stopped answering/);
  const [{ journal }] = JSON.parse(await referee.saveBackup()).campaigns;
  expect(journal.at(-1).day).toBe(4);

  await page.evaluate(() => (window.isAwake = true));
  await referee.go("day");
  await referee.saved();
  expect(await storedDays(page)).toEqual([5]);
});

test("nothing closes a campaign whose latest steps are only in memory", async () => {
  const referee = await visit();
  const { page } = referee;
  await launchOn(page, dump);
  await referee.go("campaigns");
  await referee.tap("More for The Long Road", "Copy");
  await referee.button(/^The Long Road \(copy\)/).waitFor();
  await referee.go("day");
  const before = await stored(page);
  const asksBeforeClosing = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await asksBeforeClosing()).toBe(false);
  // Small writes still fit.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name === "history") throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
  await referee.primary.tap();
  await expectText(page.getByTestId("save-state")).toBe("Not stored");
  expect(await asksBeforeClosing()).toBe(true);
  for (const taps of [
    [/^The Long Road \(copy\)/],
    ["More for The Long Road", /^Delete/],
    ["Try a sample", /^Expedition/],
  ]) {
    await referee.go("campaigns");
    await referee.tap(...taps);
    await expectText(referee.alert.last()).toMatch(/aren’t stored yet|Not until the latest steps/);
    await referee.tap("Put away");
  }
  expect(await stored(page)).toEqual(before);

  await breakStorage(page, "IDBObjectStore", "add", "QuotaExceededError");
  await referee.go("campaigns");
  await referee.tap("More for The Long Road", "Copy");
  await expectText(referee.alert.last()).toBe("Nothing was changed. This phone’s storage is full.");
});

test("an upgrade that another tab holds up says so, and goes through once that is closed", async () => {
  const referee = await visit();
  const { page } = referee;
  const older = await page.context().newPage();
  const [home, icon] = [page.url(), new URL("icon.svg", page.url()).href];
  await Promise.all([page.goto(icon), older.goto(icon)]);
  await older.evaluate(async () => {
    await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("daymarch"), { onsuccess }));
    window.held = await new Promise((onsuccess) => Object.assign(indexedDB.open("daymarch", 1), { onsuccess }));
  });
  await page.bringToFront();
  await page.goto(home);
  await expectText(page.locator("body")).toContain("Close Daymarch’s other tabs");
  await older.close();
  await Promise.all([page.waitForEvent("load"), referee.tap("Reload")]);
  await referee.startSample();
});

test("a tab whose database a newer version has taken over says so", async () => {
  const referee = await visit();
  await launchOn(referee.page, dump);
  await referee.readyOffline();
  await referee.page.evaluate((version) => void indexedDB.open("daymarch", version), dump.version + 10);
  await expectText(referee.main).toContain("A newer Daymarch is open in another tab. Reload this one");
  await referee.primary.tap();
  await expectText(referee.main).toContain("Back up, then reload this one");
});

test("two tabs follow each other, and neither loses the other's play", async () => {
  const first = await visit();
  await launchOn(first.page, dump);
  const second = new Referee(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.readyOffline();
  // A tab at the back draws one frame a second, and each tap waits for two.
  const at = (referee) => referee.page.bringToFront().then(() => referee);
  async function takeTurn(player, watcher) {
    const before = await player.steps.innerText();
    await (await at(player)).primary.tap();
    await expectText(watcher.steps).not.toBe(before);
    await expectText(watcher.steps).toBe(await player.steps.innerText());
  }
  await takeTurn(first, second);
  await takeTurn(second, first);
  expect([await first.alert.count(), await second.alert.count()]).toEqual([0, 0]);

  await fillTheDisk(second.page);
  await (await at(second)).playTo(5);
  await second.primary.tap();
  await (await at(first)).tap("Undo");
  await first.saved();
  await second.page.evaluate(() => window.mend());
  await expectText(second.alert).toMatch(/has caught up.*kept under Campaigns, as “The Long Road \(this tab\)”/);
  expect([await second.day(), ...(await storedDays(first.page))]).toEqual([4, 4, 5]);

  await first.go("campaigns");
  await first.tap("More for The Long Road", "Rename");
  await first.sheet.getByRole("textbox").fill("The Short Road");
  await first.sheet.getByRole("textbox").press("Enter");
  await first.tap("More for The Short Road", /^Delete/);
  await expectText(second.alert).toMatch(/“The Short Road” was deleted in another tab/);
  await first.tap("Bring back");
  await (await at(second)).go("campaigns");
  await second.tap(/^The Short Road/);
  await second.heading(/^Day 4/).waitFor();

  // A hidden tab learns of it all when it is shown again.
  const show = (state) =>
    second.page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, state);
  await show("hidden");
  await at(first);
  await first.tap("More for The Short Road", /^Delete/, "Erase…", "Erase for good");
  await first.button("Bring back").waitFor({ state: "detached" });
  await show("visible");
  await expectText(second.alert).toMatch(/“The Short Road” was erased in another tab/);
  expect(second.errors).toEqual([]);
  await second.page.close();
});
