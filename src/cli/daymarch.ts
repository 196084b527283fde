#!/usr/bin/env node
import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { banner } from "./banner";
import { HELP, parseOptions } from "./options";
import { serve } from "./serve";

// This file is built into bin/, beside dist/.
const APP: string = fileURLToPath(new URL("../dist", import.meta.url));

async function run(args: string[]): Promise<string> {
  const options = parseOptions(args);
  if (options.help) return HELP;
  if (options.version) return version;
  if (!existsSync(join(APP, "index.html"))) throw new Error(`There is no built app in ${APP}. Run "npm run build".`);
  const address = await serve(APP, options.host, options.port);
  const interfaces = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return banner(address, interfaces);
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  console.error(`daymarch: ${(error as Error).message}\nRun "daymarch --help" for the options.`);
  process.exitCode = 1;
}
