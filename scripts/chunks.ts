import type { Rolldown } from "vite";

/** Icons are all imported through one index, so an icon's importers are those that name it. */
function directImportersOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const { importers = [], code } = graph.getModuleInfo(id) ?? {};
  const icon = id.includes("/lucide/") && code?.match(/export { (\w+) as default }/)?.[1];
  if (!icon) return importers;
  const naming = new RegExp(`\\b${icon}\\b[^;]* from "lucide"`);
  return importers
    .flatMap((index) => graph.getModuleInfo(index)?.importers ?? [])
    .filter((user) => naming.test(graph.getModuleInfo(user)?.code ?? ""));
}

/** The module, and all that import it statically, by however many steps. */
function importersOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const importers = new Set([id]);
  // A Set's iterator also visits what is added on the way.
  for (const each of importers) for (const importer of directImportersOf(each, graph)) importers.add(importer);
  return [...importers];
}

function isInAnEntry(id: string, graph: Rolldown.ChunkingContext): boolean {
  return importersOf(id, graph).some((each) => graph.getModuleInfo(each)?.isEntry);
}

/** Each of these may import only the ones before it. */
const SCREENS = Object.entries({
  play: /src\/ui\/(app|day|party|journal|dice|calendar\/ClockStrip|rules\/RuleSheet|backup\/BackupReminder|map\/MapScreen)|src\/store\/(shelf|damage)/,
  prepare: /src\/ui\/(?!import|export|tables\/PasteSheet|generate|forecast\/worker)/,
  generate: /src\/ui\/generate/,
  files: /src\/ui\/(import|export|tables\/PasteSheet)/,
});

/** Screens that load after the launch share a few files, with whatever only they use. */
function screensChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  const importers = importersOf(id, graph);
  const servesRules = (each: string): boolean =>
    /src\/(engine|content)\//.test(each) && Boolean(graph.getModuleInfo(each)?.dynamicImporters.length);
  if (isInAnEntry(id, graph) || importers.some(servesRules)) return null;
  return SCREENS.find(([, folders]) => importers.some((each) => folders.test(each)))?.[0] ?? null;
}

const EVERY_SYSTEM_NEEDS = /engine\/parts\/(encounters\/(?!reference)|prose)|content\/lateTables/;

// Left alone, a launch is split into a dozen files that each cost a fetch and compress badly.
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // The forecast's worker loads this too, so it holds nothing that needs a page.
  {
    name: (id, graph) => (EVERY_SYSTEM_NEEDS.test(id) || isInAnEntry(id, graph) ? "engine" : null),
    test: /src\/(engine|content)\/|node_modules\/(immer|pure-rand)\/|preload-helper/,
    debugName: "engine",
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
    test: /engine\/parts\/march\/(march|prose|walk)/,
  },
  { name: "outdoors", test: /engine\/parts\/(weather\/(exposure|gauges|warnings)|bushcraft\/(country|gauges))/ },
  { name: screensChunk, debugName: "screens", priority: -1, includeDependenciesRecursively: false },
];

// Chrome compiles a script with this hint whole, off the main thread, so a first tap is as quick as a later one.
const RUN_AT_ONCE = /^(index|engine|hexes|march|outdoors|rulebook|play)$/;

export function hintFor({ name }: { name: string }): string {
  return RUN_AT_ONCE.test(name) ? "//# allFunctionsCalledOnLoad" : "";
}
