import { readFileSync } from "node:fs";
import type { UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { launchBudget, reportPrecache } from "./scripts/budget.ts";
import { CHUNKS, hintFor } from "./scripts/chunks.ts";
import { trimFonts } from "./scripts/fonts.ts";
import { pageHead } from "./scripts/headStart.ts";
import { workerSharingChunks } from "./scripts/workerChunks.ts";

const app: UserConfig = {
  base: "./",
  // Dexie's default build is for browsers too old to run the rest of the app.
  resolve: { alias: { dexie: "dexie/dist/modern/dexie.mjs" } },
  build: {
    // The policy would refuse a small font inlined as a data: URL.
    assetsInlineLimit: 0,
    // A sheet that arrived later would restyle the whole page, and all of them together are small.
    cssCodeSplit: false,
    // Only a launch is in a hurry, and a list of every other chunk's imports would add to it.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_file, imports, { hostType }) => (hostType === "html" ? imports : []),
    },
    rolldownOptions: {
      // Screens share chunks, so one that is asked for on demand may have come with another.
      checks: { ineffectiveDynamicImport: false },
      output: {
        codeSplitting: { groups: CHUNKS },
        postBanner: hintFor,
      },
    },
    license: { fileName: "licenses.md" },
  },
  plugins: [
    pageHead,
    trimFonts,
    workerSharingChunks,
    launchBudget(100_000),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      manifest: JSON.parse(readFileSync(new URL("manifest.webmanifest", import.meta.url), "utf8")),
      includeManifestIcons: false,
      workbox: {
        // Without this, lazy chunks fail offline until the second visit.
        clientsClaim: true,
        // The home screen keeps its own copy of the icons.
        globPatterns: ["**/*.{html,js,css,json,svg,woff2,webmanifest}"],
        inlineWorkboxRuntime: true,
        manifestTransforms: [reportPrecache],
      },
    }),
  ],
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["tests/{engine,model,store,content,formats}/**/*.test.ts"],
          maxWorkers: 2,
          // Loading the engine afresh for each file would take longer than most files' tests.
          isolate: false,
          setupFiles: "tests/unitSetup.ts",
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["tests/{browser,cli}/**/*.test.ts"],
          globalSetup: "tests/browser/globalSetup.ts",
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 60_000,
          hookTimeout: 60_000,
          // A busy machine can miss a passing notice. A fault in the app fails twice.
          retry: 1,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
};

// The `daymarch` command is one file with its libraries inside, so the package has no dependencies to install.
const command: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: { outDir: "bin", target: "node20", license: { fileName: "licenses.md" } },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));
