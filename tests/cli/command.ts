import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));
const BUILT = `${ROOT}bin/daymarch.js`;

/** Runs the command to its end. */
export function run(args: string[]): { status: number | null; stdout: string; stderr: string } {
  return spawnSync(process.execPath, [BUILT, ...args], { encoding: "utf8", timeout: 10_000 });
}

/** Starts the command for the rest of the test, and resolves to the address that it prints. */
export async function start(args: string[], command: string[] = [process.execPath, BUILT]): Promise<URL> {
  const [program = "", ...first] = command;
  const child = spawn(program, [...first, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  const [printed] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  const address = /^Daymarch is at (\S+)/.exec(String(printed))?.[1];
  if (!address) throw new Error(`The command gave no address: ${printed}`);
  return new URL(address);
}
