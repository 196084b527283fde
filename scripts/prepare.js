// npm runs this when it packs the project or installs it from a git URL, which both need a build.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { npm_command, npm_config_global, npm_config_local_prefix } = process.env;
const isGlobal = npm_config_global === "true";
const inNpmsClone = basename(process.cwd()).startsWith("git-clone");
const calledFromHere = npm_config_local_prefix === process.cwd();
const shipping = ["pack", "publish", "link"].includes(npm_command) || (isGlobal && !inNpmsClone);

// It also runs it after installing the project's own dependencies, which needs none.
if (calledFromHere && !shipping) process.exit();

if (isGlobal && inNpmsClone) undoLinkToClone();
// The output goes to stderr, because `npm pack` prints the file's name on stdout.
execSync("node scripts/install.js && npm run build --global=false", { stdio: ["ignore", 2, 2] });

// Given --global and a git URL, npm passes the flag on to the install that it runs in its temporary clone. That
// swaps the package's folder for a link to the clone, so the command would be deleted along with it.
function undoLinkToClone() {
  const folder = join(execSync("npm root", { encoding: "utf8" }).trim(), "daymarch");
  if (!existsSync(folder) || realpathSync(folder) !== process.cwd()) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
