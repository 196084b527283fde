import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sampleCampaign } from "../../src/content/expedition/campaigns";
import { makeBackup } from "../../src/store/backup";
import { FORMAT } from "../../src/store/database";
import { shelve } from "../../src/store/shelf";
import { campaignOfEverything, dumpOf, recordsIn } from "../store/dump.ts";
import { DIST } from "./harness.ts";
import { expectText, sharedPhone } from "./referee.ts";
import { launchOn, stored } from "./storage.ts";

const visit = sharedPhone();
const { db, id, volume, question } = await campaignOfEverything();
const [other] = await shelve(db, [{ name: "Another", world: sampleCampaign("seed"), journal: [] }]);
await db.campaigns.update(other.id, { playedAt: Date.now() - 3_600_000 });
const WHOLE = JSON.stringify(await dumpOf(db));

function spoiled(store, fits, change) {
  const dump = JSON.parse(WHOLE);
  const record = recordsIn(dump, store).findLast((each) => (each.campaign ?? each.id) === id && fits(each));
  Object.assign(record, change);
  return dump;
}

const row = (kind, key) => spoiled("rows", (each) => each.kind === kind && (!key || each.id === key), { value: 7 });

test("one damaged record is named and repaired, and blocks no other campaign", { timeout: 120_000 }, async () => {
  const referee = await visit();
  const { page } = referee;
  const followTheBanner = () => page.getByRole("link", { name: "Repair…" }).tap();
  async function repair(says) {
    await expectText(referee.main).toMatch(says);
    await page.getByRole("link", { name: "Make a backup" }).waitFor();
    await referee.tap("Repair");
    await referee.button("Repair").waitFor({ state: "detached" });
    await referee.go("day");
    await expectText(referee.steps).toContain(question);
  }

  await launchOn(page, row("parties", "party"));
  await referee.button("Take back the last step").waitFor();
  await repair(/The party “.*” is damaged, and goes back to its last good version/);

  await launchOn(page, row("openLegs", "party"));
  await repair(/The day in progress is damaged, and goes back/);

  await launchOn(page, row("tables"), "dice");
  await followTheBanner();
  await repair(/The table “Omens” is damaged, and goes back/);

  await launchOn(
    page,
    spoiled("journal", ({ kind }) => kind === "leg", { lines: null }),
    "journal",
  );
  await repair(/A journal entry of Day 3 is damaged, and goes back/);

  await launchOn(page, row("campaign"));
  await followTheBanner();
  await repair(/settings record is damaged, and goes back/);
  expect((await referee.campaigns())[0].world).toEqual(volume.world);

  await launchOn(
    page,
    spoiled("history", () => true, { rows: null }),
  );
  await referee.tap("Undo");
  await expectText(referee.alert).toMatch(/undo history is damaged/);
  await referee.go("campaigns");
  await referee.tap("More for The Long Road", "Check for damage");
  await repair(/Undo and redo will stop short of it/);

  await launchOn(
    page,
    spoiled("campaigns", () => true, { history: null, name: {} }),
    "campaigns",
  );
  await referee.tap(/^Another/);
  await referee.playTo(2);
  await referee.go("campaigns");
  await referee.tap(/^Unnamed campaign/);
  await repair(/label is damaged/);

  await launchOn(page, row("land"), "map");
  await followTheBanner();
  await expectText(referee.main).toMatch(/A stretch of the map is damaged, and is left out/);
  const backup = await referee.saveBackup();
  await referee.chooseFile(backup);
  await expectText(referee.main).toMatch(/The Long Road: A stretch of the map is damaged, and is left out/);
  await referee.tap("Import");
  await referee.heading(/^Day 4/).waitFor();
  // A damaged map may throw while it is drawn.
  referee.errors.length = 0;
});

test("data from a newer version is refused untouched, and so is an altered backup", async () => {
  const referee = await visit();
  const { page } = referee;
  const dump = spoiled("campaigns", () => true, { format: FORMAT + 1 });
  await launchOn(page, dump);
  await expectText(referee.alert).toMatch(/“The Long Road” was saved by a newer Daymarch/);
  await referee.chooseFile(makeBackup([volume], new Date()).replace("Owes Zoë a mule", "Owes Zoë a mole"));
  await expectText(referee.alert).toMatch(/altered since it was made/);
  const now = await stored(page);
  for (const store in now) expect(now[store], store).toEqual(recordsIn(dump, store));
});

test("a screen that fails to load says so, and a reload brings it back", async () => {
  const dir = mkdtempSync(join(tmpdir(), "daymarch-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  cpSync(DIST, dir, { recursive: true });
  const chunk = readdirSync(join(dir, "assets")).find((name) => /^files-.*js$/.test(name));
  const [there, away] = [join(dir, "assets", chunk), join(dir, "away")];
  renameSync(there, away);
  const referee = await visit({ dir });
  await referee.page.evaluate(() => location.assign("#/import"));
  await expectText(referee.alert).toMatch(/Part of the app didn’t load/);
  renameSync(away, there);
  await referee.tap("Reload");
  await referee.heading("Import").waitFor();
});
