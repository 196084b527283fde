import { hexAt } from "../hex/grid";
import { DIRECTIONS, neighbour } from "../hex/hex";
import type { Direction, Grid, Hex } from "../hex/schema";
import { sideBit, type WayKind } from "../hex/ways";

export const GRID: Grid = { top: "flat", shifted: "even", milesAHex: 6, isOnPaper: false };

/** No cell: beyond the edge, or nothing upstream or down. */
export const NONE: number = -1;

/** One figure for each cell. Cells are always in range, so a read is never undefined. */
export function at(layer: ArrayLike<number>, cell: number): number {
  return layer[cell] as number;
}

/** A square of hexes numbered down each column in turn, so that every layer of the land is one flat array. */
export class Lattice {
  readonly count: number;
  readonly ways: Int32Array;
  /** The cell number's step in each direction, from a column that sits high and then from one that sits low. */
  private readonly steps: number[];

  constructor(readonly side: number) {
    this.count = side * side;
    this.ways = new Int32Array(this.count);
    this.steps = [2, 3].flatMap((column) => {
      const from = column * side + 2;
      return DIRECTIONS.map((direction) => this.cellOf(neighbour(this.hexOf(from), direction)) - from);
    });
  }

  column(cell: number): number {
    return (cell / this.side) | 0;
  }

  hexOf(cell: number): Hex {
    return hexAt(GRID, this.column(cell) + 1, (cell % this.side) + 1);
  }

  cellOf({ q, r }: Hex): number {
    return (q - 1) * this.side + r - this.hexOf((q - 1) * this.side).r;
  }

  beside(cell: number, direction: number): number {
    const next = cell + at(this.steps, (this.column(cell) & 1) * 6 + direction);
    const hasWrapped = Math.abs((next % this.side) - (cell % this.side)) > 1;
    return next < 0 || next >= this.count || hasWrapped ? NONE : next;
  }

  around(cell: number): number[] {
    return DIRECTIONS.map((direction) => this.beside(cell, direction)).filter((next) => next !== NONE);
  }

  /** Each cell no more than `reach` hexes away, and how far it is. */
  eachWithin(centre: number, reach: number, visit: (cell: number, distance: number) => void): void {
    const { q, r } = this.hexOf(centre);
    for (let across = Math.max(-reach, 1 - q); across <= Math.min(reach, this.side - q); across++) {
      const top = (q + across - 1) * this.side;
      const row = r - this.hexOf(top).r;
      for (let down = Math.max(-reach, -row); down <= Math.min(reach, this.side - 1 - row); down++) {
        const distance = Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
        if (distance <= reach) visit(top + row + down, distance);
      }
    }
  }

  /** A layer worked out from where each cell lies, in hexes from the north-west corner. */
  layer(figure: (x: number, y: number, cell: number) => number): Float32Array {
    const layer = new Float32Array(this.count);
    for (let cell = 0; cell < this.count; cell++) {
      const column = this.column(cell);
      layer[cell] = figure(column * 0.866, (cell % this.side) + (column & 1) / 2, cell);
    }
    return layer;
  }

  mark(cell: number, bits: number): void {
    this.ways[cell] = at(this.ways, cell) | bits;
  }

  join(from: number, to: number, kind: WayKind): void {
    const direction = DIRECTIONS.find((each) => this.beside(from, each) === to) as Direction;
    this.mark(from, sideBit(kind, direction));
    this.mark(to, sideBit(kind, ((direction + 3) % 6) as Direction));
  }
}

/** Gives the figure below which any share of these cells lie. On a large land it goes by an even sample. */
export function sharesOf(layer: Float32Array, cells: ArrayLike<number>): (share: number) => number {
  const stride = Math.ceil(cells.length / 3000);
  const length = Math.floor(cells.length / stride);
  const sorted = Float32Array.from({ length }, (_, place) => at(layer, at(cells, place * stride))).sort();
  return (share) => sorted[Math.floor(share * length)] ?? Infinity;
}

/** How many of these rising limits a figure has reached. */
export function bandOf(figure: number, limits: number[]): number {
  let band = 0;
  while (band < limits.length && figure >= at(limits, band)) band++;
  return band;
}
