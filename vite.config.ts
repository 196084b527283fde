import { readFileSync } from "node:fs";
import type { Rolldown, UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { launchBudget, reportPrecache } from "./scripts/budget.ts";
import { pageHead } from "./scripts/headStart.ts";
import { isInAnEntry, workerSharingChunks } from "./scripts/workerChunks.ts";

const EVERY_SYSTEM_NEEDS = /engine\/parts\/(encounters\/(?!reference)|prose)|content\/lateTables/;

// Left alone, a launch is split into a dozen files that each cost a fetch and compress badly.
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // The forecast's worker loads this too, so it holds nothing that needs a page.
  {
    name: (id, graph) => (EVERY_SYSTEM_NEEDS.test(id) || isInAnEntry(id, graph) ? "engine" : null),
    test: /src\/(engine|content)\/|node_modules\/(immer|pure-rand)\/|preload-helper/,
    priority: 4,
  },
  { name: "launch", tags: ["$initial"], test: (id) => !id.endsWith("/worker.ts"), priority: 3 },
  {
    name: "hexes",
    test: /engine\/parts\/(lost|march\/(course|meeting|newGround|places|routes|rules|scenery|standing|travel))/,
    priority: 1,
  },
  {
    name: "march",
    test: /engine\/parts\/march\/(flight|march|prose|walk)/,
  },
  { name: "outdoors", test: /engine\/parts\/(weather\/(exposure|gauges|warnings)|bushcraft\/(country|gauges))/ },
];

// Chrome compiles a script with this hint whole, off the main thread, so a first tap is as quick as a later one.
const RUN_AT_ONCE = /^(index|engine|hexes|march|outdoors|rulebook)$/;

const app: UserConfig = {
  base: "./",
  // Dexie's default build is for browsers too old to run the rest of the app.
  resolve: { alias: { dexie: "dexie/dist/modern/dexie.mjs" } },
  build: {
    // The policy would refuse a small font inlined as a data: URL.
    assetsInlineLimit: 0,
    // Only a launch is in a hurry, and a list of every other chunk's imports would add to it.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_file, imports, { hostType }) => (hostType === "html" ? imports : []),
    },
    rolldownOptions: {
      output: {
        codeSplitting: { groups: CHUNKS },
        postBanner: ({ name }) => (RUN_AT_ONCE.test(name) ? "//# allFunctionsCalledOnLoad" : ""),
      },
    },
    license: { fileName: "licenses.md" },
  },
  plugins: [
    pageHead,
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
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["tests/{browser,cli}/**/*.test.ts"],
          globalSetup: "tests/browser/globalSetup.ts",
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 60_000,
          hookTimeout: 60_000,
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
