// Renders the PNG icons from public/icon.svg: `npm run icons`.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { findChromium } from "../tests/browser/chromium.ts";
import { smallPng } from "./smallPng";

// `mark` is the share of the icon that the hexagon's square takes. A launcher may crop a maskable icon to the
// circle of its middle 80%; iOS rounds the corners itself, and paints anything transparent black.
const ICONS = [
  { file: "icon-192.png", size: 192, mark: 0.88, corner: "22%" },
  { file: "icon-512.png", size: 512, mark: 0.88, corner: "22%" },
  { file: "icon-maskable-512.png", size: 512, mark: 0.74, corner: "0" },
  { file: "apple-touch-icon.png", size: 180, mark: 0.86, corner: "0" },
];

const svg = readFileSync("public/icon.svg", "utf8");
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const { file, size, mark, corner } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`
    <style>
      div { position: fixed; inset: 0; display: grid; place-items: center; background: #171612; border-radius: ${corner} }
      svg { width: ${mark * 100}% }
    </style>
    <div>${svg}</div>`);
  // A small palette, because every icon is part of the offline download.
  writeFileSync(`public/${file}`, smallPng(await page.screenshot({ omitBackground: true }), 48));
}
await browser.close();
