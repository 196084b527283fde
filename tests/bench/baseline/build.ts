import { fileURLToPath } from "node:url";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export async function buildBaseline(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: fileURLToPath(new URL(".", import.meta.url)),
    base: "./",
    logLevel: "warn",
    oxc: { jsx: { importSource: "preact" } },
    build: { outDir, emptyOutDir: true },
    plugins: [
      VitePWA({ injectRegister: false, manifest: false, workbox: { clientsClaim: true, inlineWorkboxRuntime: true } }),
    ],
  });
}
