import { USUAL_GRID } from "../hex/defaults";
import { hexAt } from "../hex/grid";
import { DIRECTIONS, neighbour } from "../hex/hex";
import type { Direction, Hex } from "../hex/schema";
import { hasAny, sideBit, type WayKind } from "../hex/ways";

/** No cell: beyond the edge, or nothing upstream or down. */
export const NONE: number = -1;

/** One figure for each cell. Cells are always in range, so a read is never undefined. */
export function at(layer: Float32Array | Int32Array | Uint8Array, cell: number): number {
  return layer[cell] as number;
}

/** A square of hexes numbered down each column in turn, so that every layer of the land is one flat array. */
export class Lattice {
  readonly count: number;
  readonly ways: Int32Array;
  /** Six to a cell. */
  private readonly neighbours: Int32Array;

  constructor(readonly side: number) {
    this.count = side * side;
    this.ways = new Int32Array(this.count);
    this.neighbours = new Int32Array(this.count * 6);
    // The step to each neighbour, from a column that sits high and from one that sits low.
    const steps = [2, 3].flatMap((column) => {
      const from = column * side + 2;
      return DIRECTIONS.map((direction) => this.cellOf(neighbour(this.hexOf(from), direction)) - from);
    });
    for (let cell = 0; cell < this.count; cell++) {
      const row = cell % side;
      const first = (this.column(cell) & 1) * 6;
      const canWrap = row === 0 || row === side - 1;
      for (let direction = 0; direction < 6; direction++) {
        const next = cell + (steps[first + direction] as number);
        const isOff = next < 0 || next >= this.count || (canWrap && Math.abs((next % side) - row) > 1);
        this.neighbours[cell * 6 + direction] = isOff ? NONE : next;
      }
    }
  }

  column(cell: number): number {
    return (cell / this.side) | 0;
  }

  hexOf(cell: number): Hex {
    return hexAt(USUAL_GRID, this.column(cell) + 1, (cell % this.side) + 1);
  }

  cellOf({ q, r }: Hex): number {
    return (q - 1) * this.side + r - this.hexOf((q - 1) * this.side).r;
  }

  beside(cell: number, direction: number): number {
    return this.neighbours[cell * 6 + direction] as number;
  }

  cellsWhere(isWanted: (cell: number) => boolean): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.count; cell++) if (isWanted(cell)) cells.push(cell);
    return cells;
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

  has(cell: number, kind: WayKind): boolean {
    return hasAny(at(this.ways, cell), kind);
  }

  hasPath(cell: number): boolean {
    return this.has(cell, "road") || this.has(cell, "track");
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
export function sharesOf(layer: Float32Array, cells: number[]): (share: number) => number {
  const stride = Math.ceil(cells.length / 3000);
  const length = Math.floor(cells.length / stride);
  const sorted = Float32Array.from({ length }, (_, place) => at(layer, cells[place * stride] as number)).sort();
  return (share) => sorted[Math.floor(share * length)] ?? Infinity;
}

/** How many of these rising limits a figure has reached. */
export function bandOf(figure: number, limits: number[]): number {
  let band = 0;
  while (band < limits.length && figure >= (limits[band] as number)) band++;
  return band;
}
