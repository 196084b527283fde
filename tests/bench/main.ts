// `npm run bench`: times the built app beside a bare page on the same stack. It reports, and never fails on a figure.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST, openPhone } from "../browser/harness.ts";
import { buildBaseline } from "./baseline/build.ts";
import { install, measure, type Subject } from "./measure.ts";
import { report } from "./report.ts";
import { BIG_BUTTON, CAMPAIGNS, TAPS } from "./scenarios.ts";

const ROUNDS = 7;

const scratch = mkdtempSync(join(tmpdir(), "daymarch-bench-"));
const newDir = (): string => mkdtempSync(join(scratch, "dir-"));

try {
  const barePage = newDir();
  await buildBaseline(barePage);
  const baseline = await install(barePage, { name: "Baseline", open: async () => {} }, [BIG_BUTTON], newDir());
  const campaigns: Subject[] = [];
  for (const campaign of CAMPAIGNS) campaigns.push(await install(DIST, campaign, TAPS, newDir()));

  // In turns, so that a busy moment on the machine falls on all alike.
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`);
    for (const subject of [baseline, ...campaigns]) await measure(subject);
  }

  const phone = await openPhone();
  const version = phone.context.browser()?.version() ?? "";
  await phone.close();
  console.log(report(baseline, campaigns, version));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
