import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const between = (first: number, last: number): string =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, count) => first + count));

/** Western European letters, for the referee's own names too. Anything else is set in the phone's serif. */
const CHARACTERS: string = `${between(0x20, 0x7e)}${between(0xc0, 0xff)}Œœ\u00a0‘’“”«»¿¡–—…·−°£¼½¾`;
/** Leaves out the symbols and alternative figures that the app never sets, and ships the licence beside them. */
export const trimFonts: Plugin = {
  name: "trim-fonts",
  async generateBundle(_options, bundle) {
    const licence = readFileSync(new URL("../node_modules/@fontsource/literata/LICENSE", import.meta.url));
    this.emitFile({ type: "asset", fileName: "license-literata.txt", source: licence });
    for (const file of Object.values(bundle)) {
      if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
      file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, {
        targetFormat: "woff2",
        keepFeatures: ["kern", "liga"],
      });
    }
  },
};
