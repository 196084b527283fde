// Installs the dependencies unless node_modules already matches the lockfile. Plain JavaScript: nothing is there yet.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const packagesIn = (lockfile) => (existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {});

const installed = packagesIn("node_modules/.package-lock.json");
const stale = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version,
);

// The flags overrule what an outer `npm install --global` or `npm pack --dry-run` leaves in the environment.
if (stale) execSync("npm ci --include=dev --global=false --location=project --dry-run=false", { stdio: "inherit" });
