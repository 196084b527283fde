import { expect, test } from "vitest";
import { changed } from "../../src/engine/world/world";
import { makeBackup } from "../../src/store/backup";
import { storePicture } from "../../src/store/pictures";
import { copyCampaign, eraseForGood, takeDown } from "../../src/store/shelf";
import { parseBackup } from "./parseBackup";
import { startSample } from "./phone";

const marks = [0, 1].map((q) => ({ hex: { q, r: 0 }, x: q * 30, y: 0 }));

async function use(campaign, ...bytes) {
  const id = await storePicture(campaign.db, campaign.id, new Uint8Array(bytes).buffer);
  campaign.commit({
    label: "a picture",
    world: changed(campaign.world.value, (world) => (world.campaign.picture = { id, marks })),
  });
  await campaign.writer.flush();
}

const stored = async ({ db }) => (await db.pictures.toArray()).map(({ bytes }) => new Uint8Array(bytes)[0]).sort();

test("a picture is copied and erased with its campaign", async () => {
  const campaign = await startSample();
  await use(campaign, 7);
  await copyCampaign(campaign.db, campaign.id);
  expect(await stored(campaign)).toEqual([7, 7]);
  await eraseForGood(campaign.db, campaign.id);
  expect(await stored(campaign)).toEqual([7]);
});

test("an old picture is kept for only as long as undo or redo could bring it back", async () => {
  const campaign = await startSample();
  await use(campaign, 1);
  await use(campaign, 2);
  await campaign.undo();
  await use(campaign, 3);
  await use(campaign, 4);
  expect(await stored(campaign)).toEqual([1, 3, 4]);
});

test("a backup holds the bytes, and is refused if they are damaged", async () => {
  const campaign = await startSample();
  await use(campaign, 0, 255, 128, 10);
  const backup = makeBackup([await takeDown(campaign.db, campaign.id)], new Date(0));
  expect([...new Uint8Array(parseBackup(backup)[0].picture)]).toEqual([0, 255, 128, 10]);
  expect(() => parseBackup(backup.replace("AP+ACg==", "AP?ACg=="))).toThrow(/altered/);
});
