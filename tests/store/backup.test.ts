import CRC32 from "crc-32";
import { expect, test } from "vitest";
import { sampleCampaign } from "../../src/content/expedition/campaigns";
import { Refusal } from "../../src/engine/refusal";
import { makeBackup } from "../../src/store/backup";
import { FORMAT } from "../../src/store/database";
import { examine } from "../../src/store/repair";
import { shelve, takeDown } from "../../src/store/shelf";
import { parseBackup } from "./parseBackup";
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
  ["no campaigns", makeBackup([], new Date(0)), /no campaign/],
  ["a changed word", GOOD.replace("A note", "A nose"), /altered/],
  ["a changed figure", spoiled(({ world }) => world.parties.party.supplies[0].amount++), /altered/],
  ["no checksum", spoiled((_, backup) => delete backup.checksum), /altered/],
])("%s is refused with its cause, and changes nothing", async (_, text, cause) => {
  const { db } = await startSample();
  const stored = await everythingIn(db);
  const restoring = (async () => shelve(db, parseBackup(text)))();
  await expect(restoring).rejects.toThrow(Refusal);
  await expect(restoring).rejects.toThrow(cause);
  expect(await everythingIn(db)).toEqual(stored);
});

test("the checksum is the CRC-32 of the content's UTF-8, wherever a long text is cut to be summed", () => {
  for (const lead of ["", "a", "ab", "abc"]) {
    const journal = [note(`${lead}${"🐢".repeat(40_000)}${"a".repeat(70_000)}🐢`)];
    const { checksum, ...content } = JSON.parse(makeBackup([{ ...volume, journal }], new Date(0)));
    expect(checksum).toBe(CRC32.buf(Buffer.from(JSON.stringify(content))));
  }
});

test("spacing, line endings and a byte order mark don't count as altering", () => {
  const retyped = `\uFEFF${JSON.stringify(JSON.parse(GOOD), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(parseBackup(retyped)).toMatchObject([volume, volume]);
});

test.each([
  ["a missing seed", ({ world }) => delete world.campaign.seed, /settings record is damaged, and is rebuilt/],
  ["no settings", ({ world }) => delete world.campaign, /settings record is damaged, and is rebuilt/],
  ["food below nothing", ({ world }) => (world.parties.party.supplies[0].amount = -1), /party “.*” is damaged/],
  ["a missing party", ({ world }) => delete world.parties.party, /party is damaged, and is rebuilt/],
  ["a bad journal entry", ({ journal }) => journal.push(note(7, 3)), /entry of Day 3 is damaged, and is left out/],
  ["a misfiled region", ({ world }) => (Object.values(world.regions).at(-1).id = "odd"), /region “.*left out/],
])("a backup that the app wrote with %s restores, says so, and plays", async (_, spoil, loss) => {
  const damaged = structuredClone(volume);
  spoil(damaged);
  const [restored] = parseBackup(makeBackup([damaged], new Date(0)));
  expect(restored.losses).toEqual([expect.stringMatching(loss)]);
  expect([restored.journal, restored.world.tables]).toEqual([volume.journal, volume.world.tables]);
  const db = connect();
  const [{ id }] = await shelve(db, [restored]);
  await playTo(await launch({ db, id }), 3);
  expect(await examine(db, id)).toEqual([]);
});
