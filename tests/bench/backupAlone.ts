// `npm run bench:backup`: times only the restoring and saving of the ten-year campaign.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timeBackup } from "./backup.ts";
import { CAMPAIGNS } from "./campaigns.ts";

const ROUNDS = 3;

const scratch = mkdtempSync(join(tmpdir(), "daymarch-bench-"));
try {
  const { backup } = await CAMPAIGNS.find(({ grownFrom }) => grownFrom).prepare(scratch);
  for (let round = 1; round <= ROUNDS; round++)
    for (const [what, [time]] of await timeBackup(backup)) console.log(`${what}: ${Math.round(time)} ms`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
