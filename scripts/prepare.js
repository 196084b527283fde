// npm runs this when it packs the project or installs it from a git URL, which both need a build.
import { execSync } from "node:child_process";

const { npm_command, npm_config_local_prefix } = process.env;

// It also runs it after installing the project's own dependencies, which needs none.
const ownInstall = npm_command !== "pack" && npm_command !== "publish" && npm_config_local_prefix === process.cwd();

// The build's output goes to stderr, because `npm pack` prints the file's name on stdout.
if (!ownInstall) execSync("node scripts/install.js && npm run build --global=false", { stdio: ["ignore", 2, 2] });
