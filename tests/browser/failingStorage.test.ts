import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { campaignOfEverything, PICTURE } from "../store/dump.ts";
import { expectText, Referee, sharedPhone } from "./referee.ts";
import { launchOn, stored } from "./storage.ts";

const visit = sharedPhone();
const { dump } = await campaignOfEverything();

/** Makes a method of IndexedDB throw, until `mend` is called in the page. */
function breakStorage(page, owner, method, name) {
  return page.evaluate(
    ([owner, method, name]) => {
      const { prototype } = window[owner];
      const working = prototype[method];
      prototype[method] = () => {
        throw new DOMException("Connection lost", name);
      };
      window.mend = () => {
        prototype[method] = working;
      };
    },
    [owner, method, name],
  );
}

const fillTheDisk = (page) => breakStorage(page, "IDBObjectStore", "put", "QuotaExceededError");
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
  const [{ picture, journal }] = await referee.campaigns();
  expect([picture, journal.at(-1).day]).toEqual([PICTURE.toString("base64"), 4]);
  await expectText(referee.main).toMatch(/stored journal of “The Long Road” can’t be read/);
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
  await first.page.getByText("Erased").waitFor();
  await show("visible");
  await expectText(second.alert).toMatch(/“The Short Road” was erased in another tab/);
  expect(second.errors).toEqual([]);
  await second.page.close();
});
