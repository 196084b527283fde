import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { launchBudget } from "../../scripts/budget.ts";

/** Random text, so that it gzips to about this many kB. */
const weighing = (kB) => `console.log("${randomBytes(kB * 1000).toString("base64")}");`;

/** Builds a toy app, with the kB of its entry, of two systems and of a screen that loads later, on a budget of 100. */
function buildWith({ entry, small, large, later }) {
  const root = mkdtempSync(join(tmpdir(), "daymarch-budget-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const onDemand = {
    "src/content/small/rulebook.ts": weighing(small),
    "src/content/large/rulebook.ts": weighing(large),
    "src/later.ts": weighing(later),
  };
  const imports = Object.keys(onDemand).map((path) => `import("./${path}");`);
  const files = {
    ...onDemand,
    "index.html": '<script type="module" src="./main.ts"></script>',
    "main.ts": weighing(entry) + imports.join(""),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return build({ root, configFile: false, logLevel: "silent", plugins: [launchBudget(100_000)] });
}

test("the build fails when the entry and the largest system pass the budget", async () => {
  await expect(buildWith({ entry: 60, small: 10, large: 45, later: 1 })).rejects.toThrow(
    /\(large\): 10\d\.\d kB gzipped, of 100\.0 kB allowed/,
  );
});

test("other systems and later screens don't count", async () => {
  await expect(buildWith({ entry: 60, small: 30, large: 35, later: 50 })).resolves.toHaveProperty("output");
});
