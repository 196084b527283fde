import type { Page } from "playwright-core";

// The app's IndexedDB, reached without the app.

/** Replaces all that is stored with a dump, and launches the app. */
export async function launchOn(page: Page, dump, route = "") {
  const home = new URL(".", page.url()).href;
  await page.goto(`${home}icon.svg`);
  await page.evaluate(
    async ({ version, stores }) => {
      const done = (request) =>
        new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
      localStorage.clear();
      await done(indexedDB.deleteDatabase("daymarch"));
      const opening = indexedDB.open("daymarch", version);
      opening.onupgradeneeded = () => {
        for (const { name, keyPath, indexes, records } of stores) {
          const store = opening.result.createObjectStore(name, { keyPath });
          for (const index of indexes) store.createIndex(index.name, index.keyPath, { multiEntry: index.multiEntry });
          for (const record of records) {
            if (record.bytes) record.bytes = Uint8Array.from(atob(record.bytes), (char) => char.charCodeAt(0)).buffer;
            store.add(record);
          }
        }
      };
      await done(opening);
      opening.result.close();
    },
    JSON.parse(JSON.stringify(dump)),
  );
  await page.goto(`${home}#/${route}`);
}

/** Every record but the pictures, by store. */
export async function stored(page: Page) {
  const text = await page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open("daymarch"));
    const names = ["campaigns", "rows", "journal", "history"];
    const reading = db.transaction(names);
    const records = await Promise.all(names.map((name) => result(reading.objectStore(name).getAll())));
    db.close();
    return JSON.stringify(Object.fromEntries(names.map((name, place) => [name, records[place]])));
  });
  return JSON.parse(text);
}

/** Makes a method of IndexedDB throw, until `mend` is called in the page. */
export function breakStorage(page, owner, method, name) {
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

export const fillTheDisk = (page) => breakStorage(page, "IDBObjectStore", "put", "QuotaExceededError");
