import { Refusal } from "../../engine/refusal";
import { plainText } from "../markup";
import { type Block, readColumns } from "./columns";
import { diceIn, parseRange } from "./ranges";
import { type Harvest, leaveOut } from "./reading";

export interface Cells {
  number: number;
  cells: string[];
}

const MOST_COLUMNS: number = 200;

function filled({ cells }: Cells): string[] {
  return cells.filter(Boolean);
}

function namesDice(row: Cells): boolean {
  const found = diceIn(filled(row)[0] ?? "");
  return found !== undefined && (found.rest === "" || !row.cells.some(parseRange));
}

function isNumbered(row: Cells): boolean {
  return row.cells.some(parseRange) && !namesDice(row);
}

function firstTotal(row: Cells | undefined): number {
  return row?.cells.map(parseRange).find(Boolean)?.from ?? 0;
}

/** Reads a Markdown table or a spreadsheet, either of which may hold titles and several tables one above another. */
export function readGrid(marked: readonly Cells[], heading: string, harvest: Harvest): void {
  const rows = marked
    .map(({ number, cells }) => ({ number, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) }))
    .map(({ number, cells }) => {
      if (cells.length > MOST_COLUMNS) throw new Refusal(`Line ${number} is over the limit of 200 columns.`);
      return { number, cells: cells.map(plainText) };
    })
    .filter((row) => filled(row).length > 0);
  const leave = (row: Cells): void => leaveOut(harvest, { number: row.number, text: filled(row).join(" | ") });
  const blocks: Block[] = [];
  let waiting: Cells[] = [];

  const open = (): void => {
    const place = waiting.findLastIndex((row) => filled(row).length > 1);
    const [header] = place < 0 ? [] : waiting.splice(place, 1);
    const titles = waiting.filter((row) => filled(row).length === 1);
    const title = titles.find((row) => filled(row).join().length < 80 && !/^sep=/.test(filled(row).join()));
    waiting.filter((row) => row !== title).forEach(leave);
    blocks.push({
      title: title ? filled(title).join().replace(/^#+ /, "") : heading,
      header: header?.cells ?? [],
      rows: [],
    });
  };
  const carryOn = (): void => {
    const last = blocks.at(-1)?.rows.at(-1);
    for (const row of waiting) {
      // A wrapped line holds the rest of the result above it.
      const isWrapped = filled(row).length === 1 && /^\p{Ll}/u.test(filled(row).join());
      if (last && isWrapped) last.cells[(row.cells[0] ? last : row).cells.length - 1] += ` ${filled(row)}`;
      else leave(row);
    }
  };

  for (const row of rows) {
    if (!isNumbered(row)) {
      waiting.push(row);
      continue;
    }
    const block = blocks.at(-1);
    const isAfterBreak = waiting.length > 0 || row.number > (block?.rows.at(-1)?.number ?? 0) + 1;
    const startsAgain = isAfterBreak && (block?.rows.length ?? 0) > 1 && firstTotal(row) <= firstTotal(block?.rows[0]);
    const isRepeatedHeader = waiting.at(-1)?.cells.join() === block?.header.join();
    if (!block || startsAgain || (waiting.some(namesDice) && !isRepeatedHeader)) open();
    else if (!isRepeatedHeader) carryOn();
    waiting = [];
    blocks.at(-1)?.rows.push(row);
  }
  if (blocks.length > 0) carryOn();
  else if (rows[0]) blocks.push({ title: heading, header: rows[0].cells, rows: rows.slice(1) });
  for (const block of blocks) readColumns(block, harvest);
}
