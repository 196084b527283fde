// `npm run bench`: times the built app beside a bare page on the same stack. It reports, and never fails on a figure.
// `npm run bench -- large` times only the campaigns with that word in their names.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST, openPhone } from "../browser/harness.ts";
import { timeBackup } from "./backup.ts";
import { buildBaseline } from "./baseline/build.ts";
import { CAMPAIGNS, type Campaign } from "./campaigns.ts";
import { timeImports } from "./importing.ts";
import { install, measure, type Subject } from "./measure.ts";
import { weighMemory } from "./memory.ts";
import { report } from "./report.ts";
import { BIG_BUTTON, scenariosFor } from "./scenarios.ts";
import { noteRareWord } from "./screens.ts";

const ROUNDS = 3;
/** A launch varies too much to be judged on one sample a round. */
const MORE_LAUNCHES = 6;

const word = process.argv.slice(2).join(" ");
const chosen = CAMPAIGNS.filter(({ name }) => name.toLowerCase().includes(word.toLowerCase()));
if (chosen.length === 0) {
  console.error(`No campaign has "${word}" in its name. There are: ${CAMPAIGNS.map(({ name }) => name).join(", ")}.`);
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), "daymarch-bench-"));
const newDir = (): string => mkdtempSync(join(scratch, "dir-"));

async function installBaseline(): Promise<Subject> {
  const [barePage, profileDir] = [newDir(), newDir()];
  await buildBaseline(barePage);
  const url = await install(barePage, profileDir);
  return { name: "Baseline", url, profileDir, scenarios: [BIG_BUTTON], times: new Map() };
}

async function installCampaign({
  name,
  grownFrom,
  scenarios,
  prepare,
}: Campaign): Promise<Subject & { backup?: string }> {
  const { open, places, backup } = await prepare(newDir());
  const profileDir = newDir();
  const url = await install(DIST, profileDir, async (page) => {
    await open(page);
    await page.getByTestId("primary").waitFor();
    await noteRareWord(page);
  });
  return { name, grownFrom, backup, url, profileDir, scenarios: scenarios ?? scenariosFor(places), times: new Map() };
}

try {
  const baseline = await installBaseline();
  const campaigns = [];
  for (const campaign of chosen) campaigns.push(await installCampaign(campaign));

  // In turns, so that a busy moment on the machine falls on all alike.
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`);
    for (const subject of [baseline, ...campaigns]) await measure(subject);
  }
  for (let count = 0; count < MORE_LAUNCHES; count++) {
    for (const subject of [baseline, ...campaigns]) await measure({ ...subject, scenarios: [] });
  }
  for (const { name, backup, times } of campaigns) {
    if (!backup) continue;
    console.error(`Restoring and saving ${name}`);
    for (const [what, time] of await timeBackup(backup)) times.set(what, time);
  }

  const phone = await openPhone();
  const version = phone.context.browser()?.version() ?? "";
  await phone.close();
  console.log(report(baseline, campaigns, version));
  if (!word) console.log(`\n${await timeImports()}\n\n${await weighMemory()}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
