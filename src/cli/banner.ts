import { type AddressInfo, isIPv6 } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";
import { generate } from "lean-qr";
import { EVERY_ADDRESS, LOOPBACK } from "./options";

const NO_INSTALL =
  "A plain-HTTP network address plays, but cannot be installed or used offline. To install, publish it over HTTPS.";

/** What the command prints once it is listening: where to open the app, and how a phone gets there. */
export function banner({ address, port }: AddressInfo, interfaces: NetworkInterfaceInfo[]): string {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const everywhere = address === EVERY_ADDRESS || address === "::";
  const lines = [`Daymarch is at ${url(everywhere ? LOOPBACK : address)}`];

  const network = interfaces
    .filter((each) => !each.internal && (everywhere ? each.family === "IPv4" : each.address === address))
    .map((each) => url(each.address));
  if (network[0]) {
    lines.push(...network.map((each) => `On a phone on the same network: ${each}`), "", qrCode(network[0]), NO_INSTALL);
  } else if (everywhere) {
    lines.push("This computer is on no network, so a phone cannot reach it.");
  }
  return [...lines, "Press Ctrl+C to stop."].join("\n");
}

function qrCode(text: string): string {
  // Black and white backgrounds, so that it scans in a dark terminal and a light one.
  return generate(text).toString({ on: "\x1b[40m  ", off: "\x1b[107m  ", lf: "\x1b[0m\n", pad: 2 });
}
