// `npm run fixtures`: writes a backup and a database of the current format, which every later build must open.
// Once a format has been released, its folder is never written again.
import "fake-indexeddb/auto";
import { mkdirSync, writeFileSync } from "node:fs";
import { makeBackup } from "../src/store/backup.ts";
import { FORMAT } from "../src/store/database.ts";
import { campaignOfEverything } from "../tests/store/dump.ts";

const folder: URL = new URL(`../tests/fixtures/format-${FORMAT}/`, import.meta.url);
const { volume, dump, question } = await campaignOfEverything();
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("backup.txt", folder), makeBackup([volume], new Date()));
writeFileSync(new URL("database.txt", folder), JSON.stringify(dump));
writeFileSync(new URL("open-question.txt", folder), question);
console.log(`Wrote the fixtures of format ${FORMAT}.`);
