import { expect, test } from "vitest";
import { FORMAT } from "../../src/store/database";
import {
  copyCampaign,
  eraseForGood,
  eraseLongDeleted,
  listCampaigns,
  MILLISECONDS_A_DAY,
  relabel,
  shelve,
  takeDown,
} from "../../src/store/shelf";
import { everythingIn, launch, playTo, startSample } from "./phone";

const namesIn = async (db) => (await listCampaigns(db)).map(({ name }) => name).sort();

test("a copy is whole, and goes its own way", async () => {
  const { db, id } = await playTo(await startSample(), 3);
  const original = await takeDown(db, id);
  await copyCampaign(db, id);
  const copy = (await listCampaigns(db)).find((header) => header.id !== id);
  expect(await takeDown(db, copy.id)).toEqual({ ...original, name: "Sample (copy)" });
  await playTo(await launch({ db, id: copy.id }), 5);
  expect(await takeDown(db, id)).toEqual(original);
});

test("a name in use is numbered, and nothing is overwritten", async () => {
  const { db, id } = await startSample();
  const volume = await takeDown(db, id);
  await shelve(db, [volume, volume]);
  expect(await namesIn(db)).toEqual(["Sample", "Sample (2)", "Sample (3)"]);
});

test("if one of several can't be stored, none is", async () => {
  const { db, id } = await startSample();
  const [volume, stored] = [await takeDown(db, id), await everythingIn(db)];
  await expect(shelve(db, [volume, { ...volume, journal: [{ text: () => {} }] }])).rejects.toThrow();
  expect(await everythingIn(db)).toEqual(stored);
});

test("a new name outlives play in a tab that knew the old one", async () => {
  const campaign = await startSample();
  await relabel(campaign.db, campaign.id, { name: "Renamed" });
  await playTo(campaign, 2);
  expect(await listCampaigns(campaign.db)).toMatchObject([{ name: "Renamed", day: 2 }]);
});

test("a deleted campaign comes back whole within 30 days, and is erased after", async () => {
  const { db, id } = await playTo(await startSample(), 3);
  const stored = await everythingIn(db);
  await relabel(db, id, { deletedAt: 1 });
  await eraseLongDeleted(db, 29 * MILLISECONDS_A_DAY);
  await relabel(db, id, { deletedAt: undefined });
  await eraseLongDeleted(db, 31 * MILLISECONDS_A_DAY);
  expect(await everythingIn(db)).toEqual(stored);

  await relabel(db, id, { deletedAt: 1 });
  await eraseLongDeleted(db, 31 * MILLISECONDS_A_DAY);
  expect((await everythingIn(db)).flat()).toEqual([]);
});

test("a newer version's deleted campaign is left for that version to erase", async () => {
  const { db, id } = await startSample();
  await db.campaigns.update(id, { format: FORMAT + 1, deletedAt: 1 });
  await eraseLongDeleted(db, 31 * MILLISECONDS_A_DAY);
  expect(await namesIn(db)).toEqual(["Sample"]);
});

test("erasing one campaign leaves the others as they were", async () => {
  const { db } = await playTo(await startSample(), 2);
  const stored = await everythingIn(db);
  await eraseForGood(db, (await playTo(await startSample(db), 2)).id);
  expect(await everythingIn(db)).toEqual(stored);
});
