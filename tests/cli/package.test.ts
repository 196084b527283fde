import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, start } from "./command.ts";

const UNTRACKED = [".git", "node_modules", "dist", "bin"];
const MINUTES = 60_000;

const scratch = mkdtempSync(join(tmpdir(), "daymarch-package-"));
const clone = join(scratch, "clone");

function shell(command: string, cwd: string): string {
  // Vitest's NODE_ENV would make a development build.
  return execSync(command, { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, NODE_ENV: undefined } });
}

async function installAndFetch(spec: string, name: string): Promise<string> {
  const prefix = join(scratch, name);
  mkdirSync(prefix);
  shell(`npm install --global --prefer-offline --prefix "${prefix}" "${spec}"`, prefix);
  const command =
    process.platform === "win32"
      ? [process.execPath, join(prefix, "node_modules/daymarch/bin/daymarch.js")]
      : [join(prefix, "bin/daymarch")];
  return (await fetch(await start(["--port", "0"], command))).text();
}

// The working tree as a fresh clone would have it: nothing installed, and nothing built.
beforeAll(() => {
  cpSync(ROOT, clone, { recursive: true, filter: (path) => !UNTRACKED.includes(relative(ROOT, path)) });
  shell("git init && git add --all", clone);
  shell("git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -m Test", clone);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("the command serves the app when installed from a git URL", { timeout: 5 * MINUTES }, async () => {
  expect(await installAndFetch(`git+${pathToFileURL(clone)}`, "from-git")).toContain("<title>Daymarch</title>");
});

test("the command serves the app when installed from npm pack", { timeout: 5 * MINUTES }, async () => {
  const tarball = join(clone, shell("npm pack --silent --prefer-offline", clone).trim());
  expect(await installAndFetch(tarball, "from-pack")).toContain("<title>Daymarch</title>");
});
