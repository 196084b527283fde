import { plainText } from "../markup";
import { type Cells, readGrid } from "./grid";
import { readLists } from "./lists";
import { diceIn } from "./ranges";
import { DRAWS_ALL, type Harvest, type Line, OWN_MARK } from "./reading";

export function isRuled(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes("|") && line.includes("-");
}

function cellsOf(line: string): string[] {
  const cells = [""];
  for (const [piece] of line.trim().matchAll(/\\.?|\[\[[^[\]]*\]\]|[^\\[|]+|[[|]/g)) {
    if (piece === "|") cells.push("");
    else cells[cells.length - 1] += piece;
  }
  return cells.map((cell) => cell.trim());
}

/** Reads a note or a pasted page: pipe tables and lists, each named by the nearest heading. */
export async function readDocument(text: string, harvest: Harvest): Promise<void> {
  const all = text.split("\n").map((line) => line.replace(/^(> ?)+(?=[|#]|$)/, ""));
  const hasGrids = all.some(isRuled);
  const isPiped = all.map((line) => line.includes("|") && cellsOf(line).length > 1);
  const frontMatter = all[0] === "---" ? all.indexOf("---", 1) : -1;
  let heading = "";
  let lines: Line[] = [];
  let grid: Cells[] = [];
  let drawsAll = false;

  const endLists = (): void => {
    if (lines.length > 0) readLists(lines, heading, harvest, hasGrids);
    lines = [];
  };
  const endGrid = (): void => {
    if (grid.length === 0) return;
    // A short line of its own just above a table is its caption.
    const last = lines.findLastIndex((line) => line.text.trim());
    const caption = plainText(lines[last]?.text ?? "");
    const isCaption = /^\p{L}[^.:!?]{0,60}$/u.test(caption) && !lines[last - 1]?.text.trim();
    if (isCaption) lines.splice(last, 1);
    endLists();
    const start = harvest.tables.length;
    readGrid(grid, isCaption ? caption : heading, harvest);
    if (drawsAll) for (const table of harvest.tables.slice(start)) table.drawsAll = true;
    [grid, drawsAll] = [[], false];
  };

  for (const [place, line] of all.entries()) {
    const number = place + 1;
    if (place % 200 === 0) await harvest.wishes.pause?.((0.8 * place) / all.length);
    if (place <= frontMatter || line === OWN_MARK || /^(\^[\w-]+|```\w*)\s*$/.test(line)) continue;
    // A blank line ends a table only if another, with its own rule, comes next.
    const next = all[place + 1]?.trim() ? place + 1 : place + 2;
    if (grid.length > 0 && !line.trim() && isRuled(all[place + 1] ?? "")) continue;
    if (grid.length > 0 && !line.trim() && isPiped[next] && !all.slice(next + 1, next + 3).some(isRuled)) continue;
    if (isPiped[place] && (grid.length > 0 || isPiped[next])) {
      if (!isRuled(line)) grid.push({ number, cells: cellsOf(line).slice(line.trimStart().startsWith("|") ? 1 : 0) });
      continue;
    }
    endGrid();
    const title = /^#{1,6} (.*)/.exec(line)?.[1];
    const isDescription = line.startsWith("### ") && diceIn(lines.at(-1)?.text.split(" ")[0] ?? "");
    if (line === DRAWS_ALL) drawsAll = true;
    else if (title === undefined || isDescription) lines.push({ number, text: line });
    else {
      endLists();
      heading = plainText(title.replace(/ #+$/, ""));
    }
  }
  endGrid();
  endLists();
}
