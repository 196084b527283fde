import type { Grid, Hex } from "../../../engine/hex/schema";
import type { Scene } from "./drawMap";
import type { Inks } from "./inks";
import { centreOf, hexUnder, type Spot, TO_A_SIDE, type View } from "./layout";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** What every part of a drawing works from. */
export interface Page {
  pen: Pen;
  scene: Scene;
  inks: Inks;
  view: View;
  width: number;
  height: number;
}

export interface Placed extends Spot {
  hex: Hex;
}

/** The radius in pixels from which each kind of detail can be made out. */
export const SHOWS_FROM = { outlines: 6, symbols: 11, numbers: 28 } as const;

export function place({ scene, view, width, height }: Page, hex: Hex): Placed {
  const { x, y } = centreOf(scene.grid.top, hex);
  return { hex, x: (x - view.x) * view.scale + width / 2, y: (y - view.y) * view.scale + height / 2 };
}

/** Every hex that comes within `margin` pixels of the page, a column at a time or, if they are pointy, a row. */
export function hexesOn({ scene, view, width, height }: Page, margin: number): Hex[] {
  const top: Grid["top"] = scene.grid.top;
  const [across, down] = [(width / 2 + margin) / view.scale + 1, (height / 2 + margin) / view.scale + 1];
  const corner = (sign: number): Hex => hexUnder(top, { x: view.x + sign * across, y: view.y + sign * down });
  const [first, last] = [corner(-1), corner(1)];
  const hexes: Hex[] = [];
  const [along, within] = top === "flat" ? (["q", "r"] as const) : (["r", "q"] as const);
  const count = Math.ceil((top === "flat" ? down : across) / TO_A_SIDE) + 1;
  for (let line = first[along]; line <= last[along]; line++) {
    // Each column, or row, starts half a hex back from the one before.
    const start = first[within] - Math.ceil((line - first[along]) / 2);
    for (let step = start; step <= start + count; step++)
      hexes.push(top === "flat" ? { q: line, r: step } : { q: step, r: line });
  }
  return hexes;
}

/** Adds `count` sides of a hex to the path, clockwise from the side `first`. */
export function outline(pen: Pen, corners: Spot[], { x, y }: Spot, count: number = 6, first: number = 0): void {
  for (let step = 0; step <= count; step++) {
    const corner = corners[(first + step + 5) % 6] as Spot;
    if (step === 0) pen.moveTo(x + corner.x, y + corner.y);
    else pen.lineTo(x + corner.x, y + corner.y);
  }
}

export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function circle(pen: Pen, { x, y }: Spot, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** A rectangle around its middle. */
export interface Box extends Spot {
  wide: number;
  tall: number;
}

export function meet(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.wide + b.wide && Math.abs(a.y - b.y) * 2 < a.tall + b.tall;
}

export function isNear({ width, height }: Page, { x, y }: Spot, margin: number): boolean {
  return x > -margin && y > -margin && x < width + margin && y < height + margin;
}
