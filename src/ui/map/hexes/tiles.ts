import { drawMap, type Scene } from "./drawMap";
import { phonesTheme } from "./inks";
import type { Spot, View } from "./layout";
import type { Pen } from "./page";

/** In pixels. A tile is small enough to draw within a frame, and overlaps the next so that no seam shows. */
const TILE = { side: 144, overlap: 1, drawnAhead: 240, drawnAheadMoving: 48, keptWithin: 400 } as const;
/** Milliseconds of a frame at rest after which no more tiles are begun. Under a finger, a frame draws only one. */
const BUDGET = { answering: 6, inSight: 30, ahead: 6 } as const;
/** More than this costs time and shows nothing. */
const MOST_PIXEL_RATIO: number = 2;
/** While fingers are pinching, the tiles are stretched up to this far before being drawn afresh. */
const MOST_STRETCH: number = 1.8;
const EMPTIED_AFTER: number = 200;

interface Tile {
  canvas: HTMLCanvasElement;
  column: number;
  row: number;
  isSpoilt: boolean;
}

/** All the tiles of one zoom. */
interface Layer {
  element: HTMLElement;
  scale: number;
  tiles: Map<string, Tile>;
}

/** The map as small canvases that are drawn once and then only moved, so a pan costs the same at any zoom. */
export class Tiles {
  private layer?: Layer;
  /** The last zoom's tiles stay underneath until this one's fill the frame. */
  private beneath?: Layer;
  private awaited?: Spot;
  /** Each tile is drawn here. A canvas that only shows a bitmap costs less in every frame than one that is drawn on. */
  private readonly easel: OffscreenCanvas = new OffscreenCanvas(1, 1);

  constructor(private readonly frame: HTMLElement) {}

  /** Marks tiles to be drawn again: all of them, or those that the hex around this spot could touch. */
  spoil(near?: Spot): void {
    if (!this.layer) return;
    const { scale, tiles } = this.layer;
    for (const tile of tiles.values()) tile.isSpoilt ||= !near || touches(tile, near, scale);
  }

  /** The next frame shows the hex around this spot, and does not wait for the rest of the map. */
  beginAt(spot: Spot): void {
    this.awaited = spot;
  }

  /** Does one frame's work. True if there is more to do. */
  show(scene: Scene, view: View, width: number, height: number, isMoving: boolean): boolean {
    const layer = this.layerFor(view.scale, isMoving);
    for (const { element, scale } of [layer, this.beneath ?? layer])
      element.style.transform = `translate(${Math.round(width / 2 - view.x * view.scale)}px,${Math.round(height / 2 - view.y * view.scale)}px) scale(${view.scale / scale})`;

    const [x, y, stretch] = [view.x * layer.scale, view.y * layer.scale, view.scale / layer.scale];
    const [across, down] = [width / 2 / stretch, height / 2 / stretch];
    const outside = (column: number, row: number): number =>
      Math.max(Math.abs((column + 0.5) * TILE.side - x) - across, Math.abs((row + 0.5) * TILE.side - y) - down) -
      TILE.side / 2;
    discard(layer, ({ column, row, isSpoilt }) => outside(column, row) > (isSpoilt ? 0 : TILE.keptWithin));
    const ahead = isMoving ? TILE.drawnAheadMoving : TILE.drawnAhead;
    const lines = (middle: number, reach: number): number[] => {
      const [first, last] = [-1, 1].map((sign) => Math.floor((middle + sign * (reach + ahead)) / TILE.side)) as [
        number,
        number,
      ];
      return Array.from({ length: last - first + 1 }, (_, count) => first + count);
    };
    const wanted = lines(x, across)
      .flatMap((column) => lines(y, down).map((row) => ({ column, row, away: outside(column, row) })))
      .filter(({ column, row }) => layer.tiles.get(`${column},${row}`)?.isSpoilt !== false)
      .sort((a, b) => a.away - b.away);
    const { awaited } = this;
    this.awaited = undefined;
    const inSight = wanted.filter(({ away }) => away < 0);
    const urgent = inSight.filter((tile) => awaited && touches(tile, awaited, layer.scale));
    const budget = awaited ? BUDGET.answering : inSight.length > 0 ? BUDGET.inSight : BUDGET.ahead;
    const until = performance.now() + (isMoving ? 0 : budget);
    let count = 0;
    for (const { column, row } of new Set([...urgent, ...(inSight.length > 0 ? inSight : wanted)])) {
      this.draw(layer, scene, column, row);
      if (++count >= urgent.length && performance.now() >= until) break;
    }

    if (inSight.length > count) return true;
    this.drop(this.beneath);
    this.beneath = undefined;
    return wanted.length > count;
  }

  clear(): void {
    this.drop(this.layer);
    this.drop(this.beneath);
  }

  private layerFor(scale: number, isMoving: boolean): Layer {
    const old = this.layer;
    if (old && Math.max(old.scale / scale, scale / old.scale) <= (isMoving ? MOST_STRETCH : 1)) return old;
    if (this.beneath) this.drop(old);
    else this.beneath = old;
    this.layer = { element: this.frame.appendChild(document.createElement("div")), scale, tiles: new Map() };
    return this.layer;
  }

  private drop(layer?: Layer): void {
    layer?.element.remove();
    if (layer) discard(layer, () => true);
  }

  private draw({ element, scale, tiles }: Layer, scene: Scene, column: number, row: number): void {
    const [side, ratio] = [TILE.side + TILE.overlap, Math.min(MOST_PIXEL_RATIO, Math.ceil(devicePixelRatio))];
    const canvas = tiles.get(`${column},${row}`)?.canvas ?? element.appendChild(document.createElement("canvas"));
    canvas.width = canvas.height = side * ratio;
    if (this.easel.width !== side * ratio) this.easel.width = this.easel.height = side * ratio;
    canvas.style.cssText = `left:${column * TILE.side}px;top:${row * TILE.side}px;width:${side}px`;
    const pen = this.easel.getContext("2d") as Pen;
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    const middle = (line: number): number => (line * TILE.side + side / 2) / scale;
    drawMap(pen, { ...scene, theme: phonesTheme() }, { x: middle(column), y: middle(row), scale }, side, side);
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(this.easel.transferToImageBitmap());
    tiles.set(`${column},${row}`, { canvas, column, row, isSpoilt: false });
  }
}

/** Whether the hex around a spot could reach into a tile. */
function touches({ column, row }: Pick<Tile, "column" | "row">, { x, y }: Spot, scale: number): boolean {
  const gap = (line: number, middle: number): number => Math.abs((line + 0.5) * TILE.side - middle * scale);
  return Math.max(gap(column, x), gap(row, y)) < TILE.side / 2 + scale + 10;
}

function discard({ tiles }: Layer, isUnwanted: (tile: Tile) => boolean): void {
  const unwanted = [...tiles].filter(([, tile]) => isUnwanted(tile));
  if (unwanted.length === 0) return;
  for (const [id, { canvas }] of unwanted) {
    tiles.delete(id);
    canvas.remove();
  }
  // Safari holds on to a canvas's memory until it is emptied. That is slow, so the frame doesn't wait for it.
  setTimeout(() => {
    for (const [, { canvas }] of unwanted) canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
  }, EMPTIED_AFTER);
}
