import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { sampleCampaign } from "../../src/content/expedition/campaigns";
import { Refusal } from "../../src/engine/refusal";
import { makeBackup, parseBackup } from "../../src/store/backup";
import { FORMAT } from "../../src/store/database";
import { shelve, takeDown } from "../../src/store/shelf";
import { connect, everythingIn, launch, note, playTo, startSample, tap } from "./phone";

const volume = { name: "Sample", world: sampleCampaign("seed"), journal: [note("A note")] };
const GOOD = makeBackup([volume, volume], new Date(0));

/** Only the second campaign is spoiled, so that restoring the first alone would show. */
function spoiled(spoil) {
  const backup = JSON.parse(GOOD);
  spoil(backup.campaigns[1], backup);
  return JSON.stringify(backup);
}

test("a backup made in mid-day plays on alike on another phone, without its undo history", async () => {
  const campaign = await playTo(await startSample(), 6);
  tap(campaign);
  campaign.commit({ label: "a note", written: [note("Ünïcode “kept”\n🐢", 2)] });
  await campaign.writer.flush();
  const original = await takeDown(campaign.db, campaign.id);

  const db = connect();
  const [{ id }] = await shelve(db, parseBackup(makeBackup([original], new Date(0))));
  const restored = await launch({ db, id });
  expect(await takeDown(db, id)).toEqual(original);
  expect(restored.canUndo).toBe(false);
  await Promise.all([playTo(campaign, 9), playTo(restored, 9)]);
  expect(await takeDown(db, id)).toEqual(await takeDown(campaign.db, campaign.id));
});

test.each([
  ["an empty file", " ", /empty/],
  ["plain text", "Dear diary", /not a Daymarch backup/],
  ["other JSON", '{"hexes":[]}', /not a Daymarch backup/],
  ["null", "null", /not a Daymarch backup/],
  ["half a file", GOOD.slice(0, GOOD.length / 2), /cut short/],
  ["a newer format", spoiled((_, backup) => Object.assign(backup, { format: FORMAT + 1 })), /newer Daymarch/],
  ["no campaigns", spoiled((_, backup) => backup.campaigns.splice(0)), /campaigns/],
  ["a missing seed", spoiled(({ world }) => delete world.campaign.seed), /seed” is missing/],
  [
    "food below nothing",
    spoiled(({ world }) => Object.assign(world.parties.party.supplies[0], { amount: -1 })),
    /amount” holds -1/,
  ],
  ["a bad journal entry", spoiled(({ journal }) => Object.assign(journal[0], { day: "one" })), /journal › 1 › day/],
  ["a missing party", spoiled(({ world }) => delete world.parties.party), /lost its party/],
  [
    "a misfiled region",
    spoiled(({ world }) => Object.assign(Object.values(world.regions)[0], { id: "odd" })),
    /“odd” is filed/,
  ],
])("%s is refused with its cause, and changes nothing", async (_, text, cause) => {
  const { db } = await startSample();
  const stored = await everythingIn(db);
  const restoring = (async () => shelve(db, parseBackup(text)))();
  await expect(restoring).rejects.toThrow(Refusal);
  await expect(restoring).rejects.toThrow(cause);
  expect(await everythingIn(db)).toEqual(stored);
});
