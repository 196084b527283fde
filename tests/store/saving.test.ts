import Dexie from "dexie";
import { expect, test, vi } from "vitest";
import { FORMAT } from "../../src/store/database";
import { readDays, readWholeJournal } from "../../src/store/journal";
import { readCampaign } from "../../src/store/openCampaign";
import { everythingIn, launch, note, playTo, relaunch, startSample, tap } from "./phone";

const daysOf = (rows) => rows.map(({ day }) => day);

function fillTheDisk() {
  return vi.spyOn(IDBObjectStore.prototype, "add").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
}

test("a tap shows at once, and is saved once it commits", async () => {
  const campaign = await startSample();
  const before = campaign.world.value;
  tap(campaign);
  expect(campaign.world.value).not.toEqual(before);
  expect(campaign.writer.state.value.is).toBe("saving");
  await campaign.writer.flush();
  expect(campaign.writer.state.value.is).toBe("saved");
});

test("a campaign left in mid-day reopens as it was", async () => {
  const campaign = await playTo(await startSample(), 5);
  tap(campaign);
  const reopened = await relaunch(campaign);
  expect(reopened.world.value).toEqual(campaign.world.value);
  expect(reopened.header.value.day).toBe(5);
  expect(daysOf(await readWholeJournal(reopened))).toEqual([1, 2, 3, 4]);
  expect(daysOf(await readDays(reopened, 2, 3))).toEqual([2, 3]);
});

test("a stale tab can't overwrite, however often it tries", async () => {
  const campaign = await startSample();
  const stale = await launch(campaign);
  tap(campaign);
  await campaign.writer.flush();
  const stored = await everythingIn(campaign.db);
  for (const day of [2, 3]) expect((await playTo(stale, day)).writer.state.value.is).toBe("stale");
  expect(await everythingIn(campaign.db)).toEqual(stored);
});

test("a tab that has missed only an undo is stale too", async () => {
  const campaign = await playTo(await startSample(), 2);
  const stale = await launch(campaign);
  await campaign.undo();
  await campaign.writer.flush();
  expect((await playTo(stale, 3)).writer.state.value.is).toBe("stale");
});

test("a failed write stores no part of itself, keeps its steps and catches up", async ({ onTestFinished }) => {
  const campaign = await playTo(await startSample(), 2);
  const stored = await everythingIn(campaign.db);
  const fullDisk = fillTheDisk();
  onTestFinished(() => fullDisk.mockRestore());
  await playTo(campaign, 4);
  expect(campaign.writer.state.value).toEqual({ is: "failed", cause: expect.stringMatching(/storage is full/) });
  expect(await everythingIn(campaign.db)).toEqual(stored);
  expect(daysOf(await readWholeJournal(campaign))).toEqual([1, 2, 3]);

  fullDisk.mockRestore();
  await playTo(campaign, 5);
  const reopened = await launch(campaign);
  expect(campaign.writer.state.value.is).toBe("saved");
  expect(reopened.world.value).toEqual(campaign.world.value);
  expect(daysOf(await readWholeJournal(reopened))).toEqual([1, 2, 3, 4]);
});

test("a dropped connection is reopened", async () => {
  const campaign = await startSample();
  campaign.db.backendDB().close();
  campaign.commit({ label: "a note", written: [note("Kept")] });
  expect(await readWholeJournal(await relaunch(campaign))).toMatchObject([{ text: "Kept" }]);
});

test("a connection that only gives errors is replaced at once", async ({ onTestFinished }) => {
  const campaign = await startSample();
  const [dead, { objectStore }] = [campaign.db.backendDB(), IDBTransaction.prototype];
  const lost = vi.spyOn(IDBTransaction.prototype, "objectStore").mockImplementation(function (name) {
    if (this.db === dead) throw new DOMException("Connection lost", "UnknownError");
    return objectStore.call(this, name);
  });
  onTestFinished(() => lost.mockRestore());
  campaign.commit({ label: "a note", written: [note("Kept")] });
  expect(await readWholeJournal(await relaunch(campaign))).toMatchObject([{ text: "Kept" }]);
});

test("a campaign of a newer format is refused untouched", async () => {
  const { db, id } = await startSample();
  await db.campaigns.update(id, { format: FORMAT + 1 });
  const stored = await everythingIn(db);
  await expect(readCampaign(db, id)).rejects.toThrow(/newer Daymarch/);
  expect(await everythingIn(db)).toEqual(stored);
});

test("once a newer app has upgraded the database, this one writes nothing", async () => {
  const campaign = await startSample();
  const newer = new Dexie(campaign.db.name);
  newer.version(campaign.db.verno + 1).stores({ campaigns: "id", extra: "id" });
  await newer.open();
  await playTo(campaign, 2);
  expect([campaign.db.rival.value, campaign.writer.state.value.is]).toEqual(["newer", "failed"]);
  expect(await newer.table("campaigns").get(campaign.id)).toMatchObject({ day: 1, revision: 0 });
  newer.close();
});
