import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

function installed(): string | undefined {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles86 } = process.env;
  return [
    ...PATH.split(delimiter).flatMap((dir) => NAMES.map((name) => join(dir, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, programFiles86, LOCALAPPDATA].flatMap((dir) =>
      dir ? [join(dir, "Google/Chrome/Application/chrome.exe")] : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** The path of the Chrome or Chromium that is here, after installing one if need be. */
export function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is set to ${chosen}, which does not exist.`);
  const found = chosen || installed();
  if (found) return found;

  const command =
    process.getuid?.() === 0 && existsSync("/etc/debian_version")
      ? "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium fonts-liberation"
      : "npx playwright-core install --no-shell chromium";
  console.log(`No Chrome or Chromium found. Installing one: ${command}`);
  execSync(command, { stdio: "inherit" });

  const fresh = installed();
  if (!fresh) throw new Error("Chromium is still missing. Install Chrome or Chromium, or set CHROME_PATH to one.");
  return fresh;
}
