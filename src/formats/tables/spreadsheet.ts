import { cellsOf } from "../csv";
import { terrainIn } from "../maps/words";
import { NUMBERED } from "./entries";
import { readGrid } from "./grid";
import { parseRange } from "./ranges";
import type { Harvest } from "./reading";

/** The separator that sets ranges apart, if this is a spreadsheet and not a list with commas in its results. */
export function separatorOf(text: string): string | undefined {
  const lines = text.split("\n", 300).filter((line) => line.trim());
  const listed = lines.filter((line) => NUMBERED.test(line)).length;
  const scores = ["\t", "|", ";", ","].map((separator) => {
    const split = lines.map((line) => line.split(separator, 50));
    const ranged = split.filter(
      (cells) => cells.length > 1 && cells.some((cell) => parseRange(cell.replaceAll('"', "").trim())),
    );
    const isHeaded = split.some(
      (cells) =>
        cells.length > 1 &&
        cells.length === ranged[0]?.length &&
        !ranged.includes(cells) &&
        split.indexOf(cells) < split.indexOf(ranged[0]),
    );
    const isProse = /[;,]/.test(separator) && !isHeaded && ranged.every((cells) => cells[1]?.startsWith(" "));
    const isEven = lines.length > 2 && split.every((cells) => cells.length > 1 && !/^ /.test(cells[1] ?? ""));
    const score = ranged.length * 2 >= listed && !isProse ? ranged.length : 0;
    return { separator, score: score || (isEven && listed === 0 ? 0.5 : 0) };
  });
  return scores.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.separator;
}

/** A grid that has lost its spacing: a die and some terrains, over rows with a word for each. */
function isByTerrain(lines: string[]): boolean {
  const [[die = "", ...headings] = [], ...rows] = lines.map((line) => line.trim().split(/ +/, 50));
  return (
    /^\d*d\d+$/i.test(die) &&
    headings.length > 1 &&
    // "Wooded Hills" is one terrain.
    headings.every((word) => /^(city|town|river|settled)$/i.test(word) || (terrainIn(word) && !/(ed|y)$/.test(word))) &&
    rows.length > 2 &&
    rows.every((words) => words.length === headings.length + 1 && parseRange(words[0] ?? ""))
  );
}

/** Puts tabs between three or more columns that are lined up with spaces. */
export function withTabs(text: string): string {
  if (isByTerrain(text.trim().split("\n", 300))) return text.replace(/(?<=\S) +(?=\S)/g, "\t");
  const gap = /(?<=[^\s.!?]) {2,}(?=\S)/g;
  const rows = text.split("\n", 300).filter((line) => NUMBERED.test(line.trim()));
  const linedUp = rows.filter((line) => line.split(gap, 3).length > 2);
  return linedUp.length > 1 && linedUp.length >= rows.length * 0.8 ? text.replace(gap, "\t") : text;
}

export async function readSpreadsheet(text: string, delimiter: string, harvest: Harvest): Promise<void> {
  readGrid(
    (await cellsOf(text, delimiter)).map((cells, place) => ({ number: place + 1, cells })),
    "",
    harvest,
  );
}
