import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";
import { rulebooksIn, withImports } from "./budget.ts";

const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** A system's scripts: those of a quiet morning, and the rest that a day under way is likely to need. */
type Scripts = [morning: string[], later: string[]];

/** Runs before any other script has arrived. It fetches the rules last played, and wakes the phone's storage. */
function headStart(files: Record<string, Scripts>): string {
  return `try{const{system,isMidDay}=JSON.parse(localStorage["daymarch.lastPlayed"]);
indexedDB.databases();
for(const href of ${JSON.stringify(files)}[system].slice(0,isMidDay?2:1).flat())document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))}catch{}`;
}

/** What each `later.ts` and `rulebook.ts` loads on demand. */
const loadedLater: Map<string, readonly string[]> = new Map();

function scriptsOf(
  rulebook: Rolldown.OutputChunk,
  entry: Rolldown.OutputChunk[],
  chunks: Rolldown.OutputChunk[],
): Scripts {
  const launch = withImports(entry, chunks);
  const morning = withImports([...entry, rulebook], chunks);
  const wanted = morning.flatMap(({ moduleIds }) => moduleIds.flatMap((id) => loadedLater.get(id) ?? []));
  const later = withImports(
    chunks.filter(({ moduleIds }) => moduleIds.some((id) => wanted.includes(id))),
    chunks,
  );
  const namesOf = (some: Rolldown.OutputChunk[], loaded: Rolldown.OutputChunk[]): string[] =>
    some.filter((chunk) => !loaded.includes(chunk)).map(({ fileName }) => fileName);
  return [namesOf(morning, launch), namesOf(later, morning)];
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
  moduleParsed({ id, dynamicallyImportedIds }) {
    if (/\/(later|rulebook)\.ts$/.test(id)) loadedLater.set(id, dynamicallyImportedIds);
  },
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {}, chunk }) {
      const chunks = Object.values(bundle).filter((file): file is Rolldown.OutputChunk => file.type === "chunk");
      const files = rulebooksIn(chunks).map(([system, rulebook]) => [
        system,
        scriptsOf(rulebook, chunk ? [chunk] : [], chunks),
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
