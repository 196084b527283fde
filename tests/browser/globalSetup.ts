import { execSync } from "node:child_process";
import { findChromium } from "./chromium.ts";

export function setup(): void {
  // Here, so that installing a browser counts against no test's time.
  findChromium();
  // Vitest sets NODE_ENV to "test", which would make a development build.
  execSync("npm run --silent build -- --logLevel warn", {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });
}
