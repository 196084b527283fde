import type { Plugin } from "vite";

const QUERY = "?worker&url";
const PRELOADING = "deps && deps.length > 0";

/**
 * Vite bundles a worker apart, with its own copy of all that it imports. This makes it one more entry of the app's
 * build, so that both load the same chunks. The development server's workers share modules already.
 */
export const workerSharingChunks: Plugin = {
  name: "worker-sharing-chunks",
  apply: "build",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(QUERY)) return null;
    const file = this.emitFile({ type: "chunk", id: id.slice(0, -QUERY.length) });
    return `export default import.meta.ROLLUP_FILE_URL_${file};`;
  },
  transform(code, id) {
    if (!id.includes("vite/preload-helper")) return null;
    if (!code.includes(PRELOADING)) this.error("Vite's preload helper has changed. Check that a worker can run it.");
    // It preloads by adding <link> elements. A worker has no document for them, and this build lists nothing to preload.
    return code.replace(PRELOADING, "false").replaceAll("window.", "globalThis.");
  },
};
