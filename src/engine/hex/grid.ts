import { Refusal } from "../refusal";
import type { Direction, Grid, Hex } from "./schema";

const DIRECTION_NAMES: Record<Grid["top"], string[]> = {
  flat: ["north", "north-east", "south-east", "south", "south-west", "north-west"],
  pointy: ["north-west", "north-east", "east", "south-east", "south-west", "west"],
};

export function directionName(grid: Grid, direction: Direction): string {
  return DIRECTION_NAMES[grid.top][direction] ?? "";
}

/** What a 1 means on a die for direction: north, or the first clockwise from it. */
export function firstDirection(grid: Grid): Direction {
  return grid.top === "flat" ? 0 : 1;
}

/** How far the axial grid has sheared away from the printed one by this column or row. */
function shear(grid: Grid, line: number): number {
  return (line + (grid.shifted === "even" ? 1 : 0)) >> 1;
}

export function hexAt(grid: Grid, column: number, row: number): Hex {
  return grid.top === "flat" ? { q: column, r: row - shear(grid, column) } : { q: column - shear(grid, row), r: row };
}

export function columnAndRow(grid: Grid, { q, r }: Hex): [number, number] {
  return grid.top === "flat" ? [q, r + shear(grid, q)] : [q + shear(grid, r), r];
}

/** Whether this step leaves a paper sheet, whose numbers may begin at 01 or at 00. */
export function leavesSheet(grid: Grid, from: Hex, to: Hex): boolean {
  const before = columnAndRow(grid, from);
  return columnAndRow(grid, to).some((line, axis) => (line === 0 || line === -1) && before[axis] === line + 1);
}

/** Whether a step into a blank hex goes off the map. A paper map has blanks within its edges too. */
export function isMapEdge(grid: Grid, from: Hex, to: Hex): boolean {
  return !grid.isOnPaper || leavesSheet(grid, from, to);
}

/** "0407", or "100.07" where two digits each won't do. */
export function makeHexNumber(grid: Grid, hex: Hex): string {
  const parts = columnAndRow(grid, hex);
  if (grid.isRowFirst) parts.reverse();
  const digits = parts.map((part) => `${part < 0 ? "−" : ""}${`${Math.abs(part)}`.padStart(2, "0")}`);
  return digits.join(parts.every((part) => part >= 0 && part < 100) ? "" : ".");
}

/** Reads "0407", "407", "004007", "4.7", "4,7" or "4 7". */
export function parseHexNumber(grid: Grid, text: string): Hex {
  const typed = text
    .trim()
    .replace(/^hex\s*/i, "")
    .replaceAll("−", "-");
  const match =
    /^(-?\d{1,4})\s*[.,/\s-]\s*?(-?\d{1,4})$/.exec(typed) ??
    /^(\d{1,2})(\d\d)$/.exec(typed) ??
    /^(\d{3})(\d{3})$/.exec(typed);
  const order = grid.isRowFirst ? "row and then the column" : "column and then the row";
  if (!match) throw new Refusal(`“${text.trim()}” is not a hex number. Give the ${order}, as in 0407 or 4.7.`);
  const [first, second] = [Number(match[1]), Number(match[2])];
  return grid.isRowFirst ? hexAt(grid, second, first) : hexAt(grid, first, second);
}
