import type { NetworkInterfaceInfoIPv4 } from "node:os";
import { generate } from "lean-qr";
import { expect, test } from "vitest";
import { banner } from "../../src/cli/banner.ts";

function card(address: string, internal = false): NetworkInterfaceInfoIPv4 {
  return { address, internal, family: "IPv4", netmask: "", mac: "", cidr: null };
}

const CARDS = [card("127.0.0.1", true), card("192.168.1.20"), card("10.0.0.7")];
const listeningOn = (address: string, cards = CARDS): string => banner({ address, port: 4620, family: "" }, cards);

/** The printed QR code, with # for a dark module and . for a light one. */
function modules(printed: string): string {
  return printed.replaceAll("\x1b[40m  ", "#").replaceAll("\x1b[107m  ", ".").replaceAll("\x1b[0m", "");
}

test.each([
  ["127.0.0.1", "http://127.0.0.1:4620/"],
  ["::1", "http://[::1]:4620/"],
])("on %s it prints the address alone", (address, url) => {
  expect(listeningOn(address)).toBe(`Daymarch is at ${url}\nPress Ctrl+C to stop.`);
});

test("on every address it lists them, draws the first, and says that it cannot be installed from there", () => {
  const printed = listeningOn("0.0.0.0");
  expect(printed.match(/http:\S+/g)).toEqual([
    "http://127.0.0.1:4620/",
    "http://192.168.1.20:4620/",
    "http://10.0.0.7:4620/",
  ]);
  expect(modules(printed)).toContain(generate("http://192.168.1.20:4620/").toString({ on: "#", off: ".", pad: 2 }));
  expect(printed).toContain("cannot be installed");
});

test("on one network address it draws that one", () => {
  const printed = listeningOn("10.0.0.7");
  expect(printed).not.toContain("192.168.1.20");
  expect(modules(printed)).toContain(generate("http://10.0.0.7:4620/").toString({ on: "#", off: ".", pad: 2 }));
});

test("with no network it says that a phone cannot reach it", () => {
  expect(listeningOn("0.0.0.0", [card("127.0.0.1", true)])).toContain("on no network");
});
