import { expect, test } from "vitest";
import { expectText, sharedPhone } from "./referee.ts";

// What phones do that a desktop browser doesn't, acted out in the page.

const visit = sharedPhone();

async function visitAs(phone) {
  const referee = await visit();
  await referee.page.addInitScript(phone);
  await referee.page.reload();
  return referee;
}

test("a Safari tab asks to be installed before a campaign is started", async () => {
  const referee = await visitAs(() => {
    Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
    addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
  });
  for (const route of ["", "new", "backup"]) {
    await referee.go(route);
    await expectText(referee.main).toContain("Safari clears a tab’s storage");
  }
});

test("over plain HTTP it plays, and says that it can't be installed", async () => {
  const referee = await visitAs(() => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
    for (const name of ["serviceWorker", "storage", "wakeLock", "share", "canShare"]) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
  });
  await expectText(referee.main).toContain("can’t be installed or work offline from this address");
  await referee.startSample();
  await referee.primary.tap();
  expect(await referee.campaigns()).toHaveLength(1);
});

test("it asks for storage to be kept, for each write to reach the disk, and for the screen to stay on", async () => {
  const referee = await visitAs(() => {
    Object.assign(window, { durabilities: new Set(), locks: [] });
    navigator.storage.persist = async () => true;
    navigator.wakeLock.request = async () => window.locks[window.locks.push({ released: false }) - 1];
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, mode, options) {
      if (mode === "readwrite") window.durabilities.add(options?.durability);
      return transaction.call(this, stores, mode, options);
    };
  });
  const { page } = referee;
  await referee.startSample();
  await referee.go("backup");
  await expectText(referee.main).toContain("has promised not to clear");
  expect(await page.evaluate(() => [...window.durabilities])).toEqual(["strict"]);

  // The browser drops the lock while the app is hidden.
  await page.waitForFunction(() => window.locks.length === 1);
  await page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.waitForFunction(() => window.locks.length === 2);
});
