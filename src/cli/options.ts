import { parseArgs } from "node:util";

/** Fixed, because the browser keeps campaigns by address: another port would look like an empty app. */
const DEFAULT_PORT: number = 4620;
export const LOOPBACK: string = "127.0.0.1";
export const EVERY_ADDRESS: string = "0.0.0.0";

export const HELP: string = `Usage: daymarch [--port <number>] [--host [address]]

Serves Daymarch and prints its address.

  --port <number>    The port to use (default ${DEFAULT_PORT}; 0 takes any that is free).
                     The browser keeps campaigns by address, so keep to one port.
  --host [address]   Serve to the local network too, and show a QR code for a phone.
                     With an address, listen on that one only.
  -h, --help         Show this help.
  -v, --version      Show the version.`;

export interface Options {
  port: number;
  host: string;
  help: boolean;
  version: boolean;
}

export function parseOptions(args: string[]): Options {
  const { values } = parseArgs({
    args: args.map((arg, index) => (isBareHost(arg, args[index + 1]) ? `--host=${EVERY_ADDRESS}` : arg)),
    options: {
      port: { type: "string", default: String(DEFAULT_PORT) },
      host: { type: "string", default: LOOPBACK },
      help: { type: "boolean", short: "h", default: false },
      version: { type: "boolean", short: "v", default: false },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port takes a whole number from 0 to 65535, not "${values.port}".`);
  }
  // Node would take an empty address to mean every one.
  if (values.host === "") throw new Error("--host was given an empty address.");
  return { ...values, port: Number(values.port) };
}

// parseArgs has no option whose value may be left out.
function isBareHost(arg: string, next: string | undefined): boolean {
  return arg === "--host" && (next === undefined || next.startsWith("-"));
}
