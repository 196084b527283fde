import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";
import { rulebooksIn, withImports } from "./budget.ts";

const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Runs before any other script has arrived. It fetches the rules last played, and wakes the phone's storage. */
function headStart(files: Record<string, string[]>): string {
  return `try{const{system}=JSON.parse(localStorage["daymarch.lastPlayed"]);
indexedDB.databases();
for(const href of ${JSON.stringify(files)}[system])document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))}catch{}`;
}

const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Takes the style sheet out of the bundle, for the page to carry. One fetch fewer stands before the first paint. */
function takeStyle(bundle: Rolldown.OutputBundle): string {
  const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith(".css")) as Rolldown.OutputAsset;
  delete bundle[sheet.fileName];
  return String(sheet.source).replaceAll("url(./", "url(./assets/");
}

/** Builds only: the development server injects inline styles, which the policy forbids. */
export const pageHead: Plugin = {
  name: "page-head",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {}, chunk }) {
      const chunks = Object.values(bundle).filter((file): file is Rolldown.OutputChunk => file.type === "chunk");
      const launch = withImports(chunk ? [chunk] : [], chunks).map(({ fileName }) => fileName);
      const files = rulebooksIn(chunks).map(([system, rulebook]) => [
        system,
        withImports([rulebook], chunks).flatMap(({ fileName }) => (launch.includes(fileName) ? [] : fileName)),
      ]);
      const script = headStart(Object.fromEntries(files));
      const style = takeStyle(bundle);
      const content = `${POLICY}; script-src 'self' ${hashOf(script)}; style-src ${hashOf(style)}`;
      return {
        html: html.replace(/<link rel="stylesheet"[^>]*>/, ""),
        tags: [
          { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content } },
          { tag: "script", children: script, injectTo: "head" },
          { tag: "style", children: style, injectTo: "head" },
        ],
      };
    },
  },
};
