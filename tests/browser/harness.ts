import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { type BrowserContext, chromium, type Page } from "playwright-core";
import sirv from "sirv";
import { findChromium } from "./chromium.ts";

export const DIST: string = fileURLToPath(new URL("../../dist", import.meta.url));

export interface Site {
  /** Ends in a slash. */
  url: string;
  /** Also cuts open connections, so that nothing more can be fetched. Safe to call twice. */
  stop(): Promise<void>;
}

/** Serves the built app, or `dir`, on loopback. Files are read at each request and never cached. */
export async function serve({ subPath = "", dir = DIST }: { subPath?: string; dir?: string } = {}): Promise<Site> {
  const base = `/${subPath}/`.replace(/\/+/g, "/");
  const files = sirv(dir, { dev: true, setHeaders: (response) => response.setHeader("Cache-Control", "no-store") });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

export interface PhoneOptions {
  width?: number;
  height?: number;
  colorScheme?: "light" | "dark";
  reducedMotion?: "reduce" | "no-preference";
  /** Open the same folder again to relaunch with the same storage. Without it, the profile is thrown away. */
  profileDir?: string;
  /** Keeps the guard against double taps, which otherwise makes a script wait between presses. */
  guardsTaps?: boolean;
}

const WITHOUT_TAP_SHIELD: string = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".tap-shield { display: none }");
  document.adoptedStyleSheets = [sheet];
}`;

export interface Phone {
  context: BrowserContext;
  page: Page;
  close(): Promise<void>;
}

/** A browser of its own, as a touch phone with the HTTP cache off. */
export async function openPhone(options: PhoneOptions = {}): Promise<Phone> {
  const { width = 390, height = 844, colorScheme = "light", reducedMotion, profileDir = "" } = options;
  // Always a profile on disk: a private window keeps IndexedDB in memory, and cannot install an app.
  const context = await chromium.launchPersistentContext(profileDir, {
    executablePath: findChromium(),
    viewport: { width, height },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
    colorScheme,
    reducedMotion,
  });
  context.setDefaultTimeout(15_000);
  if (!options.guardsTaps) await context.addInitScript(WITHOUT_TAP_SHIELD);
  const page = context.pages()[0] ?? (await context.newPage());
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.setCacheDisabled", { cacheDisabled: true });
  return { context, page, close: () => context.close() };
}
