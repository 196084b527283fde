import Papa from "papaparse";
import { readHexKey } from "./hexKey";
import type { MapReading } from "./reading";
import type { Survey } from "./survey";
import { isOnlyTerrain, siteIn, terrainIn } from "./words";

// A key as a blog or a book prints it: "0101 Forest. An old mill, haunted by its miller."

const ENTRY: RegExp = /^(hex )?(\d\d\.?\d\d)(?:[.:)]? ?[-–—]? |[:–—])(?=[\p{L}(“"])(.*)/iu;
const OPENING: RegExp = /^\(?([^.:;()–—]{1,60}?)(?:\)?[.:;]|\)| [-–—] |[–—]| (?=\()|$)\s*/;
const TITLE: RegExp = /^\p{Lu}\S*( (\p{Lu}\S*|of|the|and|in|on|at)){0,5}$/u;

function bare(line: string): string {
  return line
    .replace(/^\s*(#+|[-*•]) |\*\*/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function isProseKey(text: string): boolean {
  if (text.includes("```")) return false;
  const lines = text.split("\n", 400).map((line) => bare(line.slice(0, 400)));
  const entries = lines.map((line) => ENTRY.exec(line)).filter((entry) => entry !== null);
  // Text Mapper's words are in lower case, and have no stops outside their quotation marks.
  const written = entries.filter(([, , , rest = ""]) =>
    /^\(?\p{Lu}[^"“]*([.:,;!–—]|\p{Ll} \p{Lu}\p{Ll}+$)/u.test(rest),
  );
  const numbered = lines.filter((line) => /^(hex )?\d/i.test(line));
  // Years and the rolls of a d10000 have four figures too.
  const areHexes = entries.some(
    ([, hex, number = "", rest = ""]) =>
      hex || /^0[1-9]/.test(number) || terrainIn(OPENING.exec(rest)?.[1]?.split(" ")[0] ?? ""),
  );
  return areHexes && written.length > 1 && written.length * 2 > numbered.length;
}

/** The terrain and the title that open an entry, in either order, and the rest of it. */
function partsOf(number: string, entry: string): string[] {
  let [terrain, name, rest] = ["", "", entry];
  for (;;) {
    const [whole = "", phrase = ""] = OPENING.exec(rest) ?? [];
    if (!terrain && terrainIn(phrase) && isOnlyTerrain(phrase)) terrain = phrase;
    else if (!name && TITLE.test(phrase)) name = phrase;
    else return [number, terrain, name, siteIn(name) ?? "", rest];
    rest = rest.slice(whole.length);
  }
}

export function readProseKey(text: string, survey: Survey): Promise<MapReading> {
  const rows: string[][] = [];
  let open: string[] | undefined;
  for (const line of text.split("\n").map(bare).filter(Boolean)) {
    const [, , number, entry = ""] = ENTRY.exec(line) ?? [];
    if (number) open = partsOf(number, entry);
    if (open && !number) open[4] += `\n${line}`;
    else rows.push(open ?? ["", "", "", "", line]);
  }
  const sheet = Papa.unparse([["Hex", "Terrain", "Name", "Kind", "Description"], ...rows], {
    delimiter: "\t",
    newline: "\n",
  });
  return readHexKey(sheet, survey);
}
