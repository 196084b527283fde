import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { loadRulebook } from "../../src/content/registry";
import { campaignsUnder } from "../../src/content/wilds/campaigns";
import { pressBigButton } from "../../src/engine/day/moves";
import { makeBackup } from "../../src/store/backup";
import { parseRows, withChanges } from "../../src/store/rows";
import { entriesOf } from "../../src/store/shelf";
import { playOf } from "../engine/table";
import { dumpOfVolumes } from "../store/dump.ts";
import { openPhone, type Phone, serve } from "./harness.ts";
import { Referee } from "./referee.ts";
import { launchOn, stored } from "./storage.ts";

/** `npm run test:kills` is the thorough run. */
const KILLS = process.env.npm_lifecycle_event === "test:kills" ? 50 : 3;

const rulebook = await loadRulebook("bx");
const START = campaignsUnder("bx").sampleCampaign("seed");
const DUMP = await dumpOfVolumes({ name: "Played", world: START, journal: [] });
const NOTES = Array.from({ length: 1500 }, (_, at) => ({ kind: "note", party: "party", day: 1, text: `Note ${at}` }));
const BACKUP = makeBackup([{ name: "Imported", world: START, journal: NOTES }], new Date());

const plain = (value) => JSON.parse(JSON.stringify(value));

/** Runs in the page. Makes step after step, and logs how many there were whenever the header reads Saved. */
async function keepPressing(rounds) {
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  for (let step = 1; ; step++) {
    for (const name of rounds[step % rounds.length]) {
      const buttons = [...document.querySelectorAll("button")];
      buttons.find((button) => button.dataset.testid === name || button.textContent.trim() === name).click();
      await pause(0);
    }
    // The first step waits for the rest of the rules to load.
    while (document.querySelector("[aria-label=Undo]").disabled) await pause(10);
    await pause(Math.random() * 90);
    if (document.querySelector("[data-testid=save-state]").textContent === "Saved") console.log(`saved ${step}`);
  }
}

async function pressUntilSaved({ page }, rounds) {
  const firstSave = page.waitForEvent("console", (message) => message.text().startsWith("saved"));
  page.evaluate(keepPressing, rounds).catch(() => {});
  await firstSave;
  await sleep(Math.random() * 800);
}

/** The stored world and journal are exactly what the stored steps make of the start. Gives how many there are. */
function stepsIn({ campaigns: [header], rows, journal, history }) {
  expect([header.history.done, history.length]).toEqual([header.revision, header.revision]);
  expect(parseRows(rows)).toEqual(plain(history.reduce((world, step) => withChanges(world, step.rows), START)));
  expect(journal).toEqual(history.flatMap(({ written }) => written));
  return header.revision;
}

const DOINGS = [
  {
    name: "play",
    begin: (referee) => pressUntilSaved(referee, [["primary"]]),
    check(found) {
      let world = START;
      for (let step = stepsIn(found); step > 0; step--) world = pressBigButton(playOf(world, rulebook)).world;
      expect(parseRows(found.rows)).toEqual(plain(world));
      return found.history.length;
    },
  },
  {
    name: "painting",
    async begin(referee) {
      await referee.go("paint");
      await referee.tap("Step from hex to hex");
      await pressUntilSaved(referee, [
        ["Mountains", "Apply here"],
        ["Desert", "Apply here"],
      ]);
    },
    check: stepsIn,
  },
  {
    name: "import",
    async begin(referee) {
      await referee.chooseFile(BACKUP);
      await referee.page.evaluate(() => addEventListener("hashchange", () => console.log("saved 1")));
      await referee.button("Import").dispatchEvent("click");
      await sleep(Math.random() * 700);
    },
    check({ campaigns, rows, journal }) {
      for (const { id } of campaigns)
        expect(parseRows(rows.filter(({ campaign }) => campaign === id))).toEqual(plain(START));
      expect(new Set(rows.map(({ campaign }) => campaign)).size).toBe(campaigns.length);
      expect(entriesOf(journal)).toEqual(campaigns.length === 2 ? NOTES : []);
      return campaigns.length - 1;
    },
  },
];

/** Ends every process of this one browser, with no chance to tidy up. */
async function killerOf({ context }: Phone) {
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  return async () => {
    const closed = context.waitForEvent("close");
    // Playwright starts the browser as the leader of a process group of its own.
    process.kill(process.platform === "win32" ? id : -id, "SIGKILL");
    await closed;
  };
}

test(`killed at ${KILLS} random moments, it opens whole with all that was shown as saved`, {
  // The moments differ each time, so a second try could hide a loss.
  retry: 0,
  timeout: 30_000 + KILLS * 20_000,
}, async () => {
  const site = await serve();
  const profileDir = mkdtempSync(join(tmpdir(), "daymarch-"));
  let phone: Phone;
  onTestFinished(async () => {
    await phone.close();
    await site.stop();
    rmSync(profileDir, { recursive: true, force: true, maxRetries: 3 });
  });
  async function launch() {
    phone = await openPhone({ profileDir, reducedMotion: "reduce" });
    await phone.page.goto(site.url);
    return new Referee(phone.page);
  }

  let referee = await launch();
  const outcomes = [];
  for (let count = 0; count < KILLS; count++) {
    const { name, begin, check } = DOINGS[count % DOINGS.length];
    const kill = await killerOf(phone);
    await launchOn(referee.page, DUMP);
    await referee.primary.waitFor();
    let shown = 0;
    referee.page.on("console", (message) => (shown = Number(/^saved (\d+)/.exec(message.text())?.[1] ?? shown)));
    await begin(referee);
    await kill();

    referee = await launch();
    await referee.primary.waitFor();
    expect(await referee.alert.allInnerTexts(), name).toEqual([]);
    const kept = check(await stored(referee.page));
    expect(kept, name).toBeGreaterThanOrEqual(shown);
    outcomes.push(`${name} ${kept}/${shown}`);
  }
  if (KILLS > DOINGS.length) console.log(`Steps kept / shown as saved: ${outcomes.join(", ")}`);
});
