import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

const RULEBOOK = /\/src\/content\/([^/]+)\/rulebook\.ts$/;

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
const gzipped = (files: (string | Buffer)[]): number => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

let outDir = "dist";

/** Fails the build if the scripts needed to show the Day screen, under the largest system, pass `limit` gzipped bytes. */
export function launchBudget(limit: number): Plugin {
  return {
    name: "launch-budget",
    configResolved(config) {
      outDir = resolve(config.root, config.build.outDir);
    },
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entries = chunks.filter((chunk) => chunk.isEntry && chunk.name !== "worker");
      const launches = [{ system: "no system", bytes: weigh(entries, chunks) }];
      for (const [system, chunk] of rulebooksIn(chunks))
        launches.unshift({ system, bytes: weigh([...entries, chunk], chunks) });
      const { system, bytes } = launches.reduce((worst, launch) => (launch.bytes > worst.bytes ? launch : worst));
      const line = `Scripts to show the Day screen (${system}): ${kB(bytes)} gzipped, of ${kB(limit)} allowed`;
      if (bytes > limit) this.error(line);
      console.log(`\n${line}`);
    },
  };
}

export function rulebooksIn(chunks: Rolldown.OutputChunk[]): [system: string, Rolldown.OutputChunk][] {
  return chunks.flatMap((chunk) => {
    const system = chunk.moduleIds.map((id) => RULEBOOK.exec(id)?.[1]).find(Boolean);
    return system ? [[system, chunk]] : [];
  });
}

function weigh(roots: Rolldown.OutputChunk[], chunks: Rolldown.OutputChunk[]): number {
  return gzipped(withImports(roots, chunks).map((chunk) => chunk.code));
}

/** Some chunks, and all that they import statically. */
export function withImports(roots: Rolldown.OutputChunk[], chunks: Rolldown.OutputChunk[]): Rolldown.OutputChunk[] {
  const needed = new Set(roots);
  // A Set's iterator also visits what is added on the way.
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed];
}

/** A Workbox manifest transform that changes nothing: it prints what a first visit downloads. */
export function reportPrecache<Entry extends { url: string }>(manifest: Entry[]): { manifest: Entry[] } {
  const bytes = gzipped(manifest.map(({ url }) => readFileSync(join(outDir, url))));
  console.log(`Everything cached for offline (${manifest.length} files): ${kB(bytes)} gzipped`);
  return { manifest };
}
